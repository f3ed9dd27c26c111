"""Finds a problem in which both rules of a case matter, or its rule and its rare move.

It is best if both bear on one move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from andernach.model.board import Square
from andernach.model.conditions import Condition
from andernach.model.readings import RuleSet
from andernach.problems.problem import Problem
from andernach.referee.game import Rules
from andernach_harness.fuzz.mutation import mutated
from andernach_harness.fuzz.subjects import Subject
from andernach_harness.fuzz.sweep.bearing import (
    BUDGET,
    Bearing,
    Found,
    changed_by,
    check_taken,
    judged,
    mix_of,
    routes_in,
    solved_cheaply,
)
from andernach_harness.fuzz.sweep.cases import Case, Rarity
from andernach_harness.fuzz.sweep.climbing import climbed
from andernach_harness.fuzz.sweep.frames import (
    PAIR_FRAMES,
    RARE_FRAMES,
    Frame,
    drawn,
    overlaid,
)
from andernach_harness.fuzz.sweep.growing import grown_for

_SAMPLES, _DRAWS_FOR_SAMPLES, _BUILDS_FOR_SAMPLES = 5, 40, 6
_DRAWS_A_FRAME, _FRAMES_A_PAIR = 10, 3
_DRAWS_FOR_RARITY, _DRAWS_TO_IMPROVE_RARITY = 30, 8
_DIAGRAMS_TRIED = 12
_DRAWS_TO_IMPROVE = 1  # once the two matter, but on different moves


class _Samples(NamedTuple):
    """Problems in which one subject matters, each with the squares on which it does."""

    problems: list[tuple[Problem, frozenset[Square]]]
    share: float  # of those that were drawn


@lru_cache(maxsize=8192)
def _samples(subject: Subject, frame: Frame, seed: int, readings: RuleSet) -> _Samples:
    random, draws = Random(f"{seed}:{subject.name}:{frame.stipulation}"), 0
    found: list[tuple[Problem, frozenset[Square]]] = []
    most = _DRAWS_FOR_SAMPLES if frame.men else _BUILDS_FOR_SAMPLES
    while draws < most and len(found) < _SAMPLES:
        draws += 1
        solution = solved_cheaply(drawn(random, mix_of(random, [subject]), frame), readings)
        if solution and (lines := changed_by(subject, solution, readings)):
            first = min(routes_in(lines))
            found.append((solution.problem, frozenset(at for route in first for at in route)))
    return _Samples(found, len(found) / draws)


def _fullest(finds: Sequence[Found]) -> list[Found]:
    """Of problems in which not both things matter, one with many lines in which one does."""
    return sorted(finds, key=lambda it: (not it.only, -it.solution.count))[:1]


def _best(finds: Iterator[Found], patience: int) -> list[Found]:
    """The first on one move, unless `patience` more after the first on two moves bring none."""
    seen: list[Found] = []
    for found in finds:
        seen.append(found)
        best = max(seen, key=lambda it: it.bearing)
        patience -= best.bearing is Bearing.TWO_MOVES
        if best.bearing is Bearing.ONE_MOVE or patience < 0:
            break
    return [best] if any(it.bearing for it in seen) else _fullest(seen)


@dataclass(frozen=True)
class Finder:
    """The same seed gives the same problems for a case, whatever other cases there are."""

    seed: int
    readings: RuleSet

    def problems(self, case: Case, turn: int = 0) -> list[Found]:
        """Each `turn` gives others. Raises `BadProblem` if we refuse the case's rules together."""
        random = Random(f"{self.seed}:{case.name}:{turn}")
        mix_of(random, case.subjects)
        if case.rarity is None:
            best = _best(self._pair_finds(random, case, turn), _DRAWS_TO_IMPROVE)
        else:
            frames = RARE_FRAMES[case.rarity]
            finds = (self._rare_finds(random, case, case.rarity, it) for it in frames)
            best = [found for it in finds for found in _best(it, _DRAWS_TO_IMPROVE_RARITY)]
        if any(it.bearing for it in best):
            return best
        others = self._climbed(case, turn) or []
        if any(it.bearing for it in others):
            return others
        if case.rarity is None:
            mixes = (mix_of(random, case.subjects) for _ in range(_DIAGRAMS_TRIED))
            check_taken([drawn(random, it, PAIR_FRAMES[0]) for it in mixes])
        grown = grown_for(random, case, self.seed, self.readings)
        return [grown] if grown else [*others, *_fullest(best)]

    def other_problems(self, case: Case, turn: int) -> list[Found]:
        """Of another make than the first that come, which may all meet one bug of Popeye's."""
        return self._climbed(case, turn)

    def _rare_finds(
        self, random: Random, case: Case, rarity: Rarity, frames: Sequence[Frame]
    ) -> Iterator[Found]:
        (subject,) = case.subjects
        if Rules.of(Condition(subject.rules)).brings_kings:
            frames = [it._replace(kingless=frozenset([it.last.opponent])) for it in frames]
        for _ in range(_DRAWS_FOR_RARITY):
            problem = drawn(random, mix_of(random, [subject]), random.choice(frames), rarity)
            solution = solved_cheaply(problem, self.readings)
            if solution:
                yield judged(solution, case, self.readings)

    def _pair_finds(self, random: Random, case: Case, turn: int) -> Iterator[Found]:
        """Later turns start at other frames, so that they have other forms of play."""
        subjects = case.subjects
        first, tried = turn % (len(PAIR_FRAMES) - 1), 0
        for frame in (*PAIR_FRAMES[first:], *PAIR_FRAMES[:first]):
            samples = [_samples(it, frame, self.seed, self.readings) for it in subjects]
            if tried < _FRAMES_A_PAIR and all(it.problems for it in samples):
                tried += 1
                rarer_first = sorted(
                    zip(subjects, samples, strict=True), key=lambda it: it[1].share
                )
                for _ in range(_DRAWS_A_FRAME):
                    problem = self._pair_problem(random, frame, rarer_first)
                    if solution := solved_cheaply(problem, self.readings):
                        yield judged(solution, case, self.readings)
        for frame in (
            () if tried else PAIR_FRAMES[:4] * 3
        ):  # no frame shows both rules by themselves
            if solution := solved_cheaply(
                drawn(random, mix_of(random, subjects), frame), self.readings
            ):
                yield judged(solution, case, self.readings)

    def _climbed(self, case: Case, turn: int) -> list[Found]:
        return climbed(case, self.seed, turn, self.readings)

    def _pair_problem(
        self, random: Random, frame: Frame, both: Sequence[tuple[Subject, _Samples]]
    ) -> Problem | None:
        """A new one, or where that would seldom do, a sample of each laid over one another."""
        subjects, (rarer, other) = [it for it, _ in both], [it for _, it in both]
        mix = mix_of(random, subjects)
        if frame.men and random.random() < 0.15 + 2 * rarer.share * other.share:
            return drawn(random, mix, frame)
        if random.random() < 0.25:
            rarer, other = other, rarer
        problem = overlaid(random.choice(rarer.problems)[0], *random.choice(other.problems))
        if random.random() < 0.5:
            return problem
        return mutated(random, mix, problem, (), BUDGET.men)
