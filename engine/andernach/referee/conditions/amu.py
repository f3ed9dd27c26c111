"""A mate counts only if exactly one enemy attacked the mating man before his move."""

from collections.abc import Iterable
from functools import cached_property

from andernach.model.position import Position
from andernach.model.registry.guard import ATTACKED_ONCE
from andernach.referee.conditions.enemy_attacks import asking_of_enemy
from andernach.referee.game import FairyRule
from andernach.referee.observers import observers
from andernach.referee.turn import Turn

_LENDING_WALKS = ("AnnanChess", "NannaChess", "PointReflection", "Bolero", "BoleroInverse")
_BARRING_ROUTES = ("GridChess", "ContactGridChess", "MonochromChess", "BichromChess", "Imitator")


class AMU(FairyRule):
    @cached_property
    def _counter(self) -> FairyRule:
        """A man attacks by his own walk, and even if a rule bars that route."""
        return asking_of_enemy(
            AMU(self.rule, self.rules.without(*_LENDING_WALKS, *_BARRING_ROUTES))
        )

    def follows(self, turn: Turn) -> Iterable[Turn]:
        attackers = set(
            observers(self._counter, turn.before, turn.route.origin, turn.side.opponent)
        )
        turn.remember(ATTACKED_ONCE, int(len(attackers) == 1))
        return [turn]

    exchanges = follows

    def why_no_mate(self, position: Position) -> str:
        if position.recall(ATTACKED_ONCE):
            return ""
        return "the man who moved was not attacked by exactly one enemy"
