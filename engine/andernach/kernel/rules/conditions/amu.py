"""A mate counts only if exactly one enemy attacked the mating man before his move."""

from typing import Any

import cython

from andernach.kernel.board.state import set_slot
from andernach.kernel.native import (
    EXCHANGES,
    FATES,
    FOLLOWS,
    MATE_COUNTS,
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
    popcount,
)
from andernach.kernel.rules.conditions.borrowed_walks import lent_routes
from andernach.kernel.rules.conditions.game_array_walks import bolero_routes
from andernach.kernel.rules.conditions.square_limits import ends_on_edge
from andernach.kernel.rules.observers import possible_observers
from andernach.kernel.rules.routes import add_walk, set_query
from andernach.kernel.rules.setup import Setup


@inlined
def add_own_routes(asker: HookRef, b: BoardRef, out: Codes, query: RouteQueryRef) -> Codes:
    """`add_heeded_routes`, without the rules that lend a man another's walk."""
    g: GameRef = asker.game
    index: Int
    for index in range(g.hook_count[ROUTES]):
        hook: HookRef = cython.address(g.hooks[ROUTES][index])
        if hook.level > asker.level or hook.routes == lent_routes:
            continue
        if hook.routes != bolero_routes:
            end: Codes = hook.routes(hook, b, out, query)
            if end != cython.NULL:
                return end
    return add_walk(g, b, out, b.on[query.origin], query.origin, query)


@inlined
def suits_edgemovers(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    index: Int
    for index in range(g.hook_count[ROUTE_EXISTS]):
        hook: HookRef = cython.address(g.hooks[ROUTE_EXISTS][index])
        if hook.test == ends_on_edge and not ends_on_edge(hook, b, side, code):
            return False
    return True


@native
def attacks_for_amu(hook: HookRef, b: BoardRef, origin: Int, side: Int, square: Int) -> Bool:
    """By his own walk, and even if a rule other than an edgemover bars that route."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    set_query(cython.address(query), origin, side, 0, bit(square))
    end: Codes = add_own_routes(hook, b, move, cython.address(query))
    while move != end and not suits_edgemovers(hook.game, b, side, move[0]):
        move += 1
    return move != end


@native
def note_attacked_once(hook: HookRef, t: TurnRef) -> Bool:
    g: GameRef = hook.game
    attackers: Bits = 0
    own: Int
    g.asks_of_enemy ^= 1
    for own in range(1 + hook.counts_both_sides):
        men: Bits = possible_observers(g, t.before, t.origin, t.side ^ 1 ^ own)
        while men:
            if attacks_for_amu(hook, t.before, first(men), t.side ^ 1 ^ own, t.origin):
                attackers |= bit(first(men))
            men &= men - 1
    g.asks_of_enemy ^= 1
    set_slot(t.after, hook.slot, popcount(attackers) == 1)
    return True


@native
def was_attacked_once(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return b.slots[hook.slot] != 0


def install_amu(setup: Setup, rule: Any) -> None:
    for phase in (FOLLOWS, EXCHANGES, MATE_COUNTS):
        hook: HookRef = setup.hook(phase, 0)
        hook.step, hook.test = note_attacked_once, was_attacked_once
        hook.slot = setup.slot("mover was attacked once")
    setup.hook(FATES, 0)
