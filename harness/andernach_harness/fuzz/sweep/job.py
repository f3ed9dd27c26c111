"""Cross-verifies the problems of some cases, and says of each case whether it is covered."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from andernach.model.errors import BadProblem
from andernach_harness.comparison.compare import Verdict, compare
from andernach_harness.formats.popeye.writer import problem_lines
from andernach_harness.fuzz.shrink import Find
from andernach_harness.fuzz.sweep.bearing import Bearing, Found
from andernach_harness.fuzz.sweep.cases import Case
from andernach_harness.fuzz.sweep.finder import Finder
from andernach_harness.fuzz.trial import Signature
from andernach_harness.model.answer import Status
from andernach_harness.model.entry import Entry, Wording
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.attribution import known_bug
from andernach_harness.witnesses.choice import NamedWitness

_SPARE_TURNS = 8  # for a case whose problems have settled nothing


class Standing(StrEnum):
    """Of a case with several problems, the first of these that one of them has."""

    DIFFERS = "differ"
    ON_ONE_MOVE = "covered, both on one move"
    ON_TWO_MOVES = "covered, on different moves"
    WITNESS_REFUSES = "a witness refuses the rules or the position"
    KNOWN_BUG = "only a documented bug of Popeye's was seen"
    UNDECIDED = "undecided"
    NO_PROBLEM = "no problem was found in which both matter"
    REFUSED = "we refuse them together"

    @property
    def is_covered(self) -> bool:
        return self in (Standing.ON_ONE_MOVE, Standing.ON_TWO_MOVES)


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


@dataclass(frozen=True)
class CaseJob:
    terms: Terms
    witnesses: tuple[NamedWitness, ...]
    seed: int
    turns: int = 1

    def run(self, case: Case) -> Result:
        finder, results = Finder(self.seed, self.terms.rules), list[Result]()
        for turn in range(self.turns + _SPARE_TURNS):
            standings = {it.standing for it in results}
            is_open = standings - {Standing.NO_PROBLEM}
            is_settled = not is_open or any(it.is_covered for it in standings)
            if Standing.DIFFERS in standings or (turn >= self.turns and is_settled):
                break
            try:
                results += [self._compared(case, it) for it in finder.problems(case, turn)]
            except BadProblem as error:
                return _result(case, Standing.REFUSED, str(error))
        first = min(results, key=lambda it: list(Standing).index(it.standing), default=None)
        compared = sum(it.compared for it in results)
        return (first or _result(case, Standing.NO_PROBLEM))._replace(compared=compared)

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
            return _result(case, _BY_BEARING[found.bearing])._replace(compared=1)
        if bug := known_bug(problem, comparison, self.witnesses, self.terms):
            return _result(case, Standing.KNOWN_BUG, bug)._replace(compared=1)
        find = Find(problem, comparison.reason, Signature.of(problem, comparison))
        return _result(case, Standing.DIFFERS, find.reason)._replace(compared=1, find=find)

    def crashed(self, case: Case, cause: str) -> Result:
        return _result(case, Standing.UNDECIDED, cause)


def _result(case: Case, standing: Standing, reason: str = "") -> Result:
    return Result(case.name, case.rarity is None, standing, reason)
