"""Whom a man may take."""

from collections.abc import Iterable

from andernach.model.board import Square
from andernach.model.position import Position
from andernach.referee.conditions.partial_paralysis import PartialParalysis
from andernach.referee.game import FairyRule
from andernach.referee.rules import all_routes, may_take
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


def _takes_own_king(position: Position, route: Route) -> bool:
    victim = None if route.capture is None else position.board[route.capture]
    return bool(victim and victim.is_royal and victim.colour is position.turn)


class Cast(FairyRule):
    """It also counts the attacks that another rule bars, as the grid does."""

    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None:
            return ""
        position = position.for_owner(route.origin)
        if self.rules.condition.get("Bicolores") and _takes_own_king(position, route):
            position = position.again()  # he is judged as a man of the other side
        victims = {
            it.capture
            for it in all_routes(position, route.origin, self.rules)
            if it.capture is not None
            and (man := position.board[it.capture])
            and man.serves(position.turn.opponent)
            and not self._is_paralysed(position, it)
        }
        if "Inverse" in self.options:
            return "" if len(victims) > 1 else "only a man who attacks several enemies may capture"
        return "a man who attacks several enemies may not capture" if len(victims) > 1 else ""

    def _is_paralysed(self, position: Position, route: Route) -> bool:
        """Partial paralysis takes an attack away before it is counted."""
        below = self.rules.below(self.rule)
        return any(
            it.why_forbidden(position, route) for it in below if isinstance(it, PartialParalysis)
        )


class Bicaptures(FairyRule):
    def further_routes(self, position: Position, origin: Square) -> Iterable[Route]:
        """The capture of his own king is illegal, but a rival where such moves are."""
        for route in all_routes(position, origin, self.rules):
            victim = None if route.capture is None else position.board[route.capture]
            if not victim or route.en_passant or may_take(position, route, self.rules):
                continue
            if not victim.is_royal or self.rules.counts_illegal_results:
                yield route

    def why_illegal(self, turn: Turn) -> str:
        is_regicide = self.rules.counts_illegal_results and _takes_own_king(turn.before, turn.route)
        return "a side may not take its own king" if is_regicide else ""
