"""Under Transmission Menace, Popeye can have an attacker lend the wrong walk, or none.

Beside Annan chess it also overlooks checks.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import cached_property, lru_cache

from andernach.model.board import Square
from andernach.model.pieces import BISHOP, QUEEN, ROOK, Colour, Kind
from andernach.model.position import Position
from andernach.notation.replay import Path, why_no_solution
from andernach.problems.problem import Part
from andernach.referee.conditions.borrowed_walks import Annan
from andernach.referee.conditions.transmuted_kings import TransmissionMenace
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import checkers, legal_moves, with_turn
from andernach.referee.walks import Route
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, has_rule

_MENACE, _ANNAN = "TransmissionMenace", "AnnanChess"


class _MisreadMenace(TransmissionMenace):
    def _attacks(self, position: Position, square: Square) -> Iterator[tuple[Kind, Route]]:
        assert isinstance(self.rules, _MisreadRules)
        for kind, route in super()._attacks(position, square):
            if lent := self.rules.lent(kind, route.start, square):
                yield lent, route


class _MisreadRules(Rules):
    def lent(self, kind: Kind, start: Square, target: Square) -> Kind | None:
        """The walk that an attack lends in Popeye."""
        raise NotImplementedError

    def is_in_diagram(self, kind: Kind) -> bool:
        return any(it is kind for it, _ in self.pieces)

    @cached_property
    def _menace(self) -> FairyRule:
        rule = self.condition.get(_MENACE)
        assert rule
        return _MisreadMenace(rule, self)

    def acting_in(self, phase: Callable[..., object]) -> list[FairyRule]:
        acting = super().acting_in(phase)
        return [self._menace if isinstance(it, TransmissionMenace) else it for it in acting]


def _rider_between(start: Square, target: Square) -> Kind:
    return ROOK if start % 8 == target % 8 or start // 8 == target // 8 else BISHOP


class _QueenLendsOneLine(_MisreadRules):
    def lent(self, kind: Kind, start: Square, target: Square) -> Kind | None:
        rider = _rider_between(start, target)
        return rider if kind is QUEEN and self.is_in_diagram(rider) else kind


class _NewKindLendsNothing(_MisreadRules):
    def lent(self, kind: Kind, start: Square, target: Square) -> Kind | None:
        return kind if self.is_in_diagram(kind) else None


class _NewRiderLendsQueen(_MisreadRules):
    def lent(self, kind: Kind, start: Square, target: Square) -> Kind | None:
        absent = [it for it in (QUEEN, ROOK, BISHOP) if not self.is_in_diagram(it)]
        return QUEEN if absent == [kind] else kind


class _AnnanWithoutChecks(Annan):
    def check(self, position: Position, side: Colour) -> str | None:
        theirs = with_turn(position, side.opponent)
        for at in checkers(position, side, self.rules):
            man, walks = position.board[at], self.borrowed(theirs, at)
            if man and walks in ([], [man.kind]):
                return None
        return ""


class _AnnanChecksUnseen(Rules):
    @cached_property
    def _annan(self) -> FairyRule:
        rule = self.condition.get(_ANNAN)
        assert rule
        return _AnnanWithoutChecks(rule, self)

    def acting_in(self, phase: Callable[..., object]) -> list[FairyRule]:
        acting = super().acting_in(phase)
        return [*acting, self._annan] if phase is Phases.check else acting


@lru_cache(maxsize=16)  # each bug asks it of the same line, and a mate is slow to judge
def _is_solution(part: Part, path: Path) -> bool:
    return not why_no_solution(part, path)


def _misreading(fault: type[Rules], *beside: str) -> Misreading:
    """It holds just where the play differs under the faulty rules."""

    def applies(part: Part) -> bool:
        return all(has_rule(part, name) for name in (_MENACE, *beside))

    @lru_cache(maxsize=8)
    def misread(rules: Rules) -> Rules:
        return fault(**{it.name: getattr(rules, it.name) for it in fields(Rules)})

    def changes_moves(part: Part, position: Position) -> bool:
        return {*legal_moves(position, part.rules)} != {*legal_moves(position, misread(part.rules))}

    def changes_solution(part: Part, path: Path) -> bool:
        other = part._replace(rules=misread(part.rules))
        return _is_solution(part, path) != _is_solution(other, path)

    return Misreading(applies, changes_moves, spoils_line=changes_solution)


MISREADINGS = {
    "menace-queen-lends-nothing": _misreading(_QueenLendsOneLine),
    "menace-new-kind-lends-nothing": _misreading(_NewKindLendsNothing),
    "menace-new-rider-lends-queen": _misreading(_NewRiderLendsQueen),
    "menace-overlooks-annan-check": _misreading(_AnnanChecksUnseen, _ANNAN),
}
