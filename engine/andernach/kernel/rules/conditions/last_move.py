"""A side must follow the last move, or copy it."""

from typing import Any

from andernach.kernel.board.move_code import (
    files_moved,
    journey_of,
    ranks_moved,
    sort_of,
    target_of,
)
from andernach.kernel.board.state import set_slot
from andernach.kernel.native import (
    EXCHANGE,
    EXCHANGES,
    FATES,
    FOLLOWS,
    MERIT,
    PASS,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    TurnRef,
    native,
)
from andernach.kernel.rules.conditions.merit import bound_side
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.starts import start_of_turn


@native
def remember_journey(hook: HookRef, t: TurnRef) -> Bool:
    """Above the journey stands the square from which its walk began.

    An exchange has no direction to copy.
    """
    journey: Code = 65 * t.origin if sort_of(t.code) == EXCHANGE else journey_of(t.code)
    set_slot(t.after, hook.slot, 4096 + journey + (start_of_turn(t) << 13))
    return True


@native
def answers_last_move(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`mark` is 1 to copy the move, -1 to copy it backwards, and 0 to follow it."""
    previous: Code = b.slots[hook.slot]
    if side != hook.options or not previous or sort_of(code) == PASS:
        return 0
    if not hook.mark:
        return target_of(code) == previous >> 13
    same_files: Bool = files_moved(code) == hook.mark * files_moved(previous)
    return same_files and ranks_moved(code) == hook.mark * ranks_moved(previous)


def install_last_move(setup: Setup, rule: Any) -> None:
    for phase in (FOLLOWS, EXCHANGES):
        hook: HookRef = setup.hook(phase, 0)
        hook.step, hook.slot = remember_journey, setup.slot("last journey")
    hook = setup.hook(MERIT, bound_side(setup, rule))
    hook.test, hook.slot = answers_last_move, setup.slot("last journey")
    hook.mark = {"SynchronMover": 1, "AntiSynchronMover": -1}.get(rule.name[5:], 0)
    setup.hook(FATES, 0)
