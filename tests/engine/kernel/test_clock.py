"""Time-outs and threads, tested by counting. The positions are made up."""

import pytest

from andernach import Condition, Limits, solve
from andernach.kernel.bridge.adapter import KernelSearch
from andernach.problems.play import Ending
from andernach.search.protocol import Clock, Stopped
from andernach.solve import Room, solve_part
from support import problem

CROWD = "Ka1 Qb3 Qc2 Rd1 Rb4 Ba3 Sb1 {}c1 Pa2 Pb2 | Kh8 Qg6 Qf7 Re8 Rg5 Bh6 Sg8 {}f8 Pg7 Ph7"
WORK_A_TICK = 1 << 15


class CountingClock(Clock):
    """It runs out after some looks, and notes the work and the positions at each."""

    def __init__(self, looks):
        super().__init__(None, None)
        self.looks, self.search, self.seen = looks, None, []

    def check(self, nodes):
        self.seen.append((self.search.work()[0], nodes))
        if len(self.seen) >= self.looks:
            raise Stopped(Ending.TIMEOUT)


def counted(part, looks, prune=True):
    clock = CountingClock(looks)
    clock.search = KernelSearch(part, clock, Limits(memory=1 << 22), prune)
    return clock, clock.search


@pytest.mark.parametrize("kind", ["S", "G"])
@pytest.mark.parametrize(
    "stipulation", ["#9", "=9", "s#9", "s=9", "r#9", "r=9", "semi-r#9", "semi-r=5", "h=9", "hs=9"]
)
def test_the_work_between_looks_at_the_clock_and_after_the_last_is_bounded(stipulation, kind):
    (part,) = problem(CROWD.format(kind, kind), stipulation).parts()
    clock, search = counted(part, 6)
    assert solve_part(part, search, Room(Limits()))[1] is Ending.TIMEOUT
    works = [0, *(work for work, _ in clock.seen), search.work()[0]]
    assert max(after - before for before, after in zip(works, works[1:])) < 2 * WORK_A_TICK  # noqa: B905, RUF007


@pytest.mark.parametrize("stipulation", ["h#1", "#2", "s#2", "h=2"])
def test_the_search_for_a_square_for_a_king_meets_the_clock(stipulation):
    """Few positions are visited, for nearly all the work is within their moves."""
    rules = Condition.parse("RepublicanChess")
    (part,) = problem("Qa3 Qc7 Qg3 Rh1 Sc8 | Qh6 Qe2 Ra7 Rd5", stipulation, rules).parts()
    clock, search = counted(part, 3)
    assert solve_part(part, search, Room(Limits()))[1] is Ending.TIMEOUT
    assert clock.seen[-1][1] < 20
    assert search.work()[0] - clock.seen[-1][0] < WORK_A_TICK


@pytest.mark.parametrize("kind", ["S", "G"])
def test_the_last_plies_count_as_work(kind):
    """To fail, each first move needs one defence tried, and after it every second move."""
    (part,) = problem(CROWD.format(kind, kind), "semi-r=2").parts()
    _, search = counted(part, 10**9)
    start, least = search.enter(part.start), 0
    for move in search.moves(start):
        after = search.play(start, move)
        replies = [search.play(after, reply) for reply in search.moves(after)]
        least += min((len(search.moves(it)) for it in replies), default=0)
    assert not search.attacks(start, 2)
    assert search.work()[0] >= least > 100


@pytest.mark.parametrize(
    "long_one",
    [
        problem("Kf1 Bf6 Pf4 Sd4 Sf5 | Kh2 Pe4 Re3 Sd5 Sh5", "#9"),
        problem("Kg2 Bc4 Pb3 | Kc1 Bd3 Bf6 Pb2 Pe7 Gf4", "h#3"),
        problem("Kg2 Bc4 Pb3 | Kc1 Bd3 Bf6 Pb2 Pe7 Gf4", "exact-h#2.5"),
        problem("Kf1 Bf6 Pf4 Sd4 Sf5 | Kh2 Pe4 Re3 Sd5 Sh5", "exact-#5"),
        problem(
            "Ke1 Qd1 Rh1 Ba1 Bf1 Sb1 Sg1 Pa2 Pc2 Pd2 Pe2 Pg2 Ph2 Pf3 Pb4"
            "| Ke8 Qd8 Ra8 Rh8 Bc8 Bf8 Sb8 Sg8 Pb5 Pa7 Pd7 Pe7 Pf7 Ph7",
            "dia6.0",
        ),
    ],
    ids=lambda it: str(it.stipulation),
)
def test_a_second_thread_works_and_changes_nothing(long_one):
    (part,) = long_one.parts()
    limits = Limits(threads=2, memory=64 << 20)
    search = KernelSearch(part, Clock(None, None), limits)
    found, ending = solve_part(part, search, Room(limits))
    assert ending is Ending.COMPLETE and found.count == solve(long_one).count
    _, helped = search.work()
    assert helped > 0


def test_a_builder_that_only_asks_for_keys_still_meets_the_clock():
    (part,) = problem("Kb1 Sc7 | Ka8 Sb2", "ser-h#3").parts()
    _, search = counted(part, 1)
    start = search.enter(part.start)
    with pytest.raises(Stopped):
        for _ in range(2000):
            search.key(start)
