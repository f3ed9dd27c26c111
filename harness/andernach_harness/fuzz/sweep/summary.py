"""What a sweep has covered, and by name what it has not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from andernach_harness.fuzz.sweep.cases import Case
from andernach_harness.fuzz.sweep.job import Result, Standing

_NOT_REACHED = "not reached"
_TITLES = {False: "rules with a rare move", True: "pairs"}


class Summary(NamedTuple):
    cases: Sequence[Case]
    results: dict[str, Result]

    @property
    def compared(self) -> int:
        return sum(it.compared for it in self.results.values())

    def _standing(self, case: Case) -> str:
        result = self.results.get(case.name)
        return result.standing if result else _NOT_REACHED

    def _counts(self, pairs: bool) -> Counter[str]:
        return Counter(self._standing(it) for it in self.cases if (it.rarity is None) == pairs)

    def _uncovered(self) -> Iterator[tuple[str, str, str]]:
        for case in self.cases:
            result = self.results.get(case.name)
            if not (result and result.standing.is_covered):
                says_more = result and result.standing is not Standing.REFUSED
                yield case.name, self._standing(case), result.reason if result and says_more else ""

    def _refusals(self) -> list[Result]:
        return [it for it in self.results.values() if it.refusal]

    def fields(self) -> dict[str, object]:
        return {
            "compared": self.compared,
            "rare_moves": dict(self._counts(pairs=False)),
            "pairs": dict(self._counts(pairs=True)),
            "uncovered": [
                {"case": case, "standing": standing, "reason": reason}
                for case, standing, reason in self._uncovered()
            ],
            "refusals": [{"case": it.case, "reason": it.refusal} for it in self._refusals()],
        }

    def lines(self) -> Iterator[str]:
        """The counts come last, where they are seen."""
        for result in self._refusals():
            yield f"a witness refused one problem: {result.case}: {result.refusal}"
        for case, standing, reason in sorted(self._uncovered(), key=lambda it: it[1]):
            if standing != _NOT_REACHED:
                yield f"not covered: {case}: {standing}" + (f": {reason}" if reason else "")
        for pairs, title in _TITLES.items():
            counts = self._counts(pairs)
            yield f"{counts.total()} {title}"
            yield from (f"  {count:6} {standing}" for standing, count in counts.most_common())
        if refusals := self._refusals():
            yield f"other cases in which a witness refused a problem: {len(refusals)}"
        yield f"compared: {self.compared} problems"
