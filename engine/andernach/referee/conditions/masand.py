"""A man who checks changes the colour of the men whom he attacks or guards."""

from collections.abc import Iterable, Iterator

from andernach.model.board import Square
from andernach.model.position import Position
from andernach.referee.conditions.direct_checks import (
    bears_on_checkers,
    before_swap,
    checking_men,
    direct_attacks,
    is_allowed,
)
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import can_be_played_out
from andernach.referee.turn import Turn


def seen_men(position: Position, checker: Square, rules: Rules) -> Iterator[Square]:
    """Those whom the other rules would let him take, were they of the other side."""
    judges = rules.acting_in(Phases.why_illegal)
    is_judged = rules.judges_attacks and all(map(bears_on_checkers, judges))
    for route in direct_attacks(position, checker, rules):
        victim = None if route.capture is None else position.board[route.capture]
        if route.capture is None or victim is None or victim.is_royal:
            continue
        if is_allowed(position, route, rules) and (
            not is_judged or can_be_played_out(position, route, rules)
        ):
            yield route.capture


def _recolour(turn: Turn, rules: Rules, mover_only: bool, turned: set[Square]) -> None:
    """The checkers act from a1 to h8, on the men as they were. Nobody in `turned` turns again."""
    after = before_swap(turn)
    for checker in sorted(checking_men(after, rules)):
        if mover_only and checker != turn.at:
            continue
        for square in sorted(set(seen_men(after, checker, rules)) - turned):
            turned.add(square)
            if turn.recolour_bystander(square):
                turn.renew_castling(square)


class Masand(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        if not self.rules.condition.get("MasandGeneralised"):  # else that rule acts for both
            _recolour(turn, self.rules, True, set())
        return [turn]


class MasandGeneralised(FairyRule):
    def follows(self, turn: Turn) -> Iterable[Turn]:
        turned: set[Square] = set()
        if self.rules.condition.get("Masand"):
            _recolour(turn, self.rules, True, turned)
        _recolour(turn, self.rules, False, turned)
        return [turn]
