"""A few related problems for one subject: a drawn one, changed a little again and again.

A change is kept if the problem is no worse for it. Best is one whose answer the subject changes.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from andernach.model.errors import BadProblem
from andernach.model.moves import Move
from andernach.model.readings import RuleSet
from andernach.notation.replay import Path
from andernach.problems.play import Ending
from andernach.problems.problem import Part, Problem
from andernach.search.facts import Fact, facts_of
from andernach.search.protocol import MEGABYTE, Clock, Limits, Search, Stopped
from andernach.solution import Solution
from andernach.solve import Room, new_search, solve_part
from andernach_harness.fuzz.draw import Recipe
from andernach_harness.fuzz.mutation import mutated
from andernach_harness.fuzz.rare_moves import RareMove, rare_moves
from andernach_harness.fuzz.subjects import (
    ORTHODOX_PLAY,
    Mix,
    Subject,
    with_other_subjects,
    without,
)

_SMALL_TABLE = Limits(memory=MEGABYTE)
# This share is kept whatever its solutions, so that problems whose solutions the engine misses are
# tested too.
_UNSELECTED = 0.15
_MOST_DISCARDED = 1  # how many changes may be thrown away for one that is taken
_RECIPES_TRIED = 200
_FAILURES = 12  # changes in a row that give nothing, after which a new position is drawn
_WORK_A_NODE = 40
_PLACING = 16  # times the work is allowed where each move tries a mated king on every square

SearchFor = Callable[[Part, Clock, Limits], Search[Any]]


class _WorkClock(Clock):
    """Stops a search after so much work, and so at the same point on every machine."""

    def __init__(self, most: int) -> None:
        super().__init__(None, None)
        self._most = most
        self.work: Callable[[], list[int]] | None = None  # not every search counts it

    def check(self, nodes: int) -> None:
        if (sum(self.work()) if self.work else nodes * _WORK_A_NODE) > self._most:
            raise Stopped(Ending.TIMEOUT)


class _SmallRoom(Room):
    def __init__(self, moves: int) -> None:
        self._moves = moves

    def take(self) -> None:
        self._moves -= 1
        if self._moves < 0:
            raise Stopped(Ending.TOO_MANY)


@dataclass(frozen=True)
class Budget:
    """What a problem may cost. A costlier one is not drawn."""

    work: int = 60_000  # about a unit for each move that the kernel makes
    moves: int = 100  # in its solution
    men: int = 10  # beyond these, none is added


def solved_within(
    problem: Problem,
    readings: RuleSet,
    budget: Budget,
    search_for: SearchFor = new_search,
) -> Solution | None:
    """None if the budget does not suffice."""
    room, parts = _SmallRoom(budget.moves), []
    for part in problem.parts(readings):
        clock = _WorkClock(budget.work * (_PLACING if part.rules.brings_kings else 1))
        search = search_for(part, clock, _SMALL_TABLE)
        clock.work = getattr(search, "work", None)
        solved, ending = solve_part(part, search, room)
        clock.work = None  # or the two would keep each other alive
        if ending is Ending.INTERRUPTED:
            raise KeyboardInterrupt
        if ending is not Ending.COMPLETE or len(facts_of(solved)) > 2 * budget.moves:
            return None
        parts.append(solved)
    return Solution(problem, tuple(parts))


def _squares(fact: Fact) -> object:
    return fact.role, *(move and (move.origin, move.target, move.promotion) for move in fact.path)


def _bare_answer(solution: Solution) -> list[set[object]]:
    """What is played, less what the notation says of its effects."""
    return [set(map(_squares, facts_of(solved))) for solved in solution.parts]


class Variant:
    def __init__(
        self, solution: Solution, subject: Subject, solver: Callable[[Problem], Solution | None]
    ) -> None:
        self.solution, self.subject, self._solver = solution, subject, solver
        self.problem = solution.problem

    @cached_property
    def paths(self) -> list[Path]:
        return [fact.path for solved in self.solution.parts for fact in facts_of(solved)]

    @cached_property
    def moves(self) -> list[Move]:
        return [move for path in self.paths[:8] for move in path if move]

    @cached_property
    def rare_moves(self) -> frozenset[RareMove]:
        return rare_moves(self.paths)

    @cached_property
    def subject_decides(self) -> bool:
        """Has it solutions, and would other moves be played without the subject?"""
        if self.subject == ORTHODOX_PLAY or not self.solution.count:
            return False
        try:
            other = self._solver(without(self.subject, self.problem))
        except BadProblem:
            return False
        return other is not None and _bare_answer(other) != _bare_answer(self.solution)

    def merit(self, wanted: set[RareMove]) -> int:
        """From 0, with no solution, to 3."""
        if not self.solution.count:
            return 0
        longest = max(map(len, self.paths), default=0)
        full_length = longest >= self.solution.parts[0].part.stipulation.plies
        return 1 + full_length + bool(wanted & self.rare_moves)


@dataclass(frozen=True)
class Plan:
    """What is drawn. The same plan and the same `Random` give the same problems."""

    stipulations: Sequence[str]
    readings: RuleSet
    budget: Budget = Budget()
    search_for: SearchFor = new_search
    selects: bool = True  # else every problem that was solved is taken
    why_lacked: Callable[[Problem], str] | None = None  # what a witness lacks is not drawn

    def _solve(self, problem: Problem) -> Solution | None:
        return solved_within(problem, self.readings, self.budget, self.search_for)

    def _variant(self, problem: Problem | None, subject: Subject) -> Variant | None:
        if problem and self.why_lacked and self.why_lacked(problem):
            return None
        solution = problem and self._solve(problem)
        return Variant(solution, subject, self._solve) if solution else None

    def _no_worse(self, found: Variant, best: Variant, wanted: set[RareMove]) -> bool:
        """That the subject decides counts for two, but takes a search to find out."""
        lead = found.merit(wanted) - best.merit(wanted)
        if self.selects:
            lead += 2 * (found.subject_decides - best.subject_decides)
        return lead >= 0

    def _first(
        self, random: Random, subjects: Callable[[], Sequence[Subject]]
    ) -> tuple[Recipe, Variant]:
        """One with solutions, unless the subject has none in a good many recipes."""
        refusal = "every problem took too long to solve"
        for attempt in range(_RECIPES_TRIED):
            try:
                chosen = subjects()
                recipe = Recipe(random, self.stipulations, Mix.of(random, chosen))
            except BadProblem as error:
                refusal = str(error)
                continue
            if recipe.is_proof_game and not all(it.rules or it == ORTHODOX_PLAY for it in chosen):
                continue
            first = self._variant(recipe.attempt(), chosen[0])
            if first and (first.solution.count or attempt > 8):
                return recipe, first
        raise BadProblem(f"no problem could be drawn: {refusal}")

    def variants(
        self, random: Random, subject: Subject, others: Sequence[Subject]
    ) -> Iterator[Variant]:
        """Endless and all different. The subject comes alone, with Andernach, or with another."""
        return self._variants(random, lambda: with_other_subjects(random, subject, others))

    def variants_of(self, random: Random, subjects: Sequence[Subject]) -> Iterator[Variant]:
        """Each with all these subjects. Raises `BadProblem` if they are refused together."""
        return self._variants(random, lambda: subjects)

    def _variants(
        self, random: Random, subjects: Callable[[], Sequence[Subject]]
    ) -> Iterator[Variant]:
        seen: set[Problem] = set()
        while True:
            recipe, first = self._first(random, subjects)
            if first.problem not in seen:
                seen.add(first.problem)
                yield first
            yield from self._changes(random, recipe, first, seen)

    def _changes(
        self, random: Random, recipe: Recipe, best: Variant, seen: set[Problem]
    ) -> Iterator[Variant]:
        """Until no more can be found."""
        wanted, discarded, failures = recipe.wanted, 0, 0
        unselected = random.random() < _UNSELECTED
        while failures < _FAILURES:
            problem = (
                recipe.attempt()
                if recipe.stipulation.ends_in_diagram
                else mutated(random, recipe.mix, best.problem, best.moves, self.budget.men)
            )
            found = None if problem in seen else self._variant(problem, best.subject)
            failures += 1
            if found is None:
                continue
            seen.add(found.problem)
            no_worse = self._no_worse(found, best, wanted)
            best = found if no_worse else best
            overdue = discarded >= _MOST_DISCARDED and found.solution.count
            if unselected or no_worse or overdue or not self.selects:
                yield found
                unselected, discarded, failures = random.random() < _UNSELECTED, 0, 0
            else:
                discarded += 1
