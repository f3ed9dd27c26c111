"""A move puts some men out of action for a turn. Each hook serves the side in its `options`."""

from typing import Any

from andernach.kernel.board.men import kind_of, men_of_kind
from andernach.kernel.board.move_code import sort_of
from andernach.kernel.board.state import set_slot
from andernach.kernel.native import (
    EXCHANGE,
    EXCHANGES,
    FATES,
    FOLLOWS,
    KING,
    LEAVES,
    MAY_ACT,
    NOWHERE,
    Bits,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.setup import Setup


@native
def disparate_leaves(hook: HookRef, t: TurnRef) -> Bool:
    """A victim of the capturer's kind rests at once, should he have a move to make."""
    if t.side != hook.options and t.victim and kind_of(t.victim) == kind_of(t.piece):
        set_slot(t.after, hook.slot, bit(t.capture))
    return True


@native
def disparate_follows(hook: HookRef, t: TurnRef) -> Bool:
    """After a king's move an absent king rests too, on whichever square he is placed."""
    if t.side != hook.options and sort_of(t.code) != EXCHANGE:
        alike: Bits = men_of_kind(t.after, kind_of(t.piece))
        if kind_of(t.piece) == KING and not t.after.royal & t.after.side[hook.options]:
            alike |= ~(t.after.side[0] | t.after.side[1])
        set_slot(t.after, hook.slot, alike)
    return True


@native
def fuddled_follows(hook: HookRef, t: TurnRef) -> Bool:
    if t.side == hook.options:
        rook: Bits = 0 if t.rook == NOWHERE else bit(t.rook)
        set_slot(t.after, hook.slot, rook if t.at == NOWHERE else rook | bit(t.at))
    return True


@native
def is_rested(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return side != hook.options or not b.slots[hook.slot] & bit(code)


def install_resting(setup: Setup, rule: Any) -> None:
    for side, slot in enumerate(rule.slots):
        for phase in (FOLLOWS, EXCHANGES, MAY_ACT):
            hook: HookRef = setup.hook(phase, side)
            hook.test, hook.slot = is_rested, setup.slot(slot.name)
            if rule.name == "Disparate":
                hook.step = disparate_follows
            else:
                hook.step = fuddled_follows
        if rule.name == "Disparate":
            hook = setup.hook(LEAVES, side)
            hook.step, hook.slot = disparate_leaves, setup.slot(slot.name)
    setup.hook(FATES, 0)
