"""In place of a move, a man may change places with an enemy of the kind that he moves as."""

from typing import Any

import cython

from andernach.kernel.board.men import men_of_kind
from andernach.kernel.board.move_code import route
from andernach.kernel.board.state import set_slot
from andernach.kernel.native import (
    CHANGES_TWO_SQUARES,
    EXCHANGE,
    EXCHANGES,
    FATES,
    FURTHER_MOVES,
    MAY_RECOLOUR,
    MAY_TRANSFORM,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    RouteList,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.setup import Setup


@inlined
def like_men(g: GameRef, b: BoardRef, origin: Int) -> Bits:
    """Those of the kinds that a man moves as."""
    lenders: Bits = 0
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        if not lenders and hook.lenders != cython.NULL:
            lenders = hook.lenders(hook, b, b.turn, origin)
        elif not lenders and hook.alike != cython.NULL:
            alike: Bits = hook.alike(hook, b, b.turn, origin)
            if alike:
                return alike
    if not lenders:
        return men_of_kind(b, b.on[origin])
    found: Bits = 0
    while lenders:
        found |= men_of_kind(b, b.on[first(lenders)])
        lenders &= lenders - 1
    return found


@inlined
def moving_as(b: BoardRef, lenders: Bits) -> Bits:
    """The men who have the walk of one of `lenders` under Point Reflection."""
    found: Bits = 0
    while lenders:
        square: Int = first(lenders)
        found |= bit(63 - square if b.on[63 - square] else square)
        lenders &= lenders - 1
    return found


@native
def add_exchanges(hook: HookRef, b: BoardRef, out: Codes, code: Code) -> Codes:
    """`options` says that the kings are exempt, and `mark` that opposite men swap their walks."""
    end: Codes = out + cython.sizeof(RouteList) // cython.sizeof(Code)
    rested: Bits = ~b.slots[hook.slot]
    men: Bits = b.side[b.turn] & rested & ~(b.royal if hook.options else 0)
    while men:
        origin: Int = first(men)
        men &= men - 1
        alike: Bits = like_men(hook.game, b, origin)
        if hook.mark:
            alike = moving_as(b, alike)
        partners: Bits = alike & b.side[b.turn ^ 1] & rested & ~bit(origin)
        while partners:
            if out == end:
                hook.game.overflowed = True
                return out
            out[0] = route(origin, first(partners), first(partners), EXCHANGE)
            out += 1
            partners &= partners - 1
    return out


@native
def remember_exchanged(hook: HookRef, t: TurnRef) -> Bool:
    set_slot(t.after, hook.slot, bit(t.origin) | bit(t.target))
    return True


def install_messigny(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(FURTHER_MOVES, "RexExclusive" in rule.options)
    hook.continuations, hook.slot = add_exchanges, setup.slot("exchanged")
    hook.mark = "PointReflection" in [it.name for it in setup.spec.rules]
    hook = setup.hook(EXCHANGES, 0)
    hook.step, hook.slot = remember_exchanged, setup.slot("exchanged")
    # Like men who change places might as well have changed colour. Other rules may lend kinds.
    changes: Int = MAY_RECOLOUR | (MAY_TRANSFORM if len(setup.spec.rules) > 1 else 0)
    setup.hook(FATES, changes | CHANGES_TWO_SQUARES)
