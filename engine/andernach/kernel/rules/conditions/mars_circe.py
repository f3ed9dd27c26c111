"""A man is reborn before he captures, or before he moves. `area` is 1 for the first."""

from typing import Any

import cython

from andernach.kernel.board.men import as_kind, corners_of, man_on, men_of_kind, owner_of
from andernach.kernel.board.move_code import origin_of, route, sort_of
from andernach.kernel.native import (
    CASTLINGS,
    EVERYWHERE,
    EXCHANGE,
    FATES,
    KING,
    LEAVES,
    MAY_CASTLE_FREELY,
    NOWHERE,
    PLAIN,
    REROUTES_ONLY_CAPTURES,
    ROOK,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    HookRef,
    Int,
    RouteQuery,
    RouteQueryRef,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.borrowed_walks import moving_kind, walking_kind
from andernach.kernel.rules.conditions.home_squares import home_square, is_concerned, rebirth_hook
from andernach.kernel.rules.legal_moves import castling_route
from andernach.kernel.rules.routes import (
    add_later_routes,
    add_walk,
    capture_square,
    castling_kings,
    is_castling,
    set_query,
)
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.starts import castles_by_two_journeys


@inlined
def mars_home(hook: HookRef, b: BoardRef, origin: Int, side: Int, kind: Int) -> Int:
    home: Int = home_square(
        hook, as_kind(man_on(b, origin), kind), side, origin, b, route(origin, origin, 0, PLAIN)
    )
    return NOWHERE if home == NOWHERE or (b.on[home] and home != origin) else home


@inlined
def add_mars_half(
    hook: HookRef, b: BoardRef, out: Codes, start: Int, is_reborn: Bool, half: RouteQueryRef
) -> Codes:
    if is_reborn:
        return add_walk(hook.game, b, out, half.lent or b.on[half.origin], start, half)
    return add_later_routes(hook, b, out, half.lent, half)


@native
def mars_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    origin: Int = query.origin
    if not is_concerned(hook, man_on(b, origin)):
        return cython.NULL  # type: ignore[no-any-return]
    kind: Int = query.lent or b.on[origin]
    home: Int = mars_home(hook, b, origin, query.side, kind)
    quiet_start: Int = origin if hook.area else home
    capture_start: Int = home if hook.area else origin
    half = cython.declare(RouteQuery)
    if query.quiet_to and quiet_start != NOWHERE:
        # Only a pawn's double step may end where the man began.
        back: Bool = hook.game.walks[kind].is_pawn and abs((origin >> 3) - (quiet_start >> 3)) > 1
        set_query(
            cython.address(half),
            origin,
            query.side,
            query.quiet_to & ~(0 if back else bit(origin)),
            0,
        )
        half.lent = query.lent
        out = add_mars_half(hook, b, out, quiet_start, not hook.area, cython.address(half))
    if capture_start != NOWHERE:
        set_query(cython.address(half), origin, query.side, 0, query.victims)
        half.own_stepper, half.lent = query.own_stepper, query.lent
        out = add_mars_half(hook, b, out, capture_start, hook.area != 0, cython.address(half))
    return out


@native
def add_mars_castlings(hook: HookRef, b: BoardRef, out: Codes, king: Int) -> Codes:
    kind: Int = hook.game.in_family[KING]
    is_at_home: Bool = mars_home(hook, b, king, b.turn, kind) == 4 + 56 * b.turn
    if not is_at_home or walking_kind(hook.game, b, b.turn, king) != kind:
        return out
    rooks: Bits = men_of_kind(b, hook.game.in_family[ROOK]) & b.side[b.turn]
    rooks &= b.unmoved if hook.area else EVERYWHERE
    while rooks:
        rook: Int = first(rooks)
        corner: Int = rook if hook.area else home_square(hook, man_on(b, rook), b.turn, rook, b, 0)
        spent: Bits = bit(rook) & ~b.unmoved  # in his own corner he is not reborn
        if corner != NOWHERE and bit(corner) & corners_of(b.turn) & ~spent:
            out[0] = castling_route(king, rook, corner)
            out += 1
        rooks &= rooks - 1
    return out


@native
def mars_castlings(hook: HookRef, b: BoardRef, out: Codes, code: Code) -> Codes:
    kings: Bits = castling_kings(hook.game, b) & (b.royal | b.unmoved)
    while kings:
        out = add_mars_castlings(hook, b, out, first(kings))
        kings &= kings - 1
    return out


@native
def mars_start(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    origin: Int = origin_of(code)
    if sort_of(code) >= EXCHANGE or not is_concerned(hook, man_on(b, origin)):
        return NOWHERE
    if is_castling(code):
        return 4 + 56 * side
    if (capture_square(b, code) != NOWHERE) != (hook.area != 0):
        return NOWHERE
    side = owner_of(b, origin, side)
    return mars_home(hook, b, origin, side, moving_kind(hook.game, b, side, code))


@native
def mars_leaves(hook: HookRef, t: TurnRef) -> Bool:
    """It only notes the square for the move's text."""
    if t.log != cython.NULL and not castles_by_two_journeys(t):
        home: Int = mars_start(hook, t.before, t.side, t.code)
        goes_home: Bool = home == t.target and not t.victim
        t.via = t.via if goes_home or home in (NOWHERE, t.origin) else home
    return True


def install_mars_circe(setup: Setup, rule: Any) -> None:
    hook: HookRef = rebirth_hook(setup, ROUTES, rule)
    hook.routes, hook.start, hook.area = mars_routes, mars_start, rule.name == "MarsCirce"
    hook = rebirth_hook(setup, LEAVES, rule)
    hook.step, hook.area = mars_leaves, rule.name == "MarsCirce"
    if rule.name == "AntiMarsCirce" or "MARS_KING_CASTLES_FROM_AFAR" in setup.spec.readings:
        hook = rebirth_hook(setup, CASTLINGS, rule)
        hook.continuations, hook.area = mars_castlings, rule.name == "MarsCirce"
    changes: Int = REROUTES_ONLY_CAPTURES if rule.name == "MarsCirce" else 0
    setup.hook(FATES, changes | (MAY_CASTLE_FREELY if setup.g.hook_count[CASTLINGS] else 0))
