"""Imitators copy every move, step by step, and a move that one of them cannot copy is none."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.move_code import origin_of, sort_of, target_of, third_of
from andernach.kernel.board.state import closed_squares, set_slot
from andernach.kernel.native import (
    ARRIVES,
    CROSSING,
    EN_PASSANT,
    EXCHANGE,
    EXCHANGES,
    KING,
    LEAVES,
    NOWHERE,
    OTHER_PROMOTION,
    PASSES,
    PLAIN,
    RESULT_LEGAL,
    ROUTE_EXISTS,
    Bits,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    LegRef,
    TurnRef,
    WalkRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.routes import capture_square, is_castling, is_open, walk_of
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import become_marker, move_markers


@inlined
def imitators_moved(imitators: Bits, squares: Int) -> Bits:
    return imitators << squares if squares >= 0 else imitators >> -squares


@inlined
def imitators_keep_to(imitators: Bits, origin: Int, path: Bits, allowed: Bits) -> Bool:
    """Is each imitator on an `allowed` square whenever the man from `origin` is on `path`?"""
    while path:
        files: Int = (first(path) & 7) - (origin & 7)
        ranks: Int = (first(path) >> 3) - (origin >> 3)
        rest: Bits = imitators
        while rest:
            file: Int = (first(rest) & 7) + files
            rank: Int = (first(rest) >> 3) + ranks
            if (file | rank) & ~7 or not allowed & bit(8 * rank + file):
                return False
            rest &= rest - 1
        path &= path - 1
    return True


@inlined
def imitators_slide(imitators: Bits, origin: Int, target: Int, vacant: Bits) -> Bool:
    return imitators_keep_to(imitators, origin, G.between[origin][target] | bit(target), vacant)


@inlined
def imitators_castle(imitators: Bits, code: Code, vacant: Bits) -> Bool:
    """They copy the king, and then the rook."""
    king: Int = origin_of(code)
    target: Int = target_of(code)
    rook: Int = third_of(code)
    return imitators_slide(imitators, king, target, vacant) and imitators_slide(
        imitators_moved(imitators, target - king),
        rook,
        (king + target) >> 1,
        (vacant | bit(rook)) & ~bit(target),
    )


@native
def imitators_follow(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """The mover is not in their way, but may be their hurdle."""
    imitators: Bits = b.slots[hook.slot]
    origin: Int = origin_of(code)
    target: Int = target_of(code)
    occupied: Bits = b.side[0] | b.side[1]
    vacant: Bits = ~(occupied | closed_squares(b)) | bit(origin)
    if is_castling(code):
        return imitators_castle(imitators, code, vacant)
    if not imitators_keep_to(imitators, origin, bit(target), vacant):
        return False
    w: WalkRef = walk_of(hook.game, b.on[origin])
    if w.leaps[origin] & bit(target) or sort_of(code) == EXCHANGE:
        return True
    if sort_of(code) == EN_PASSANT or b.on[origin] == KING:  # they leap with him, on any walk
        return True
    side = side if b.side[side] & bit(origin) else side ^ 1
    slides: Bool = w.slides[origin] & bit(target) != 0
    slides = slides and not G.between[origin][target] & ~vacant
    if slides and imitators_slide(imitators, origin, target, vacant):
        return True
    named: Bits = bit(third_of(code)) if sort_of(code) == PLAIN and third_of(code) != target else 0
    number: Int
    for number in range(w.starts[side & w.sided][origin], w.starts[side & w.sided][origin + 1]):
        leg: LegRef = cython.address(w.legs[number])
        if (
            leg.target == target
            and (leg.moves if capture_square(b, code) == NOWHERE else leg.captures)
            and is_open(leg, occupied, closed_squares(b))
            and leg.full & named == named
            and imitators_keep_to(imitators, origin, leg.path & ~leg.full, vacant)
            and imitators_keep_to(imitators, origin, leg.full, occupied)
        ):
            return True
    return False


@native
def imitators_cross(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    set_slot(b, hook.slot, imitators_moved(b.slots[hook.slot], target_of(code) - origin_of(code)))
    return True


@native
def imitators_leave(hook: HookRef, t: TurnRef) -> Bool:
    squares: Int = t.target - t.origin + (0 if t.rook == NOWHERE else t.rook - third_of(t.code))
    move_markers(t, hook.slot, imitators_moved(t.after.slots[hook.slot], squares))
    return True


@native
def imitators_stay(hook: HookRef, t: TurnRef) -> Bool:
    move_markers(t, hook.slot, t.after.slots[hook.slot])
    return True


@native
def promote_to_imitator(hook: HookRef, t: TurnRef) -> Bool:
    become_marker(t, t.subject, hook.slot)
    return True


@native
def capturer_is_no_imitator(hook: HookRef, t: TurnRef) -> Bool:
    """Under Anti-Circe he could not be reborn."""
    return not (t.victim and t.after.slots[hook.slot] & bit(t.target))


@native
def imitators_stand_alone(hook: HookRef, t: TurnRef) -> Bool:
    return not t.after.slots[hook.slot] & (t.after.side[0] | t.after.side[1])


@cython.cfunc
def imitator_hook(setup: Setup, phase: Int) -> HookRef:
    hook: HookRef = setup.hook(phase, 0)
    hook.slot = setup.slot("imitators")
    return hook


def install_imitator(setup: Setup, rule: Any) -> None:
    names = [other.name for other in setup.spec.rules]
    imitator_hook(setup, ROUTE_EXISTS).test = imitators_follow
    imitator_hook(setup, CROSSING).test = imitators_cross
    imitator_hook(setup, LEAVES).step = imitators_leave
    imitator_hook(setup, PASSES).step = imitators_stay
    imitator_hook(setup, EXCHANGES).step = imitators_stay
    imitator_hook(setup, RESULT_LEGAL).step = imitators_stand_alone
    if "AntiCirce" in names:
        imitator_hook(setup, ARRIVES).step = capturer_is_no_imitator
    if "NoIProm" not in names:
        imitator_hook(setup, OTHER_PROMOTION).step = promote_to_imitator
