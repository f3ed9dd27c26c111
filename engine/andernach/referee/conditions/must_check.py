"""A side may play only moves that check."""

from collections.abc import Iterable
from functools import cached_property

from andernach.model.moves import Move, Shape
from andernach.model.pieces import Colour
from andernach.model.played_out import tries_check_as_move
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.registry.choice import BARRING_PASS
from andernach.model.registry.implied import HAS_PASSED
from andernach.referee.conditions.merit import Sided, duty_lifted
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import can_move, is_check, is_immobile, takes_royal
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


class MustCheck(Sided):
    def why_unplayable(self, turn: Turn) -> str:
        if self.is_lifted or not self.binds(turn.side):
            return ""
        checks = is_check(turn.position(), turn.side.opponent, self.rules)
        return "" if checks else f"{turn.side.title()} must check"

    def decides_mate(self, side: Colour) -> bool:
        return self.binds(side)

    def why_no_mate(self, position: Position) -> str:
        if not self.binds(position.turn):
            return ""
        with duty_lifted(MustCheck, position.turn, self.rules):
            if is_immobile(position, self.rules):
                return ""
        return f"{position.turn.title()} could parry, if he did not have to check"


def fails_to_check(turn: Turn, rules: Rules) -> bool:
    """Though its side must."""
    duties = (it for it in rules.acting_in(Phases.why_no_mate) if isinstance(it, MustCheck))
    return any(it.why_unplayable(turn) for it in duties)


class BlackChecks(MustCheck):
    @cached_property
    def _never_checks(self) -> bool:
        is_read_so = Reading.BLACK_NEVER_CHECKS in self.rules.readings
        return is_read_so and tries_check_as_move(self.rules.in_force)

    @cached_property
    def _never_passes(self) -> bool:
        is_read_so = Reading.BLACK_CANNOT_PASS in self.rules.readings
        return is_read_so and any(it.name in BARRING_PASS for it in self.rules.in_force)

    def why_forbidden(self, position: Position, route: Route) -> str:
        """He then only passes, so he needs no capture but in the test for mate."""
        if not (self._never_checks and self.binds(position.turn)) or route.capture is None:
            return ""
        is_parry = self.is_lifted and not takes_royal(position, route)
        return "" if is_parry else "Black gives no check beside this rule"

    def allows_pass(self, position: Position) -> bool:
        is_barred = self._never_passes or self.is_lifted or position.recall(HAS_PASSED)
        return self.binds(position.turn) and not is_barred

    def passes(self, turn: Turn) -> Iterable[Turn]:
        if self.binds(turn.side):
            turn.remember(HAS_PASSED, 1)
        return [turn]

    def is_immobile(self, position: Position) -> bool | None:
        """As if he could play any move, and could not pass."""
        if not self.binds(position.turn):
            return None
        with duty_lifted(BlackChecks, position.turn, self.rules):
            return not can_move(position, self.rules)

    def why_unplayable(self, turn: Turn) -> str:
        return "" if turn.route.shape is Shape.PASS else super().why_unplayable(turn)

    def remaining(self, position: Position, moves: list[Move]) -> tuple[list[Move], str]:
        rules = self.rules
        if Reading.BLACK_PASSES_AT_WILL in rules.readings and rules.condition.get("HalfInChess"):
            return moves, ""
        checks = [move for move in moves if move.shape is not Shape.PASS]
        return (checks or moves) if self.binds(position.turn) else moves, "Black can check"
