"""Only a mate may check."""

from andernach.model.endings import Undecidable
from andernach.model.position import Position
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import can_move, is_check
from andernach.referee.turn import Turn

_DEEPEST, _MOST_CHECKS = 48, 5000  # in one chain of cross-checks, and in all that answer one check


class ChecklessChess(FairyRule):
    """A check is a mate if it has no legal answer, and a cross-check is legal if it is a mate.

    A chain of them may never end. So a check can be left open, which matters unless the check
    before it has another answer.
    """

    _depth, _checks, _left_open = 0, 0, False

    def why_unplayable(self, turn: Turn) -> str:
        after = turn.position()
        if not is_check(after, after.turn, self.rules) or self._is_surely_mate(after):
            return ""
        if self._left_open and not self._depth:
            raise Undecidable
        return "it checks without mating"

    def _is_surely_mate(self, position: Position) -> bool:
        if not self._depth:
            self._checks, self._left_open = 0, False
        self._checks += 1
        if self._depth == _DEEPEST or self._checks > _MOST_CHECKS:
            self._left_open = True
            return False
        was_open, self._left_open = self._left_open, False
        self._depth += 1
        try:
            answered = can_move(position, self.rules)
        finally:
            self._depth -= 1
        is_open = self._left_open and not answered
        self._left_open = was_open or is_open
        return not answered and not is_open


def gives_forbidden_check(turn: Turn, rules: Rules) -> bool:
    bans = (it for it in rules.acting_in(Phases.why_unplayable) if isinstance(it, ChecklessChess))
    try:
        return any(it.why_unplayable(turn) for it in bans)
    except RecursionError:  # each link of a chain of cross-checks asks about further moves
        raise Undecidable from None
