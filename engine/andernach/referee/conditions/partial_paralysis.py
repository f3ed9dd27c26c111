"""A man who is attacked loses the moves that his attacker would have in his place."""

from collections.abc import Iterator

from andernach.model.board import SQUARE_NAMES, Square
from andernach.model.pieces import KING, OFFICERS, PAWN, Colour, Kind
from andernach.model.position import Position
from andernach.referee.game import FairyRule
from andernach.referee.observers import observers
from andernach.referee.phases import Phases
from andernach.referee.rules import may_take, walk_routes
from andernach.referee.walks import Route


class PartialParalysis(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        own = position.for_owner(route.origin)
        if not route.en_passant and not may_take(own, route, self.rules):
            return ""  # he still guards
        for kind, square in self._attackers(position, route.origin, own.turn.opponent):
            lost = walk_routes(own, route.origin, kind, self.rules)
            if any(self._takes_away(position, it, route) for it in lost):
                enemy = position.board[square]
                assert enemy
                return f"the {enemy.kind.name} on {SQUARE_NAMES[square]} paralyses this move"
        return ""

    def _takes_away(self, position: Position, lost: Route, route: Route) -> bool:
        """Where a rule carries a capturer on, only his way to the victim counts."""
        if route.capture is None or not self.rules.acting_in(Phases.continuations):
            return lost.target == route.target
        man = position.board[route.origin]
        is_beside = route.capture == position.double_step and abs(route.capture - route.origin) == 1
        if route.en_passant or (is_beside and man and man.kind.takes_en_passant):
            return lost.target in position.crossed
        return lost.capture == route.capture

    def _attackers(
        self, position: Position, square: Square, side: Colour
    ) -> Iterator[tuple[Kind, Square]]:
        """Each with the walk by which he attacks."""
        attackers = sorted(observers(self, position, square, side))
        if not self.rules.lends_walks:
            yield from ((man.kind, at) for at in attackers if (man := position.board[at]))
        elif attackers:
            for kind in dict.fromkeys((PAWN, *OFFICERS, KING, *self.rules.kinds)):
                yield from ((kind, at) for at in observers(self, position, square, side, kind))
