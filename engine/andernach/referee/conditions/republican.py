"""After a move the absent enemy king may be put on a square where he is mated."""

from collections.abc import Iterable
from functools import cached_property

from andernach.model.pieces import KING, Colour, Piece
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.check import KING_PLACED, WAS_PLACED
from andernach.model.registry.order import acting_after_placement
from andernach.referee.game import FairyRule
from andernach.referee.rules import is_check, is_immobile, royal_squares, why_no_mate
from andernach.referee.turn import Turn


class Republican(FairyRule):
    brings_kings = True

    @cached_property
    def _is_early(self) -> bool:
        """Is the king placed before an effect that might yet lift a check to the mover's own?"""
        later = acting_after_placement({it.name for it in self.rules.in_force})
        return bool(later) and Reading.KING_PLACED_EARLY in self.rules.readings

    def _new_king(self, side: Colour) -> Piece:
        is_read_so = Reading.PLACED_KING_NEEDS_NO_PATROL in self.rules.readings
        is_marked = is_read_so and self.rules.condition.get("Patrouille") is not None
        return Piece(side, KING).remembering(WAS_PLACED, int(is_marked))

    def _is_mate(self, position: Position) -> bool:
        position = position.remembering(KING_PLACED, 1)  # no answer in kind counts
        return (
            is_check(position, position.turn, self.rules)
            and is_immobile(position, self.rules)
            and not why_no_mate(position, self.rules)
            and not (self._is_early and is_check(position, position.turn.opponent, self.rules))
        )

    def follows(self, turn: Turn) -> Iterable[Turn]:
        enemy = turn.side.opponent
        takes_king = turn.victim and turn.victim.is_royal  # a check is being played out
        if not (takes_king or turn.recall(KING_PLACED) or royal_squares(tuple(turn.board), enemy)):
            king = self._new_king(enemy)
            for square in range(64):
                if turn.board[square] or turn.is_closed(square):
                    continue
                placed = turn.fork()
                placed.add(square, king)
                if self._is_mate(placed.position()):
                    placed.remember(KING_PLACED, int("Type1" in self.options))
                    yield placed
        yield turn

    exchanges = follows
