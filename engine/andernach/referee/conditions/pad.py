"""A man's second capture is his last, or is not allowed."""

from collections.abc import Iterable

from andernach.model.position import Position
from andernach.model.registry.guard import HAS_CAPTURED
from andernach.referee.game import FairyRule
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


class PADChess(FairyRule):
    forbids_by_result = True

    def follows(self, turn: Turn) -> Iterable[Turn]:
        man, square = turn.mover, turn.at
        if not (turn.victim and man) or square is None:
            return [turn]
        if man.recall(HAS_CAPTURED):
            turn.remove_mover()
        elif not (man.is_royal or turn.piece.is_royal) or "RexInclusive" in self.options:
            turn.board[square] = man.remembering(HAS_CAPTURED, 1)
        return [turn]

    def why_forbidden(self, position: Position, route: Route) -> str:
        man = position.board[route.origin]
        if route.capture is None or not (man and man.recall(HAS_CAPTURED)):
            return ""
        is_barred = "Strict" in self.options or man.is_royal
        return "this man has captured before" if is_barred else ""
