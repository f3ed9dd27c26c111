"""A man who is attacked may go home."""

from typing import Any

import cython

from andernach.kernel.board.men import home_rank, man_on
from andernach.kernel.board.move_code import route, sort_of, target_of
from andernach.kernel.native import (
    EN_PASSANT,
    EVERYWHERE,
    FAIRY,
    KING,
    MAY_ACT,
    NOWHERE,
    PAWN,
    PLAIN,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    ROUTES,
    Bits,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    Hook,
    HookRef,
    Int,
    Man,
    RouteList,
    RouteQuery,
    RouteQueryRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.families import has_family
from andernach.kernel.rules.conditions.home_squares import home_square, rebirth_hook
from andernach.kernel.rules.observers import add_heeded_routes, passes_below
from andernach.kernel.rules.routes import add_later_routes, passes, set_query, walk_attackers
from andernach.kernel.rules.setup import Setup
from andernach.model.registry.levels import HIGHEST_HEEDED
from andernach.model.rule_row import ATTACKS, KINGS, QUIET

FIRST_RANK = cython.declare(Int, 0x42365324)  # its kinds, a digit each, with the a-file lowest


@inlined
def danger_home(hook: HookRef, b: BoardRef, origin: Int, side: Int) -> Bits:
    home: Int = home_square(hook, man_on(b, origin), side, origin, b, 0)
    return 0 if home == NOWHERE else bit(home) & ~bit(origin)


@native
def endangers(
    hook: HookRef, b: BoardRef, attacker: Int, side: Int, square: Int, passing: Bool
) -> Bool:
    """`slot` is the highest level whose rules may void the attack."""
    g: GameRef = hook.game
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    room = cython.declare(Hook)
    asker: HookRef = cython.address(room)
    move: Codes = routes.codes
    asker.game, asker.level = g, hook.level - 1
    set_query(cython.address(query), attacker, side, 0, bit(square))
    end: Codes = add_heeded_routes(asker, b, move, cython.address(query))
    asker.level = hook.slot + 1
    while move != end and not (
        (passing or sort_of(move[0]) != EN_PASSANT)
        and passes(g, ROUTE_EXISTS, b, side, move[0])
        and passes_below(asker, ROUTE_ALLOWED, b, side, move[0])
    ):
        move += 1
    return move != end and passes_below(asker, MAY_ACT, b, side, attacker)


@native
def is_in_danger(hook: HookRef, b: BoardRef, square: Int, side: Int, passing: Bool) -> Bool:
    """An enemy's way home does not count, and en passant only if `passing`."""
    men: Bits = b.side[side ^ 1] & ~bit(square)
    if hook.game.hook_count[ROUTES] == 1 and not passing:
        men &= walk_attackers(hook.game, b, square, side ^ 1, b.side[0] | b.side[1])
        if not (hook.meets_other_levels or hook.game.hook_count[ROUTE_EXISTS]):
            return men != 0
    hook.game.asks_of_enemy ^= 1
    while men and not endangers(hook, b, first(men), side ^ 1, square, passing):
        men &= men - 1
    hook.game.asks_of_enemy ^= 1
    return men != 0


@native
def danger_routes(hook: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    origin: Int = query.origin
    occupied: Bits = b.side[0] | b.side[1]
    wanted: Bits = (query.quiet_to & ~occupied) | (query.victims & occupied)
    home: Bits = danger_home(hook, b, origin, query.side) & wanted
    passing: Bool = b.passant != 0 and query.side != b.turn and home & ~occupied != 0
    if not home or not is_in_danger(hook, b, origin, query.side, passing):
        return cython.NULL  # type: ignore[no-any-return]
    flight: Code = route(origin, first(home), first(home), PLAIN)
    end: Codes = add_later_routes(hook, b, out, query.lent, query)
    while out != end:
        if target_of(out[0]) == first(home) and sort_of(out[0]) == PLAIN:
            return end
        out += 1
    end[0] = flight
    return end + 1


@inlined
def home_ranks(side: Int, pawns: Bool, fairies: Bool) -> Bits:
    """A fairy piece's home is at the far end of the board."""
    second: Bits = cython.cast(Bits, 0xFF) << 8 + 40 * side
    far: Bits = cython.cast(Bits, 0xFFFF) << 48 * (side ^ 1)
    return home_rank(side) | (second if pawns or fairies else 0) | (far if fairies else 0)


@inlined
def possible_homes(g: GameRef, b: BoardRef, side: Int) -> Bits:
    fairies: Bool = has_family(g) or b.kind[FAIRY] & b.side[side] != 0
    return home_ranks(side, b.kind[PAWN] & b.side[side] != 0, fairies)


@native
def danger_rerouted(hook: HookRef, b: BoardRef, side: Int, square: Int) -> Bits:
    """The men with an enemy on their home square."""
    homes: Bits = possible_homes(hook.game, b, side) & (
        b.side[side ^ 1] if square == NOWHERE else bit(square)
    )
    men: Bits = b.side[side] if homes else 0
    if square != NOWHERE and not (hook.options or has_family(hook.game)):
        # Of the orthodox men only one kind is at home there.
        kind: Int = FIRST_RANK >> 4 * (square & 7) & 7 if homes & home_rank(side) else PAWN
        men &= b.kind[kind] | b.kind[FAIRY]
    found: Bits = 0
    while men:
        if danger_home(hook, b, first(men), side) & homes:
            found |= bit(first(men))
        men &= men - 1
    return found


@native
def danger_checks(hook: HookRef, b: BoardRef, side: Int, origin: Int) -> Bits:
    """A man's home depends only on his file and on the shade of his square."""
    king: Int = first(b.royal & b.side[side ^ 1])
    if not possible_homes(hook.game, b, side) & bit(king):
        return 0
    man: Man = man_on(b, origin)
    on_one_shade: Int = home_square(hook, man, side, king, b, 0)
    if king in (on_one_shade, home_square(hook, man, side, king ^ 8, b, 0)):
        return EVERYWHERE
    return EVERYWHERE if danger_rerouted(hook, b, side, king) else 0


def install_danger_circe(setup: Setup, rule: Any) -> None:
    hook: HookRef = rebirth_hook(setup, ROUTES, rule)
    hook.routes, hook.squares, hook.checks = danger_routes, danger_rerouted, danger_checks
    hook.slot = HIGHEST_HEEDED[rule.name]
    if setup.others_give(ATTACKS | QUIET | KINGS):
        for place in range(128):
            homes: Bits = home_ranks(place >> 6 ^ 1, True, len(setup.spec.numbers) > KING)
            setup.grant_steps(place >> 6, place & 63, ~homes)
