"""A search that is cut short gives its table back at once, and not when the collector comes by."""

import gc
import weakref

import pytest

from andernach import solve
from andernach.kernel.bridge.adapter import KernelSearch
from andernach.search.protocol import Limits
from judging import HELP, judged
from support import as_yaml, problem


@pytest.fixture
def searches(monkeypatch):
    made, begin = [], KernelSearch.__init__

    def noted(search, *arguments):
        made.append(weakref.ref(search))
        begin(search, *arguments)

    monkeypatch.setattr(KernelSearch, "__init__", noted)
    gc.disable()
    yield made
    gc.enable()


@pytest.mark.parametrize("stipulation", ["h#7", "#20", "s#20", "hs#7", "ser-h=30"])
def test_solve_keeps_no_stopped_search(searches, stipulation):
    solution = solve(problem(HELP, stipulation), limits=Limits(positions=2000))
    assert not solution.complete
    assert searches and not any(it() for it in searches)


@pytest.mark.parametrize("stipulation", ["h#7", "s#20"])
def test_check_keeps_no_stopped_search(searches, stipulation):
    judgement = judged(as_yaml(HELP, stipulation), timeout=0.1)
    assert judgement.verdict in ("untested", "short")
    assert searches and not any(it() for it in searches)
