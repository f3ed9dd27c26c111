"""Another man of the victim's side takes his place in the ranks."""

from collections.abc import Iterable
from functools import cached_property

from andernach.model.board import men
from andernach.model.pieces import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Kind, Piece, kind_named
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn

_SUCCESSORS = {QUEEN: ROOK, ROOK: BISHOP, BISHOP: KNIGHT}
_GRASSHOPPER = kind_named("grasshopper")


class SnekCircle(FairyRule):
    def becomes(self, man: Piece, lost: Kind) -> Kind | None:
        """What a man may become when his side loses one of this kind."""
        return lost if man.kind is (_SUCCESSORS | {KNIGHT: QUEEN}).get(lost) else None

    def arrives(self, turn: Turn) -> Iterable[Turn]:
        if turn.victim is None:
            return [turn]
        turns = []
        for square, man in men(tuple(turn.board)):
            if man.serves(turn.side.opponent) and (kind := self.becomes(man, turn.victim.kind)):
                turns.append(turn.fork())
                turns[-1].change_walk(square, kind)
        return turns or [turn]


class Snek(SnekCircle):
    @cached_property
    def _successors(self) -> dict[Kind, Kind]:
        return self.rules.in_family_terms(_SUCCESSORS | {KNIGHT: KING})

    def why_unsupported(self, man: Piece) -> str:
        """Popeye gives many other pieces places in the ranks, which the definition does not."""
        rules = self.rules
        kinds = [man.kind]
        if rules.stand_ins or man.kind.is_pawn:
            kinds += (*rules.kinds, *rules.promotions_of(rules.in_family(PAWN)))
        odd = next((it for it in kinds if not rules.reborn_as(it) and it is not _GRASSHOPPER), None)
        return f"together with the {odd.name}" if odd else ""

    def becomes(self, man: Piece, lost: Kind) -> Kind | None:
        if lost is self.rules.in_family(PAWN):
            king = self.rules.in_family(KING)
            return king if man.is_royal and man.kind is not king else None
        return lost if man.kind is self._successors.get(lost) else None
