"""After a move the absent enemy king may be put on a square where he is mated."""

from collections.abc import Iterable

from andernach.model.pieces import KING, Colour, Piece
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.check import KING_PLACED, WAS_PLACED
from andernach.referee.game import FairyRule
from andernach.referee.rules import is_check, is_immobile, royal_squares, why_no_mate
from andernach.referee.turn import Turn


class Republican(FairyRule):
    brings_kings = True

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
