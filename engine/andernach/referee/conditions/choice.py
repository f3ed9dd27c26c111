"""A side must choose its moves by their length, their captures or their squares."""

from andernach.model.conditions import check_combination
from andernach.model.movements import Gait
from andernach.model.moves import Castling, Move, Shape
from andernach.model.pieces import Colour
from andernach.model.position import Position
from andernach.model.rule_row import Sort
from andernach.referee.conditions.merit import Rating, StrictRating
from andernach.referee.turn import Turn


def _squared_length(move: Move) -> int:
    """Castling is as long as the king's move and the rook's together. An exchange has no length.

    The two steps of a mao or moa come to 2.41, whose square ranks as 6 among the whole numbers.
    """
    if move.shape is Shape.EXCHANGE:
        return 0
    if move.castling:
        return 4**2 if move.castling is Castling.SHORT else 5**2
    direct = (move.target % 8 - move.origin % 8) ** 2 + (move.target // 8 - move.origin // 8) ** 2
    return 6 if direct == 5 and move.kind.gait is Gait.BENT_LEAPER else direct


class Maximummer(StrictRating):
    duty = "play one of his longest moves"
    prepares_by_squares = False

    def prepare(self, position: Position) -> Position:
        """If it names no side, a duplex may make it bind one that another rule excludes."""
        if not self.rule.name.startswith(("White", "Black")):
            sided = self.rule._replace(name=self.rules.defender.title() + self.rule.name)
            for other in self.rules.in_force:
                if other is not self.rule and (self.is_ultra or other.row.sort is Sort.CHOICE):
                    check_combination((sided, other))
        return position

    def merit(self, position: Position, move: Move) -> int:
        return _squared_length(move)


class Minimummer(StrictRating):
    duty = "play one of his shortest moves"

    def merit(self, position: Position, move: Move) -> int:
        return -_squared_length(move)


class MustCapture(StrictRating):
    duty = "capture"

    def merit(self, position: Position, move: Move) -> int:
        return move.captures

    def why_unplayable(self, turn: Turn) -> str:
        if self.is_ultra and self.binds(turn.side) and not turn.victim:
            return f"{turn.side.title()} may only capture"
        return super().why_unplayable(turn)


class Alphabetic(Rating):
    duty = "move the first man in the order a1, a2, … h8 who can move"

    def binds(self, side: Colour) -> bool:
        return self.rule.name == "AlphabeticChess" or super().binds(side)

    def merit(self, position: Position, move: Move) -> int:
        if move.shape is Shape.PASS:  # it comes before a1
            return 1
        return -(move.origin % 8 * 8 + move.origin // 8)


class ForcedSquare(StrictRating):
    duty = "move to a forced square"

    def merit(self, position: Position, move: Move) -> int:
        return move.shape is not Shape.PASS and move.target in self.rule.squares


class ConsequentForcedSquare(ForcedSquare):
    @property
    def is_ultra(self) -> bool:
        return True
