"""The search's one call back into Python."""

import cython

from andernach.kernel.native import (
    Bits,
    Bool,
    GameRef,
    Int,
    SearchRef,
    TableRef,
    inlined,
    native,
    shared_get,
    shared_set,
)
from andernach.kernel.runtime.table import grow

WORK_A_TICK = cython.declare(Bits, 1 << 15)  # between two looks at the clock: some milliseconds


@inlined
def is_helper(s: SearchRef) -> Bool:
    return s.shares and not s.leads


@native
def look_at_clock(s: SearchRef) -> cython.void:
    """Some milliseconds have passed: see to the table, the clock and Ctrl-C."""
    table: TableRef = s.table
    shared_set(cython.address(table.stores), shared_get(cython.address(table.stores)) + s.stores)
    s.stores = 0
    if is_helper(s):
        s.stopped = shared_get(cython.address(table.cancelled)) >= s.query
        return
    grow(table)
    with cython.gil:
        s.stopped = s.stopped or not cython.cast(object, s.owner).tick()  # type: ignore[attr-defined]


@inlined
def count_work(s: SearchRef, amount: Int) -> cython.void:
    """Every loop over moves calls this, with about one for each move that it makes and judges.

    It may set `s.stopped`. A loop whose rounds are searches themselves must then end.
    """
    s.work += amount
    if s.work >= s.next_tick:
        # The leader waits for a helper to stop, and a helper's look costs next to nothing.
        s.next_tick = s.work + (WORK_A_TICK >> 4 if is_helper(s) else WORK_A_TICK)
        look_at_clock(s)


@inlined
def move_work(g: GameRef) -> Int:
    """What it takes to make and judge one move."""
    return 1 if g.simple else 8


@inlined
def count_cut(g: GameRef, bound: Int) -> cython.void:
    """Where only the game is at hand. It is the first member of its search."""
    s: SearchRef = cython.cast(SearchRef, g)
    s.fired[bound] += 1


@inlined
def count_rule_work(g: GameRef, amount: Int) -> cython.void:
    """For a rule that searches within one move, which the loops over moves know nothing of."""
    count_work(cython.cast(SearchRef, g), amount)


@inlined
def is_void(g: GameRef) -> Bool:
    """Has the search been stopped? Then a rule may give any answer, for none is kept."""
    s: SearchRef = cython.cast(SearchRef, g)
    return s.stopped and s.is_searching


@inlined
def count_node(s: SearchRef) -> cython.void:
    s.nodes += 1
    count_work(s, 8)
