"""Whom a man may take."""

from typing import Any

import cython

from andernach.kernel.board.men import colour_of, is_royal, owner_of
from andernach.kernel.board.move_code import origin_of, sort_of
from andernach.kernel.native import (
    EN_PASSANT,
    FATES,
    FURTHER_MOVES,
    MAY_PLACE,
    NOWHERE,
    RESULT_LEGAL,
    ROUTE_ALLOWED,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    RouteList,
    RouteQuery,
    TurnRef,
    bit,
    first,
    native,
    popcount,
)
from andernach.kernel.rules.conditions.partial_paralysis import escapes_partial_paralysis
from andernach.kernel.rules.routes import add_routes, capture_square, set_query
from andernach.kernel.rules.setup import Setup


@native
def is_partly_paralysed(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """Partial paralysis takes an attack away before it is counted."""
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED]):
        hook: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if hook.test == escapes_partial_paralysis:
            return not hook.test(hook, b, side, code)
    return False


@native
def has_right_targets(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if he must attack several enemies, and 0 if he must not.

    With `mark`, a man who checks his own king is judged as one of the other side.
    """
    if capture_square(b, code) == NOWHERE:
        return True
    side = owner_of(b, origin_of(code), side)
    if hook.mark and b.royal & b.side[side] & bit(capture_square(b, code)):
        side ^= 1
    enemies: Bits = b.side[side ^ 1] & ~bit(origin_of(code))
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    set_query(cython.address(query), origin_of(code), side, 0, enemies)
    end: Codes = add_routes(hook.game, b, move, cython.address(query))
    victims: Bits = 0
    while move != end:
        if not is_partly_paralysed(hook.game, b, side, move[0]):
            victims |= bit(capture_square(b, move[0]))
        move += 1
    return (popcount(victims) > 1) == hook.options


@native
def add_own_captures(hook: HookRef, b: BoardRef, out: Codes, code: Code) -> Codes:
    """With `options`, that of the king too: it is illegal, but a rival of other moves."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    limit: Codes = out + cython.sizeof(RouteList) // cython.sizeof(Code)
    victims: Bits = b.side[b.turn] & ~b.side[b.turn ^ 1] & ~(0 if hook.options else b.royal)
    men: Bits = b.side[b.turn]
    while men:
        set_query(cython.address(query), first(men), b.turn, 0, victims & ~bit(first(men)))
        move: Codes = routes.codes
        end: Codes = add_routes(hook.game, b, move, cython.address(query))
        if end - move > limit - out:
            hook.game.overflowed = True
            return out
        while move != end:
            out[0] = move[0]
            out += sort_of(move[0]) != EN_PASSANT
            move += 1
        men &= men - 1
    return out


@native
def own_king_is_not_taken(hook: HookRef, t: TurnRef) -> Bool:
    return not (t.victim and is_royal(t.victim) and colour_of(t.victim) == t.side)


def install_targets(setup: Setup, rule: Any) -> None:
    if rule.name == "Bicaptures":
        has_rivals = setup.spec.counts_illegal_results
        setup.hook(FURTHER_MOVES, has_rivals).continuations = add_own_captures
        if has_rivals:
            setup.hook(RESULT_LEGAL, 0).step = own_king_is_not_taken
        setup.hook(FATES, MAY_PLACE)
    else:
        hook: HookRef = setup.hook(ROUTE_ALLOWED, "Inverse" in rule.options)
        hook.test = has_right_targets
        hook.mark = "Bicolores" in [it.name for it in setup.spec.rules]
