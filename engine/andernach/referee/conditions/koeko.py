"""A move must end in contact with another man."""

from andernach.model.board import SQUARE_NAMES, shifted
from andernach.model.movements import LINES
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn


class KoeKo(FairyRule):
    plays_out_checks = True

    def why_illegal(self, turn: Turn) -> str:
        if (square := turn.at) is None:  # he has left the board
            return ""
        beside = (shifted(square, *step) for step in LINES)
        if any(other is not None and turn.board[other] for other in beside):
            return ""
        return f"no man stands beside {SQUARE_NAMES[square]}"
