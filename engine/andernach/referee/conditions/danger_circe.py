"""A man who is attacked may go home."""

from collections.abc import Iterable

from andernach.model.board import Square, rank_for
from andernach.model.pieces import Kind
from andernach.model.position import Position
from andernach.model.registry.levels import HIGHEST_HEEDED, LEVELS
from andernach.referee.conditions.enemy_attacks import asking_of_enemy
from andernach.referee.conditions.home_squares import Rebirth
from andernach.referee.conditions.rerouting import Rerouting
from andernach.referee.rules import attacks_on
from andernach.referee.walks import Route


def _has_stepped_forward(position: Position) -> bool:
    """Is the double step that has just been made one of the side to move?"""
    side, end = position.turn, position.double_step
    return end is not None and any(
        rank_for(side, it) < rank_for(side, end) for it in position.crossed
    )


class DangerCirce(Rebirth, Rerouting):
    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        man, home = position.board[origin], self.refuge(position, origin)
        if man is None or home is None:
            return None
        flight = Route(origin, home, home if position.board[home] else None)
        usual = list(self.later_routes(position, origin, lent))
        return usual if any(it[:3] == flight[:3] for it in usual) else [*usual, flight]

    def refuge(self, position: Position, origin: Square) -> Square | None:
        """The home square of a man who is attacked elsewhere."""
        man = position.board[origin]
        home = man and self.home(position, man, position.turn, origin, Route(origin, origin))
        if home in (None, origin):
            return None
        return home if asking_of_enemy(self)._is_in_danger(position, origin) else None

    def _counts(self, position: Position, attack: Route) -> bool:
        highest = HIGHEST_HEEDED[self.rule.name]
        return not any(
            it.why_cannot_act(position, attack.origin) or it.why_forbidden(position, attack)
            for it in self.rules.below(self.rule)
            if LEVELS[it.rule.name] <= highest
        )

    def _is_in_danger(self, position: Position, square: Square) -> bool:
        """An enemy's way home does not count. En passant does only if the enemy moves the pawn."""
        theirs, below = position.passed(), LEVELS[self.rule.name] - 1
        if position.double_step == square and _has_stepped_forward(position):
            theirs = theirs._replace(double_step=square, crossed=position.crossed)
        attacks = attacks_on(theirs, square, theirs.turn, self.rules, below)
        return any(self._counts(theirs, it) for it in attacks)
