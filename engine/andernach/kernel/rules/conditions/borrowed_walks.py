"""A man moves as another man does, who stands on a certain square, in place of his own way."""

from typing import Any

import cython

from andernach.kernel.board.men import men_of_kind
from andernach.kernel.board.move_code import origin_of, third_of
from andernach.kernel.board.state import closed_squares
from andernach.kernel.native import (
    EVERYWHERE,
    KING,
    ROOK,
    ROUTE_EXISTS,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    RouteQueryRef,
    WalkRef,
    bit,
    first,
    inlined,
    last,
    native,
)
from andernach.kernel.rules.routes import add_later_routes, is_castling, walk_of, without_repeats
from andernach.kernel.rules.setup import Setup

# Where the lender stands. It is the hook's `options`.
LENDER_AHEAD = cython.declare(Int, 0)
LENDER_BEHIND = cython.declare(Int, 1)
LENDER_BESIDE = cython.declare(Int, 2)
LENDER_OPPOSITE = cython.declare(Int, 3)


@inlined
def neighbours_of(men: Bits, place: Int, side: Int) -> Bits:
    """The squares ahead of, behind or beside `men`, as `side` sees them."""
    a_file: Bits = cython.cast(Bits, 0x0101010101010101)
    if place == LENDER_BESIDE:
        return (men & ~a_file) >> 1 | (men << 1 & ~a_file)
    return men >> 8 if place ^ side else men << 8


@inlined
def lenders_of(hook: HookRef, b: BoardRef, origin: Int, side: Int) -> Bits:
    """`area` is 1 if they are enemies. `mark` has 1 if no king lends, and 2 if none borrows."""
    if hook.options == LENDER_OPPOSITE:
        return (b.side[0] | b.side[1]) & bit(origin ^ 63)
    if hook.mark & 2 and b.royal & bit(origin):
        return 0
    men: Bits = b.side[side ^ hook.area] & ~(b.royal if hook.mark & 1 else 0)
    return men & neighbours_of(bit(origin), hook.options, side)


@native
def lent_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    if hook.options == LENDER_OPPOSITE and closed_squares(b) & bit(query.origin ^ 63):
        return out  # a hole has no moves to lend
    men: Bits = lenders_of(hook, b, query.origin, query.side)
    if not men:
        return cython.NULL  # type: ignore[no-any-return]
    end: Codes = add_later_routes(hook, b, out, b.on[first(men)], query)
    if men & (men - 1):
        return without_repeats(b, out, end, add_later_routes(hook, b, end, b.on[last(men)], query))
    return end


@native
def lending_men(hook: HookRef, b: BoardRef, side: Int, square: Int) -> Bits:
    return lenders_of(hook, b, square, side)


@native
def walking_kind(g: GameRef, b: BoardRef, side: Int, square: Int) -> Int:
    """The kind as which a man moves. Not for Cheek to Cheek, where he may have two."""
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        men: Bits = 0 if hook.lenders == cython.NULL else hook.lenders(hook, b, side, square)
        if men:
            return b.on[first(men)]
    return b.on[square]


@native
def moving_kind(g: GameRef, b: BoardRef, side: Int, code: Code) -> Int:
    """The kind as which a man makes this move. A hook's `kind` gives one for it alone, or 0."""
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        kind: Int = 0 if hook.kind == cython.NULL else hook.kind(hook, b, side, code)
        if kind:
            return kind
    return walking_kind(g, b, side, origin_of(code))


@native
def borrowing_men(hook: HookRef, b: BoardRef, side: Int, square: Int) -> Bits:
    if hook.options != LENDER_OPPOSITE:
        return neighbours_of(b.side[side ^ hook.area], hook.options, side ^ 1)
    found: Bits = 0
    lending: Bits = b.side[0] | b.side[1] | closed_squares(b)
    men: Bits = b.side[side]
    while men:
        found |= bit(first(men)) if lending & bit(first(men) ^ 63) else 0
        men &= men - 1
    return found


@inlined
def borrowers_from(hook: HookRef, lender: Int, side: Int) -> Bits:
    """The squares on which a man of `side` would borrow from a man on `lender`."""
    if hook.options == LENDER_OPPOSITE:
        return bit(lender ^ 63)
    return neighbours_of(bit(lender), hook.options, side ^ 1)


@native
def borrowed_checks(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    """The mover comes to borrow, or comes to lend, or a borrower has the king in sight already."""
    king: Int = first(b.royal & b.side[side ^ 1])
    is_opposite: Bool = hook.options == LENDER_OPPOSITE
    men: Bits = b.side[0] | b.side[1] if is_opposite else b.side[side ^ hook.area]
    found: Bits = 0
    while men:
        w: WalkRef = walk_of(hook.game, b.on[first(men)])
        found |= borrowers_from(hook, first(men), side) & w.sources[side & w.sided][king]
        men &= men - 1
    if found & b.side[side]:
        return EVERYWHERE
    w = walk_of(hook.game, b.on[origin])
    men = b.side[side] & w.sources[side & w.sided][king] & ~bit(origin)
    while men:
        found |= (
            bit(first(men) ^ 63)
            if is_opposite
            else neighbours_of(bit(first(men)), hook.options, side)
        )
        men &= men - 1
    return found


@native
def castles_by_own_walks(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    if not is_castling(code):
        return True
    if hook.options == LENDER_OPPOSITE and b.on[third_of(code) ^ 63] not in (0, ROOK):
        return False
    men: Bits = lenders_of(hook, b, origin_of(code), side)
    return not men or men & (b.kind[KING] | men_of_kind(b, hook.game.in_family[KING])) != 0


def install_borrowed_walks(setup: Setup, rule: Any) -> None:
    place, from_enemy = {
        "AnnanChess": (LENDER_BEHIND, False),
        "NannaChess": (LENDER_AHEAD, False),
        "FaceToFace": (LENDER_AHEAD, True),
        "BackToBack": (LENDER_BEHIND, True),
        "CheekToCheek": (LENDER_BESIDE, True),
        "PointReflection": (LENDER_OPPOSITE, False),
    }[rule.name]
    exempt = sum([{"TypeB": 1, "TypeC": 2, "TypeD": 3}.get(it, 0) for it in rule.options])
    hook: HookRef = setup.hook(ROUTES, place)
    hook.routes, hook.squares, hook.lenders = lent_routes, borrowing_men, lending_men
    hook.checks, hook.area, hook.mark = borrowed_checks, from_enemy, exempt
    if rule.name != "AnnanChess":  # nobody stands behind a king at home
        hook = setup.hook(ROUTE_EXISTS, place)
        hook.test, hook.area, hook.mark = castles_by_own_walks, from_enemy, exempt
