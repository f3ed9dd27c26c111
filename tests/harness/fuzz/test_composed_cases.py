"""The problems made up for cases in which the sweep's search finds none."""

import pytest

from andernach.model.readings import STANDARD
from andernach_harness.fuzz.sweep.bearing import WIDE_BUDGET, Bearing, judged, solved_cheaply
from andernach_harness.fuzz.sweep.cases import cases
from support import entries, fixture

CASES = {it.name: it for it in cases()}


@pytest.mark.parametrize("entry", entries(fixture("both-rules-matter")), ids=lambda it: it.id)
def test_both_things_of_the_case_matter(entry):
    case = CASES[entry.metadata.texts("comments")[-1]]
    solution = solved_cheaply(entry.problem, STANDARD, WIDE_BUDGET)
    assert judged(solution, case, STANDARD, WIDE_BUDGET).bearing is not Bearing.UNSHOWN
