"""Beside his usual moves, a man has those that he would have on another, empty square.

`area` holds the centre under Plus chess. It is empty under Phantom chess.
"""

from typing import Any

import cython

from andernach.kernel.board.men import as_kind, man_on, owner_of
from andernach.kernel.board.move_code import origin_of, route, sort_of
from andernach.kernel.board.state import closed_squares
from andernach.kernel.native import (
    EVERYWHERE,
    EXCHANGE,
    FATES,
    LEAVES,
    NOWHERE,
    PLAIN,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    HookRef,
    Int,
    Man,
    RouteQuery,
    RouteQueryRef,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.borrowed_walks import moving_kind
from andernach.kernel.rules.conditions.home_squares import home_square, is_concerned, rebirth_hook
from andernach.kernel.rules.routes import (
    add_other_walk,
    add_walk,
    capture_square,
    is_castling,
    set_query,
    walk_has_route,
)
from andernach.kernel.rules.setup import Setup, squares_as_bits
from andernach.kernel.rules.turn import chosen_square


@inlined
def other_starts_of(hook: HookRef, b: BoardRef, origin: Int, side: Int, kind: Int) -> Bits:
    free: Bits = ~(b.side[0] | b.side[1] | closed_squares(b))
    if hook.area:
        return hook.area & free if hook.area & bit(origin) else 0
    man: Man = man_on(b, origin)
    home: Int = home_square(
        hook, as_kind(man, kind), side, origin, b, route(origin, origin, 0, PLAIN)
    )
    return bit(home) & free if home != NOWHERE and is_concerned(hook, man) else 0


@native
def routes_from_other_starts(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    origin: Int = query.origin
    kind: Int = query.lent or b.on[origin]
    starts: Bits = other_starts_of(hook, b, origin, query.side, kind)
    end: Codes = add_walk(hook.game, b, out, kind, origin, query)
    further = cython.declare(RouteQuery)
    quiet_to: Bits = 0 if hook.area else query.quiet_to & ~bit(origin)
    set_query(cython.address(further), origin, query.side, quiet_to, query.victims)
    further.own_stepper = query.own_stepper
    while starts:
        end = add_other_walk(hook.game, b, out, end, kind, first(starts), cython.address(further))
        starts &= starts - 1
    return end


@native
def men_with_other_starts(hook: HookRef, b: BoardRef, side: Int, square: Int) -> Bits:
    return hook.area if hook.area else EVERYWHERE


@native
def needed_starts(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Bits:
    """The other squares from which he has this move, if he lacks it from his own."""
    origin: Int = origin_of(code)
    if sort_of(code) >= EXCHANGE or is_castling(code):
        return 0
    if hook.area and capture_square(b, code) == NOWHERE:  # Plus chess adds only captures
        return 0
    side = owner_of(b, origin, side)
    kind: Int = moving_kind(hook.game, b, side, code)
    rest: Bits = other_starts_of(hook, b, origin, side, kind)
    if not rest or walk_has_route(hook.game, b, kind, origin, side, code):
        return 0
    starts: Bits = 0
    while rest:
        if walk_has_route(hook.game, b, kind, first(rest), side, code):
            starts |= bit(first(rest))
        rest &= rest - 1
    return starts


@native
def phantom_start(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    starts: Bits = needed_starts(hook, b, side, code)
    return first(starts) if starts else NOWHERE


@native
def choose_start(hook: HookRef, t: TurnRef) -> Bool:
    """The start is part of the move's text, and so two starts make two moves."""
    if (hook.area or t.log != cython.NULL) and t.rook == NOWHERE:
        starts: Bits = needed_starts(hook, t.before, t.side, t.code)
        if starts:
            t.via = chosen_square(t, starts, False)
    return True


def install_other_starts(setup: Setup, rule: Any) -> None:
    centre: Bits = squares_as_bits((27, 28, 35, 36) if rule.name == "PlusChess" else ())
    hook: HookRef = rebirth_hook(setup, ROUTES, rule)
    hook.routes, hook.squares, hook.area = routes_from_other_starts, men_with_other_starts, centre
    if not centre:
        hook.start = phantom_start
    hook = rebirth_hook(setup, LEAVES, rule)
    hook.step, hook.area = choose_start, centre
    setup.hook(FATES, 0)
