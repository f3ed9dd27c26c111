"""A man's powers depend on whether his own side guards him."""

from andernach.model.board import Square
from andernach.model.position import Position
from andernach.model.registry.check import WAS_PLACED
from andernach.referee.game import FairyRule
from andernach.referee.observers import is_observed
from andernach.referee.walks import Route


class Patrol(FairyRule):
    def is_guarded(self, position: Position, square: Square) -> bool:
        return is_observed(self, position, square, position.turn)

    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None or self.is_guarded(position, route.origin):
            return ""
        man = position.board[route.origin]
        is_exempt = man and man.recall(WAS_PLACED) and self.rule.name == "Patrouille"
        return "" if is_exempt else "only a guarded man may capture"


class UltraPatrol(Patrol):
    def why_forbidden(self, position: Position, route: Route) -> str:
        is_guarded = self.is_guarded(position.for_owner(route.origin), route.origin)
        return "" if is_guarded else "only a guarded man may move"


class Lortap(Patrol):
    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None or not self.is_guarded(position, route.origin):
            return ""
        return "a guarded man may not capture"
