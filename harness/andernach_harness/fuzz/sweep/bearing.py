"""Whether a rule matters in a problem: it does if the answer is another without it."""

from collections.abc import Sequence
from contextlib import suppress
from enum import IntEnum
from random import Random
from typing import NamedTuple

from andernach.model.board import Square
from andernach.model.errors import BadProblem
from andernach.model.moves import Move
from andernach.model.readings import RuleSet
from andernach.model.rule_row import Sort
from andernach.notation.replay import Path
from andernach.problems.problem import Problem
from andernach.search.facts import facts_of
from andernach.search.protocol import Stopped
from andernach.solution import Solution
from andernach_harness.fuzz.subjects import Mix, Subject, without
from andernach_harness.fuzz.sweep.cases import Rarity
from andernach_harness.fuzz.variants import Budget, solved_within

BUDGET = Budget(work=30_000, moves=120, men=14)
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


def lines_of(solution: Solution) -> Lines:
    return frozenset(fact.path for solved in solution.parts for fact in facts_of(solved))


def moves_in(lines: Lines) -> set[Move]:
    return {move for path in lines for move in path if move}


def routes_in(lines: Lines) -> set[tuple[tuple[Square, Square], ...]]:
    return {tuple((move.origin, move.target) for move in path if move) for path in lines}


def solved_cheaply(problem: Problem | None, readings: RuleSet) -> Solution | None:
    try:
        return solved_within(problem, readings, BUDGET) if problem else None
    except (BadProblem, Stopped):
        return None


def changed_by(subject: Subject, solution: Solution, readings: RuleSet) -> Lines:
    """The lines that the subject adds, alters or takes away."""
    plain = without(subject, solution.problem)
    if any(it.row.sort is Sort.CHECK for it in subject.rules):
        try:
            plain.parts(readings)
        except BadProblem:  # a king could be taken
            return lines_of(solution)
    other = solved_cheaply(plain, readings)
    return lines_of(other) ^ lines_of(solution) if other else frozenset()


def mix_of(random: Random, subjects: Sequence[Subject]) -> Mix:
    """With no element that was not asked for. Raises `BadProblem` if we refuse them together."""
    for _ in range(_MIXES_TRIED):  # only some of a rule's values may be refused
        with suppress(BadProblem):
            return Mix.of(random, subjects, extras=False)
    return Mix.of(random, subjects, extras=False)


def judged_pair(solution: Solution, subjects: Sequence[Subject], readings: RuleSet) -> Found:
    routes = []
    for subject in subjects:
        if not (changed := changed_by(subject, solution, readings)):
            return Found(solution, Bearing.UNSHOWN)
        routes.append(routes_in(changed))
    return Found(solution, Bearing.ONE_MOVE if set.intersection(*routes) else Bearing.TWO_MOVES)


def has_rarity(lines: Lines, rarity: Rarity, problem: Problem) -> bool:
    return any(rarity.is_in(move, problem.board) for move in moves_in(lines))


def judged_rarity(
    solution: Solution, subject: Subject, rarity: Rarity, readings: RuleSet
) -> Found | None:
    """None if the rare move is neither played nor taken away."""
    changed, problem = changed_by(subject, solution, readings), solution.problem
    if has_rarity(changed, rarity, problem):
        return Found(solution, Bearing.ONE_MOVE)
    if has_rarity(lines_of(solution), rarity, problem):
        return Found(solution, Bearing.TWO_MOVES if changed else Bearing.UNSHOWN)
    return None
