"""Who has given check, for the rules under which a check changes colours."""

import cython

from andernach.kernel.board.men import man_on, toggle_man
from andernach.kernel.board.state import copy_position
from andernach.kernel.native import (
    CHECK,
    MAY_ACT,
    ROUTE_ALLOWED,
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
    RouteList,
    RouteQuery,
    RouteQueryRef,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.check import (
    DEEPEST_CHECK,
    endangered,
    in_check_in_general,
    kills,
    threatens,
)
from andernach.kernel.rules.routes import add_routes, add_walk, passes, set_query


@inlined
def before_swap(t: TurnRef, room: BoardRef) -> BoardRef:
    """`t.after`, or a copy in `room` with the kings who have changed places changed back."""
    b: BoardRef = t.after
    old: Bits = t.before.royal & t.before.side[t.side ^ 1]
    new: Bits = b.royal & b.side[t.side ^ 1]
    taken_over: Bits = old & ~new & b.royal
    if not (taken_over and new & ~old):
        return b
    one: Int = first(taken_over)
    other: Int = first(new & ~old)
    copy_position(t.game, room, b)
    toggle_man(room, one, man_on(b, one))
    toggle_man(room, other, man_on(b, other))
    toggle_man(room, one, man_on(b, other))
    toggle_man(room, other, man_on(b, one))
    return room


@inlined
def all_bear_on_checkers(g: GameRef, phase: Int) -> Bool:
    index: Int
    for index in range(g.hook_count[phase]):
        hook: HookRef = cython.address(g.hooks[phase][index])
        if not hook.bears_on_checkers:
            return False
    return True


@inlined
def add_direct_routes(g: GameRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    if all_bear_on_checkers(g, ROUTES):
        return add_routes(g, b, out, query)
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        if hook.bears_on_checkers:
            end: Codes = hook.routes(hook, b, out, query)
            if end != cython.NULL:
                return end
    return add_walk(g, b, out, b.on[query.origin], query.origin, query)


@native
def add_direct_attacks(
    g: GameRef, b: BoardRef, out: Codes, origin: Int, side: Int, victims: Bits
) -> Codes:
    """The routes by which a man attacks or guards: see `bears_on_checkers` in the levels."""
    query = cython.declare(RouteQuery)
    move: Codes = out
    set_query(cython.address(query), origin, side, 0, victims)
    end: Codes = add_direct_routes(g, b, out, cython.address(query))
    while move != end:
        out[0] = move[0]
        out += passes(g, ROUTE_EXISTS, b, side, move[0])
        move += 1
    return out


@inlined
def passes_as_checker(g: GameRef, phase: Int, b: BoardRef, side: Int, code: Code) -> Bool:
    """`passes`, by the rules that bear on checkers."""
    index: Int
    for index in range(g.hook_count[phase]):
        hook: HookRef = cython.address(g.hooks[phase][index])
        if hook.bears_on_checkers and not hook.test(hook, b, side, code):
            return False
    return True


@native
def attacks_king_directly(g: GameRef, b: BoardRef, square: Int, side: Int) -> Bool:
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    kings: Bits = b.royal & b.side[side ^ 1] & ~bit(square)
    end: Codes = add_direct_attacks(g, b, move, square, side, kings)
    if move == end or not passes_as_checker(g, MAY_ACT, b, side, square):
        return False
    if g.nested_checks and (g.undecidable or g.nested_checks == DEEPEST_CHECK):  # as in `threatens`
        g.undecidable = True
        return False
    g.nested_checks += 1
    while move != end and not (
        passes_as_checker(g, ROUTE_ALLOWED, b, side, move[0])
        and (not g.plays_out_checks or kills(g, b, side, move[0]))
    ):
        move += 1
    g.nested_checks -= 1
    return move != end


@inlined
def is_checker(g: GameRef, b: BoardRef, square: Int, side: Int) -> Bool:
    """Does this man attack the enemy king, and is that king in check?"""
    if not b.side[side] & bit(square):
        return False
    if not (all_bear_on_checkers(g, ROUTES) and all_bear_on_checkers(g, MAY_ACT)):
        return attacks_king_directly(g, b, square, side) and in_check_in_general(g, b, side ^ 1)
    if not threatens(g, b, square, side, endangered(g, b, side ^ 1) & ~bit(square)):
        return (
            not all_bear_on_checkers(g, ROUTE_ALLOWED)
            and attacks_king_directly(g, b, square, side)
            and in_check_in_general(g, b, side ^ 1)
        )
    return not g.hook_count[CHECK] or in_check_in_general(g, b, side ^ 1)
