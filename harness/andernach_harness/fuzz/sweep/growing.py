"""The last resort for a case: a problem that is built from its goal, and changed step by step.

It serves the rules that bear only on a mate, or on a man's second move.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from andernach.model.errors import BadProblem
from andernach.model.readings import RuleSet
from andernach.solution import Solution
from andernach_harness.fuzz.draw import Recipe
from andernach_harness.fuzz.mutation import mutated
from andernach_harness.fuzz.rare_moves import RareMove
from andernach_harness.fuzz.subjects import Subject
from andernach_harness.fuzz.sweep.bearing import (
    BUDGET,
    Found,
    changed_by,
    has_rarity,
    judged,
    lines_of,
    mix_of,
    ordered_moves,
    solved_cheaply,
)
from andernach_harness.fuzz.sweep.cases import Case, Rarity

_STIPULATIONS = ("h#1", "h#1.5", "ser-#2", "ser-h#2", "h=1", "ser-zd43", "ser-hzd42")
_STARTS, _STARTS_ALONE, _STEPS_WITHOUT_GAIN = 16, 3, 15
_INVITED = {
    Rarity.CASTLING: RareMove.CASTLING,
    Rarity.EN_PASSANT: RareMove.EN_PASSANT,
    Rarity.PROMOTION: RareMove.PROMOTION,
    Rarity.END_RANK_PAWN: RareMove.PROMOTION,
}


def _shown(case: Case, solution: Solution, readings: RuleSet) -> list[bool]:
    """For each thing of the case, whether it bears on the answer."""
    changes = [changed_by(it, solution, readings) for it in case.subjects]
    lines = lines_of(solution).union(*changes)
    rare = [has_rarity(lines, case.rarity, solution.problem)] if case.rarity else []
    return [*map(bool, changes), *rare]


def _grown(random: Random, case: Case, stipulation: str, readings: RuleSet) -> Solution | None:
    invited = [_INVITED[case.rarity]] if case.rarity else []
    try:
        recipe = Recipe(random, [stipulation], mix_of(random, case.subjects), invited)
    except BadProblem:
        return None
    problem, best, idle = recipe.attempt(), None, 0
    while idle < _STEPS_WITHOUT_GAIN:
        idle += 1
        if solution := solved_cheaply(problem, readings):
            shown = _shown(case, solution, readings)
            if all(shown):
                return solution
            merit = sum(shown) + bool(solution.count)
            if best is None or merit >= best[0]:
                idle = idle if best and merit == best[0] else 0
                best = merit, solution
        if best is None or not best[0]:
            return None
        moves = ordered_moves(lines_of(best[1]))
        problem = mutated(random, recipe.mix, best[1].problem, moves, BUDGET.men)
    return None


@lru_cache(maxsize=1024)
def _successes(subject: Subject, seed: int, readings: RuleSet) -> Sequence[int]:
    """For each stipulation, how often the subject comes to matter by itself."""
    random, alone = Random(f"{seed}:{subject.name}:grown"), Case((subject,))
    return [
        sum(_grown(random, alone, it, readings) is not None for _ in range(_STARTS_ALONE))
        for it in _STIPULATIONS
    ]


def grown_for(random: Random, case: Case, seed: int, readings: RuleSet) -> Found | None:
    successes = (_successes(it, seed, readings) for it in case.subjects)
    weights = [0.01 + min(counts) ** 2 for counts in zip(*successes, strict=True)]
    for stipulation in random.choices(_STIPULATIONS, weights, k=_STARTS):
        if solution := _grown(random, case, stipulation, readings):
            return judged(solution, case, readings)
    return None
