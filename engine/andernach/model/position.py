"""A board, and all that the rules remember of the past."""

from typing import NamedTuple

from andernach.model.board import Board, Square
from andernach.model.pieces import Colour, Piece


class Victim(NamedTuple):
    man: Piece
    square: Square
    side: Colour  # the opponent of the side that took him


class Position(NamedTuple):
    board: Board
    turn: Colour
    unmoved: frozenset[Square] = frozenset()  # the kings and rooks that may still castle
    double_step: Square | None = None  # where a pawn has just arrived by a double step
    crossed: tuple[Square, ...] = ()  # the squares that it stepped over
    waiting: Victim | None = None  # one whom the next move will deal with
    paralysed_stepper: Square | None = None  # a pawn who is paralysed en passant until then

    def passed(self) -> "Position":
        """The side to move has idled, as for set play and threats. That counts as a move."""
        return Position(self.board, self.turn.opponent, self.unmoved)

    def again(self) -> "Position":
        """The other side is to move again, as in a series, and no move has come between."""
        return Position(
            self.board,
            self.turn.opponent,
            self.unmoved,
            None,
            (),
            self.waiting,
            self.paralysed_stepper,
        )
