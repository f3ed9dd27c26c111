"""A family of fairy pieces takes the places of the orthodox men."""

from typing import ClassVar

from andernach.model.board import CORNERS, KING_HOME, men
from andernach.model.conditions import Rule
from andernach.model.errors import Unsupported
from andernach.model.pieces import (
    KING,
    KNIGHT,
    MARINE_OFFICERS,
    OFFICERS,
    PAWN,
    ROOK,
    Colour,
    Kind,
    Piece,
    kind_named,
)
from andernach.model.position import Position
from andernach.model.rule_row import CAPTURES, QUIET, Men
from andernach.referee.conditions.pawns import ChineseChess
from andernach.referee.game import FairyRule

_MARINE_KING_AND_PAWN = {KING: kind_named("poseidon"), PAWN: kind_named("marine pawn")}
_USUAL_REBIRTH = frozenset({"Mirror", "File", "Cheylan", "Strict", "Diagram", "Symmetry", "PWC"})
# Under these a poseidon may castle though he does not start at home.
_RESTORING_POSEIDON = ("AntiCirce", "MarsCirce", "AntiMarsCirce", "SnekChess")


def _needs_orthodox_men(rule: Rule) -> bool:
    """Such options of rebirth as Chameleon and Clone are not settled for another family."""
    if rule.name in ("Circe", "AntiCirce"):
        return not rule.options <= _USUAL_REBIRTH
    return Men.FAIRY in rule.row.excludes


def _may_change_men(rule: Rule) -> bool:
    return (QUIET | CAPTURES) not in rule.guarantees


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

    def _may_castle_once_restored(self, position: Position, side: Colour, rule: Rule) -> bool:
        others = (it for it in self.rules.in_force if it is not rule)
        if any(map(_may_change_men, others)):
            return True
        kinds = {man.kind for _, man in men(position.board) if man.serves(side)}
        has_pawn = any(it.is_pawn for it in kinds)
        if rule.name == "SnekChess":  # only the loss of a pawn restores him
            return has_pawn
        if rule.name == "MarsCirce":  # the triton is not reborn for it
            has_rook = not position.unmoved.isdisjoint(CORNERS[side])
        else:
            has_rook = has_pawn or self.stand_ins[ROOK] in kinds
        return has_rook and any(it.is_royal for it in kinds)

    def prepare(self, position: Position) -> Position:
        """Only a king can castle here, so a poseidon's castling would be lost without a word."""
        may_get_rook = any(map(_may_change_men, self.rules.in_force))
        restoring = [it for it in self.rules.in_force if it.name in _RESTORING_POSEIDON]
        for side, home in KING_HOME.items():
            has_rook = may_get_rook or not position.unmoved.isdisjoint(CORNERS[side])
            if (home in position.unmoved and has_rook) or any(
                self._may_castle_once_restored(position, side, it) for it in restoring
            ):
                raise Unsupported(f'"{self.rule}" is not supported where a poseidon may castle')
        return position._replace(unmoved=frozenset())
