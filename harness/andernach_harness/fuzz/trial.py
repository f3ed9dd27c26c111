"""The numbered problems of a fuzzing run: drawn, solved and cross-verified, a few at a time."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from andernach.model.errors import BadProblem
from andernach.model.stipulation import Stipulation
from andernach.problems.problem import Problem
from andernach.search.protocol import Stopped
from andernach_harness.comparison.compare import Comparison, Verdict, compare
from andernach_harness.fuzz.rare_moves import RareMove, common_rare_moves
from andernach_harness.fuzz.stipulations import EVERY_KIND
from andernach_harness.fuzz.subjects import (
    PLAY_SUBJECTS,
    STRUCTURE,
    WEIGHTED_SUBJECTS,
    Subject,
    names_in,
)
from andernach_harness.fuzz.variants import Plan, Variant
from andernach_harness.model.entry import Entry, Wording
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.attribution import known_bug
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.popeye.question import lacked_by_popeye

GROUP = 10  # so many problems are variants of one another


def groups(count: int) -> list[range]:
    return [range(start, min(count, start + GROUP)) for start in range(0, count, GROUP)]


def subjects_in_popeye() -> tuple[Subject, ...]:
    return tuple(
        subject
        for subject in (*WEIGHTED_SUBJECTS, *PLAY_SUBJECTS, *[STRUCTURE] * 4)
        if not lacked_by_popeye(Wording((), "", tuple(map(str, subject.rules))))
    )


def _genre(stipulation: Stipulation) -> str:
    return (
        "sstipulation"
        if stipulation.structure
        else re.sub("([zk])[a-h][1-8]", r"\1", stipulation.form)
    )


class Signature(NamedTuple):
    """Finds with the same signature are taken for one fault."""

    have: tuple[str, ...]
    upheld: bool | None
    rare_moves: frozenset[RareMove]
    rules: frozenset[str]

    @staticmethod
    def of(problem: Problem, comparison: Comparison) -> "Signature":
        first = comparison.differences[0]
        alike = (it.path for it in comparison.differences if it.have == first.have)
        rules = frozenset(names_in(problem))
        return Signature(first.have, first.ruling.upheld, common_rare_moves(alike), rules)

    def covers(self, other: "Signature") -> bool:
        """A fault in a rule or a rare move also shows where others join in."""
        if self[:2] != other[:2] or not self.rules <= other.rules:
            return False
        rare = self.rare_moves - {RareMove.COLOUR_CHANGE}
        return self.rare_moves == other.rare_moves or (
            bool(rare) and self.rare_moves < other.rare_moves
        )


class Trial(NamedTuple):
    number: int
    verdict: Verdict
    reason: str
    problem: Problem | None = None  # kept only if it is not agreed on
    signature: Signature | None = None
    genre: str = ""
    solvable: bool = False
    touched: frozenset[str] = frozenset()  # the rare moves of its play, and "twins"
    rules: frozenset[str] = frozenset()
    decided_by: str = ""  # the rule that it was drawn for, if that changes its answer


@dataclass(frozen=True)
class TrialJob:
    terms: Terms
    witnesses: tuple[NamedWitness, ...]
    seed: int
    subjects: Sequence[Subject]
    stipulations: Sequence[str] = EVERY_KIND
    why_lacked: Callable[[Problem], str] | None = None

    def _subject(self, group: int) -> Subject:
        """Each has its turn before any has a second."""
        cycle, place = divmod(group, len(self.subjects))
        order = Random(f"{self.seed}:order:{cycle}").sample(self.subjects, len(self.subjects))
        return order[place]

    def run(self, numbers: range) -> list[Trial]:
        """`numbers` is one of `groups`."""
        random = Random(f"{self.seed}:{numbers.start}")
        plan, subject = (
            Plan(self.stipulations, self.terms.rules, why_lacked=self.why_lacked),
            self._subject(numbers.start // GROUP),
        )
        variants = plan.variants(random, subject, self.subjects)
        try:
            drawn = list(zip(numbers, variants, strict=False))
        except (BadProblem, Stopped) as error:
            return self.crashed(numbers, f"{subject.name}: {str(error) or 'a search gave up'}")
        return [self._trial(number, variant) for number, variant in drawn]

    def _trial(self, number: int, variant: Variant) -> Trial:
        problem, solvable = variant.problem, bool(variant.solution.count)
        entry = Entry.of(problem, "")
        comparison = compare(entry, self.witnesses, self.terms, variant.solution, quick=True)
        bug = known_bug(problem, comparison, self.witnesses, self.terms)
        new = comparison.verdict is Verdict.DIFFER and not bug
        twins = ["twins"] if variant.paths and problem.twins else []
        return Trial(
            number,
            comparison.verdict,
            bug or comparison.reason,
            None if comparison.verdict is Verdict.AGREE else replace(problem),
            Signature.of(problem, comparison) if new else None,
            _genre(problem.stipulation),
            solvable,
            frozenset([*map(str, variant.rare_moves), *twins]),
            frozenset(names_in(problem)),
            variant.subject.name if variant.subject_decides else "",
        )

    def crashed(self, numbers: range, cause: str) -> list[Trial]:
        return [Trial(number, Verdict.UNDECIDED, cause) for number in numbers]
