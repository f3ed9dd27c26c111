"""A man changes colour when he captures, or when he does not."""

from collections.abc import Iterable

from andernach.model.board import Square
from andernach.model.pieces import NEUTRAL, Piece
from andernach.model.readings import Reading
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


def change_sides(turn: Turn, square: Square) -> None:
    """The man joins the opponent of the side that moved. A rook may castle with his new king."""
    turn.recolour(square, turn.side.opponent)
    if turn.man_on(square).kind is turn.castlers.rook:
        turn.renew_castling(square)


class Andernach(FairyRule):
    def applies(self, turn: Turn) -> bool:
        return turn.victim is not None

    def follows(self, turn: Turn) -> Iterable[Turn]:
        mover = turn.mover
        if (
            mover
            and turn.at is not None
            and self.applies(turn)
            and not self._is_exempt(turn, mover)
        ):
            change_sides(turn, turn.at)
        return [turn]

    def _is_exempt(self, turn: Turn, mover: Piece) -> bool:
        """A king is spared also in the move by which he ceases to be one."""
        if mover.colour is NEUTRAL and Reading.NEUTRAL_KEEPS_COLOUR in self.rules.readings:
            return True
        return (mover.is_royal or turn.piece.is_royal) and "RexInclusive" not in self.options


class AntiAndernach(Andernach):
    def applies(self, turn: Turn) -> bool:
        return turn.victim is None
