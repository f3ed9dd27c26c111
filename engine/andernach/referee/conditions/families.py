"""A family of fairy pieces takes the places of the orthodox men."""

from typing import ClassVar

from andernach.model.conditions import Rule
from andernach.model.pieces import (
    KING,
    KNIGHT,
    MARINE_OFFICERS,
    OFFICERS,
    PAWN,
    Kind,
    Piece,
    kind_named,
)
from andernach.model.rule_row import Men
from andernach.referee.conditions.pawns import ChineseChess
from andernach.referee.game import FairyRule

_MARINE_KING_AND_PAWN = {KING: kind_named("poseidon"), PAWN: kind_named("marine pawn")}
_USUAL_REBIRTH = frozenset({"Mirror", "File", "Cheylan", "Strict", "Diagram", "Symmetry", "PWC"})


def _needs_orthodox_men(rule: Rule) -> bool:
    """Such options of rebirth as Chameleon and Clone are not settled for another family."""
    if rule.name in ("Circe", "AntiCirce"):
        return not rule.options <= _USUAL_REBIRTH
    return Men.FAIRY in rule.row.excludes


class _Family(FairyRule):
    bars_the_replaced = False

    def why_unsupported(self, man: Piece) -> str:
        if self.bars_the_replaced and man.kind in self.stand_ins:
            return f"with a {man.kind.name}, whom the {self.stand_ins[man.kind].name} replaces"
        odd = next(filter(_needs_orthodox_men, self.rules.in_force), None)
        return f'together with "{odd}"' if odd else ""


def _officers(names: str) -> dict[Kind, Kind]:
    return dict(zip(OFFICERS, map(kind_named, names.split()), strict=True))


class Leofamily(_Family, ChineseChess):
    """Its pieces remain promotions where a second family has taken their places."""

    stand_ins, bars_the_replaced = _officers("leo pao vao mao"), True


class ArgentinianChess(_Family):
    stand_ins = _officers("senora faro loco saltador")


class CavalierMajeur(_Family):
    stand_ins: ClassVar[dict[Kind, Kind]] = {KNIGHT: kind_named("nightrider")}
    bars_the_replaced = True


class MarineChess(_Family):
    stand_ins: ClassVar[dict[Kind, Kind]] = dict(zip(OFFICERS, MARINE_OFFICERS, strict=True))


class UltramarineChess(_Family):
    stand_ins = MarineChess.stand_ins | _MARINE_KING_AND_PAWN
