"""Whether a rule matters in a problem: it does if the answer is another without it."""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from random import Random
from typing import NamedTuple

from andernach.model.board import Square
from andernach.model.errors import BadProblem, Unsupported
from andernach.model.moves import Move
from andernach.model.readings import RuleSet
from andernach.model.rule_row import Sort
from andernach.notation.replay import Path
from andernach.problems.problem import Problem
from andernach.search.facts import facts_of
from andernach.search.protocol import Stopped
from andernach.solution import Solution
from andernach_harness.fuzz.subjects import Mix, Subject, without
from andernach_harness.fuzz.sweep.cases import Case, Rarity
from andernach_harness.fuzz.variants import Budget, solved_within

BUDGET = Budget(work=30_000, moves=120, men=14)
# For the few cases that need every line of two or three half-moves.
WIDE_BUDGET = Budget(work=60_000, moves=600, men=16)
_MIXES_TRIED = 40

Lines = frozenset[Path]


class Bearing(IntEnum):
    """How the two things of a case bear on a problem's answer."""

    UNSHOWN = 0  # by our engine, one of them does not
    TWO_MOVES = 1
    ONE_MOVE = 2


class Found(NamedTuple):
    solution: Solution
    bearing: Bearing
    only: str = ""  # where just one of the two things matters, its name


def lines_of(solution: Solution) -> Lines:
    return frozenset(fact.path for solved in solution.parts for fact in facts_of(solved))


def moves_in(lines: Lines) -> set[Move]:
    return {move for path in lines for move in path if move}


def ordered_moves(lines: Lines) -> list[Move]:
    return sorted(moves_in(lines), key=lambda it: it.order)


def routes_in(lines: Lines) -> set[tuple[tuple[Square, Square], ...]]:
    return {tuple((move.origin, move.target) for move in path if move) for path in lines}


def solved_cheaply(
    problem: Problem | None, readings: RuleSet, budget: Budget = BUDGET
) -> Solution | None:
    try:
        return solved_within(problem, readings, budget) if problem else None
    except (BadProblem, Stopped):
        return None


def changed_by(
    subject: Subject, solution: Solution, readings: RuleSet, budget: Budget = BUDGET
) -> Lines:
    """The lines that the subject adds, alters or takes away."""
    plain = without(subject, solution.problem)
    if any(it.row.sort is Sort.CHECK for it in subject.rules):
        try:
            plain.parts(readings)
        except BadProblem:  # a king could be taken
            return lines_of(solution)
    other = solved_cheaply(plain, readings, budget)
    return lines_of(other) ^ lines_of(solution) if other else frozenset()


def mix_of(random: Random, subjects: Sequence[Subject]) -> Mix:
    """With no element that was not asked for. Raises `BadProblem` if we refuse them together."""
    for _ in range(_MIXES_TRIED):  # only some of a rule's values may be refused
        with suppress(BadProblem):
            return Mix.of(random, subjects, extras=False)
    return Mix.of(random, subjects, extras=False)


def check_taken(problems: Sequence[Problem | None]) -> None:
    """Raises `Unsupported` if diagram after diagram does, as where a rule bars another's men."""
    refusals: list[Unsupported] = []
    for problem in (drawn := list(filter(None, problems))):
        try:
            problem.parts()
            return
        except Unsupported as refusal:
            refusals.append(refusal)
        except BadProblem:
            continue
    if len(refusals) > len(drawn) / 2:
        raise refusals[0]


def has_rarity(lines: Lines, rarity: Rarity, problem: Problem) -> bool:
    return any(rarity.is_in(move, problem.board) for move in moves_in(lines))


def judged(solution: Solution, case: Case, readings: RuleSet, budget: Budget = BUDGET) -> Found:
    """A rare move matters if it is played, or if the rule takes it away."""
    changes = {it.name: changed_by(it, solution, readings, budget) for it in case.subjects}
    mattering = [name for name, lines in changes.items() if lines]
    if case.rarity:
        (changed,) = changes.values()
        if has_rarity(changed, case.rarity, solution.problem):
            return Found(solution, Bearing.ONE_MOVE)
        if has_rarity(lines_of(solution), case.rarity, solution.problem):
            mattering.append(case.rarity)
    elif len(mattering) > 1 and set.intersection(*map(routes_in, changes.values())):
        return Found(solution, Bearing.ONE_MOVE)
    if len(mattering) > 1:
        return Found(solution, Bearing.TWO_MOVES)
    return Found(solution, Bearing.UNSHOWN, *mattering)
