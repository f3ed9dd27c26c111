"""Small problems in which one rule matters, or one rare move is played."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from andernach.model.board import men
from andernach.model.errors import BadProblem
from andernach.model.moves import Move
from andernach.model.pieces import BLACK, WHITE
from andernach.model.readings import RuleSet
from andernach.problems.problem import Problem
from andernach.solution import Solution
from andernach_harness.fuzz.subjects import NEUTRALS, Subject, subject_named
from andernach_harness.fuzz.sweep.bearing import (
    WIDE_BUDGET,
    Lines,
    changed_by,
    has_rarity,
    lines_of,
    mix_of,
    ordered_moves,
    solved_cheaply,
)
from andernach_harness.fuzz.sweep.cases import Rarity, Thing
from andernach_harness.fuzz.sweep.frames import Frame, drawn
from andernach_harness.fuzz.sweep.motifs import Motif, staged

_EXAMPLES, _ROUNDS, _DRAWS_AFTER_SUCCESS = 14, 8, 3
# Some options do nothing until there are neutral men, or capturers who are reborn.
_COMPANIONS = ((), (NEUTRALS,), (subject_named("AntiCirce"),))


class Scene(NamedTuple):
    frame: Frame
    motifs: tuple[Motif | Rarity, ...] = ()


class Example(NamedTuple):
    problem: Problem
    scene: Scene
    companions: tuple[Subject, ...]
    moves: Sequence[Move]  # those on which the thing bears


def _scenes() -> Iterator[Scene]:
    for side in (WHITE, BLACK):
        one_move, reply = Frame("h~0.5", 6, side, side), Frame("h~1", 2, side, side.opponent)
        yield Scene(one_move._replace(men=10))
        yield Scene(one_move._replace(kingless=frozenset([side.opponent])))
        for motif in (Motif.KINGS_CLOSE, Motif.CHECK, Motif.ROOK_IN_LINE, *Rarity):
            yield Scene(one_move, (motif,))
        yield Scene(reply._replace(men=4))
        for rarity in (Rarity.EN_PASSANT, Rarity.PROMOTION):
            yield Scene(reply, (rarity,))
        yield Scene(reply._replace(men=0), (Rarity.PROMOTION, Motif.ALL_OFFICERS))
        for frame in (
            Frame("ser-h~2", 1, side, side.opponent),
            Frame("ser-+2", 4, side, side),
            Frame("ser-zd52", 8, side, side),
            Frame("hze41.5", 3, side, side),
        ):
            yield Scene(frame, (Motif.TWO_CAPTURES,))
        for frame in (
            Frame("h#0.5", 4, side, side),
            Frame("h#1", 3, side.opponent, side),
            Frame("h#0.5", 1, side, side, frozenset([WHITE, BLACK])),
        ):
            yield Scene(frame, (Motif.MATING_FORCE,))
    yield Scene(Frame("h#0.5", 0, WHITE, WHITE))
    yield Scene(Frame("h#1", 0, BLACK, WHITE))


def lines_with(thing: Thing, solution: Solution, readings: RuleSet) -> Lines:
    """Those on which it bears."""
    if isinstance(thing, Subject):
        return changed_by(thing, solution, readings, WIDE_BUDGET)
    lines = lines_of(solution)
    return lines if has_rarity(lines, thing, solution.problem) else frozenset()


def reduced(solution: Solution, holds: Callable[[Solution], object], readings: RuleSet) -> Solution:
    """Without the men who are not needed for `holds`."""
    for square, man in list(men(solution.problem.board)):
        if not man.is_royal:
            board = tuple(
                None if at == square else it for at, it in enumerate(solution.problem.board)
            )
            less = solved_cheaply(replace(solution.problem, board=board), readings, WIDE_BUDGET)
            if less and holds(less):
                solution = less
    return solution


def problem_in(random: Random, subjects: Sequence[Subject], scene: Scene) -> Problem | None:
    """None if the subjects are refused together."""
    try:
        mix = mix_of(random, subjects)
    except BadProblem:
        return None
    if scene.frame.men or scene.motifs:
        return staged(random, mix, *scene)
    return drawn(random, mix, scene.frame)


def _found(
    random: Random, thing: Thing, companions: tuple[Subject, ...], readings: RuleSet
) -> Iterator[Example]:
    """The scenes take turns. One that has served gets more draws."""
    subjects = [thing, *companions] if isinstance(thing, Subject) else []
    draws = {it: 1 for it in _scenes() if subjects or thing in it.motifs}
    for _ in range(_ROUNDS if subjects else _ROUNDS * 2):
        for scene in random.sample(list(draws), len(draws)):
            for _ in range(draws[scene]):
                problem = problem_in(random, subjects, scene)
                solution = solved_cheaply(problem, readings, WIDE_BUDGET)
                if solution and lines_with(thing, solution, readings):
                    draws[scene] = _DRAWS_AFTER_SUCCESS
                    core = reduced(solution, lambda it: lines_with(thing, it, readings), readings)
                    moves = ordered_moves(lines_with(thing, core, readings))
                    yield Example(core.problem, scene, companions, moves)
                    break


@lru_cache(maxsize=1024)
def examples(thing: Thing, seed: int, readings: RuleSet) -> Sequence[Example]:
    """Each has only the men that it needs."""
    random = Random(f"{seed}:{thing.name}:examples")
    for companions in _COMPANIONS:
        if found := list(islice(_found(random, thing, companions, readings), _EXAMPLES)):
            return found
    return []
