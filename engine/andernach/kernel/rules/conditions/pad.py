"""A man's second capture is his last, or is not allowed."""

from typing import Any

from andernach.kernel.board.men import is_royal, man_on
from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    FATES,
    FOLLOWS,
    MAY_REMOVE,
    NOWHERE,
    ROUTE_ALLOWED,
    Bits,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    Man,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.routes import capture_square
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import mover_of, put, remove_mover


@native
def note_capturer(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if it holds for royal men too."""
    man: Man = mover_of(t)
    if t.victim and man & hook.mark:
        remove_mover(t)
    elif t.victim and man and (hook.options or not (is_royal(man) or is_royal(t.piece))):
        unmoved: Bits = t.after.unmoved
        put(t, t.at, man | hook.mark)
        t.after.unmoved = unmoved
    return True


@native
def pad_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 0 under Strict."""
    if capture_square(b, code) == NOWHERE or not man_on(b, origin_of(code)) & hook.mark:
        return True
    return hook.options and not b.royal & bit(origin_of(code))


def install_pad(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(FOLLOWS, "RexInclusive" in rule.options)
    hook.step, hook.mark = note_capturer, 1 << setup.man_slot("has captured")
    hook = setup.hook(ROUTE_ALLOWED, "Strict" not in rule.options)
    hook.test, hook.mark = pad_allows, 1 << setup.man_slot("has captured")
    hook.forbids_by_result = True
    setup.hook(FATES, MAY_REMOVE)
