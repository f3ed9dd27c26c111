"""Popeye's documented bugs, so that the fuzzer counts them and goes on to new ones.

Each test holds for just the lines that the bug is known to spoil, so that no other bug hides behind
it. `verify` does not use this: there they are `differ`, with the referee's ruling.
"""

from collections.abc import Sequence
from dataclasses import replace

from andernach.model.stipulation import Genre
from andernach.problems.problem import Problem
from andernach_harness.comparison.compare import ENGINE, Comparison, Difference, Verdict, compare
from andernach_harness.fuzz.lost_play import LOSSES
from andernach_harness.fuzz.misreadings import misreading_behind
from andernach_harness.model.answer import Terms
from andernach_harness.model.entry import Entry
from andernach_harness.witnesses.choice import Called
from andernach_harness.witnesses.popeye.witness import Popeye


def _bug_behind(difference: Difference) -> str:
    part, path = difference.part, difference.path
    missed = (
        ENGINE in difference.have
        and all(name.startswith("popeye") for name in difference.lack)
        and difference.ruling.upheld is True
    )
    if part is None or not path or ENGINE in difference.wrong:
        return ""
    losses = (name for name, holds in LOSSES.items() if missed and holds(part, path))
    return next(losses, "") or misreading_behind(part, path)


def _is_exact_self_play(problem: Problem) -> bool:
    return any(
        it.exact and it.genre is Genre.SELF and not it.goal.row.immobilises
        for it in (part.stipulation for part in problem.parts())
    )


def _agrees_without_table(problem: Problem, witnesses: Sequence[Called], terms: Terms) -> bool:
    tableless = [
        it._replace(witness=replace(it.witness, maxmem=0)) if isinstance(it.witness, Popeye) else it
        for it in witnesses
    ]
    verdict = compare(Entry.of(problem, ""), tableless, terms).verdict
    return verdict in (Verdict.AGREE, Verdict.EXPLAINED)


def known_bug(
    problem: Problem, comparison: Comparison, witnesses: Sequence[Called], terms: Terms
) -> str:
    """The names of the bugs that account for every difference. Empty if one is left over."""
    if comparison.verdict is not Verdict.DIFFER:
        return ""
    if _is_exact_self_play(problem) and _agrees_without_table(problem, witnesses, terms):
        return "exact-self-play-table"
    names = set(map(_bug_behind, comparison.differences))
    return "" if comparison.more or "" in names else ", ".join(sorted(names))
