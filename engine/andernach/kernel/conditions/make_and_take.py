"""A capturer begins with a move of his victim."""

from typing import Any

import cython

from andernach.kernel.game_setup import *
from andernach.kernel.geometry import *
from andernach.kernel.men import *
from andernach.kernel.native import *
from andernach.kernel.routes import *
from andernach.kernel.turn import *


@native
def add_takes(
    g: GameRef, b: BoardRef, out: Codes, wish: WishRef, kind: Int, victims: Bits
) -> Codes:
    """The captures of `victims`, who are all of one `kind`."""
    makes = cython.declare(RouteList)
    half = cython.declare(Wish)
    w: WalkRef = walk_of(g, b.on[wish.origin])
    starts: Bits = 0
    rest: Bits = victims
    while rest:
        starts |= w.sources[wish.side & w.sided][first(rest)]
        rest &= rest - 1
    set_wish(
        cython.address(half), wish.origin, wish.side ^ 1, EVERYWHERE if b.passant else starts, 0
    )
    move: Codes = makes.codes
    end: Codes = add_walk(g, b, move, kind, wish.origin, cython.address(half))
    set_wish(cython.address(half), wish.origin, wish.side, 0, victims)
    half.own_stepper = wish.own_stepper and b.on[stepper_of(b)] == kind
    while move != end:
        found: Codes = out
        out = add_walk(g, b, out, b.on[wish.origin], move[0] >> 6 & 63, cython.address(half))
        while found != out and sort_of(found[0]) == PLAIN:  # another path is the same move
            half.victims &= ~bit(found[0] >> 6 & 63)
            found += 1
        move += 1
    return out


@native
def add_castled_takes(g: GameRef, b: BoardRef, out: Codes, wish: WishRef) -> Codes:
    """Castling is a move of the king too: a man on the king's home may make it with his rook."""
    castled = cython.declare(Board)
    half = cython.declare(Wish)
    home: Int = 60 - 56 * wish.side
    rooks: Bits = b.unmoved & corners_of(wish.side ^ 1) if wish.origin == home else 0
    set_wish(cython.address(half), home, wish.side, 0, wish.victims & b.kind[KING])
    while rooks:
        corner: Int = first(rooks)
        way: Int = 1 if corner > home else -1
        rooks &= rooks - 1
        if not G.between[home][corner] & (b.side[0] | b.side[1]):
            castled = b[0]
            toggle_man(cython.address(castled), corner, man_on(b, corner))
            toggle_man(cython.address(castled), home + way, man_on(b, corner))
            out = add_walk(
                g, cython.address(castled), out, b.on[home], home + 2 * way, cython.address(half)
            )
    return out


@native
def make_and_take_routes(hook: HookRef, b: BoardRef, out: Codes, wish: WishRef) -> Codes:
    quiet = cython.declare(Wish)
    if wish.quiet_to:
        set_wish(cython.address(quiet), wish.origin, wish.side, wish.quiet_to, 0)
        out = add_walk(hook.game, b, out, b.on[wish.origin], wish.origin, cython.address(quiet))
    victims: Bits = wish.victims & (b.side[0] | b.side[1]) & ~bit(wish.origin)
    if wish.own_stepper and b.passant and not victims & men_of_kind(b, b.on[stepper_of(b)]):
        out = add_takes(hook.game, b, out, wish, b.on[stepper_of(b)], 0)
    while victims:
        kind: Int = b.on[first(victims)]
        alike: Bits = victims & men_of_kind(b, kind)
        out = add_takes(hook.game, b, out, wish, kind, alike)
        victims ^= alike
    return add_castled_takes(hook.game, b, out, wish)


def install_make_and_take(setup: Setup, rule: Any) -> None:
    setup.hook(ROUTES, 0).routes = make_and_take_routes
