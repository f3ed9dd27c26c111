"""Cross-verifies the problems of some cases, and says of each case whether it is covered."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from andernach.model.errors import BadProblem
from andernach_harness.comparison.compare import Verdict, compare
from andernach_harness.formats.popeye.writer import problem_lines
from andernach_harness.fuzz.shrink import Find
from andernach_harness.fuzz.sweep.bearing import WIDE_BUDGET, Bearing, Found, judged
from andernach_harness.fuzz.sweep.cases import Case
from andernach_harness.fuzz.sweep.examples import reduced
from andernach_harness.fuzz.sweep.finder import Finder
from andernach_harness.fuzz.trial import Signature
from andernach_harness.model.answer import Status
from andernach_harness.model.entry import Entry, Wording
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.attribution import known_bug
from andernach_harness.witnesses.choice import NamedWitness

_SPARE_TURNS = 8  # for a case whose problems have settled nothing


class Standing(StrEnum):
    """Of a case with several problems, the first of these that one of them has.

    A problem in which not both things matter counts only if it differs, or if there is no other.
    """

    DIFFERS = "differ"
    ON_ONE_MOVE = "covered, both on one move"
    ON_TWO_MOVES = "covered, on different moves"
    ONE_MATTERS = "compared, but only one of the two mattered"
    WITNESS_REFUSES = "a witness refuses the rules or the position"
    KNOWN_BUG = "only a documented bug of Popeye's was seen"
    UNDECIDED = "undecided"
    NO_PROBLEM = "no problem was found in which either matters"
    REFUSED = "we refuse them together"

    @property
    def is_covered(self) -> bool:
        return self in (Standing.ON_ONE_MOVE, Standing.ON_TWO_MOVES)


_SETTLING = {Standing.ON_ONE_MOVE, Standing.ON_TWO_MOVES, Standing.ONE_MATTERS}
_BY_BEARING = {
    Bearing.ONE_MOVE: Standing.ON_ONE_MOVE,
    Bearing.TWO_MOVES: Standing.ON_TWO_MOVES,
    Bearing.UNSHOWN: Standing.NO_PROBLEM,
}


class Result(NamedTuple):
    case: str
    is_pair: bool
    standing: Standing
    reason: str = ""
    compared: int = 0  # problems
    find: Find | None = None
    refusal: str = ""  # a witness's, of another problem than the one that gave the standing


@dataclass(frozen=True)
class CaseJob:
    terms: Terms
    witnesses: tuple[NamedWitness, ...]
    seed: int
    turns: int = 1

    def run(self, case: Case) -> Result:
        finder = Finder(self.seed, self.terms.rules)
        results, idle = list[Result](), list[Result]()  # by whether both things matter
        for turn in range(self.turns + _SPARE_TURNS):
            standings = {it.standing for it in results or idle}
            is_settled = standings <= {Standing.NO_PROBLEM} or standings & _SETTLING
            differs = any(it.find for it in (*results, *idle))
            if differs or (turn >= self.turns and is_settled):
                break
            try:
                varies = turn >= self.turns and turn % 2 == 0
                for found in (finder.other_problems if varies else finder.problems)(case, turn):
                    (results if found.bearing else idle).extend(self._results(case, found))
            except BadProblem as error:
                if not results:
                    return _result(case, Standing.REFUSED, str(error))
                break
        return _summed_up(case, results, idle)

    def _results(self, case: Case, found: Found) -> Iterator[Result]:
        """A bug of Popeye's often needs men whom the case does not, so it is asked without them."""
        yield (result := self._compared(case, found))
        if result.standing is Standing.KNOWN_BUG and found.bearing:
            judge = partial(judged, case=case, readings=self.terms.rules, budget=WIDE_BUDGET)
            less = reduced(found.solution, lambda it: judge(it).bearing, self.terms.rules)
            if less is not found.solution:
                yield self._compared(case, judge(less))

    def _compared(self, case: Case, found: Found) -> Result:
        problem, entry = found.solution.problem, Entry.of(found.solution.problem, "")
        comparison = compare(entry, self.witnesses, self.terms, found.solution, quick=True)
        if comparison.verdict in (Verdict.UNDECIDED, Verdict.UNSUPPORTED):
            refusals = (Status.REFUSED, Status.UNSUPPORTED)
            refused = any(answer.status in refusals for _, answer in comparison.answers)
            standing = Standing.WITNESS_REFUSES if refused else Standing.UNDECIDED
            words = " ".join(problem_lines(Wording.of(problem)))
            return _result(case, standing, f"{comparison.reason}, in {words}")
        if comparison.verdict is not Verdict.DIFFER:
            standing = Standing.ONE_MATTERS if found.only else _BY_BEARING[found.bearing]
            return _result(case, standing, found.only)._replace(compared=1)
        if bug := known_bug(problem, comparison, self.witnesses, self.terms):
            return _result(case, Standing.KNOWN_BUG, bug)._replace(compared=1)
        find = Find(problem, comparison.reason, Signature.of(problem, comparison))
        return _result(case, Standing.DIFFERS, find.reason)._replace(compared=1, find=find)

    def crashed(self, case: Case, cause: str) -> Result:
        return _result(case, Standing.UNDECIDED, cause)


def _summed_up(case: Case, results: list[Result], idle: list[Result]) -> Result:
    """In the problems of `results` both things matter, and in those of `idle` they do not."""
    counting = [*results, *(it for it in idle if it.find or not results)]
    none = _result(case, Standing.NO_PROBLEM)
    first = min(counting, key=lambda it: list(Standing).index(it.standing), default=none)
    every = [*results, *idle]
    if first.standing is Standing.ONE_MATTERS:
        names = dict.fromkeys(it.reason for it in idle if it.standing is first.standing)
        first = first._replace(reason=", or else ".join(names))
    if first.standing is not Standing.WITNESS_REFUSES:
        refusals = (it.reason for it in every if it.standing is Standing.WITNESS_REFUSES)
        first = first._replace(refusal=next(refusals, ""))
    return first._replace(compared=sum(it.compared for it in every))


def _result(case: Case, standing: Standing, reason: str = "") -> Result:
    return Result(case.name, case.rarity is None, standing, reason)
