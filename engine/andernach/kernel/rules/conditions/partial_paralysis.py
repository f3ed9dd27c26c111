"""A man who is attacked loses the moves that his attacker would have in his place."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import owner_of
from andernach.kernel.board.move_code import origin_of, sort_of, target_of
from andernach.kernel.native import (
    CONTINUATIONS,
    EN_PASSANT,
    EVERYWHERE,
    NOWHERE,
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
    bit,
    first,
    native,
)
from andernach.kernel.rules.observers import has_observer_as, observers_of
from andernach.kernel.rules.routes import add_walk, capture_square, set_query, stepper_of
from andernach.kernel.rules.setup import Setup


@native
def walk_takes_away(g: GameRef, b: BoardRef, side: Int, code: Code, kind: Int) -> Bool:
    """Where a rule carries a capturer on, only his way to the victim counts."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    origin: Int = origin_of(code)
    victim: Int = capture_square(b, code) if g.hook_count[CONTINUATIONS] else NOWHERE
    targets: Bits = bit(target_of(code))
    is_beside: Bool = b.passant != 0 and victim == stepper_of(b) and abs(victim - origin) == 1
    is_passing: Bool = is_beside and g.walks[b.on[origin]].takes_en_passant
    if victim != NOWHERE and (sort_of(code) == EN_PASSANT or is_passing):
        victim, targets = NOWHERE, G.between[b.passant >> 6 & 63][b.passant & 63]
    set_query(cython.address(query), origin, side, targets, EVERYWHERE)
    move: Codes = routes.codes
    end: Codes = add_walk(g, b, move, kind, origin, cython.address(query))
    while move != end:
        if victim == NOWHERE and targets & bit(target_of(move[0])):
            return True
        if victim != NOWHERE and capture_square(b, move[0]) == victim:
            return True
        move += 1
    return False


@native
def escapes_partial_paralysis(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    g: GameRef = hook.game
    origin: Int = origin_of(code)
    victim: Int = capture_square(b, code)
    side = owner_of(b, origin, side)
    friends: Bits = b.side[side] & ~b.side[side ^ 1]
    if victim != NOWHERE and sort_of(code) != EN_PASSANT and friends & bit(victim):
        return True  # he still guards
    enemies: Bits = observers_of(hook, b, origin, side ^ 1)
    kind: Int
    if g.lends_walks and enemies:
        for kind in range(1, g.walk_count):
            attacks: Bool = has_observer_as(hook, b, origin, side ^ 1, enemies, kind)
            if attacks and walk_takes_away(g, b, side, code, kind):
                return False
        return True
    while enemies and not walk_takes_away(g, b, side, code, b.on[first(enemies)]):
        enemies &= enemies - 1
    return not enemies


def install_partial_paralysis(setup: Setup, rule: Any) -> None:
    setup.g.lends_walks = setup.spec.lends_walks
    setup.hook(ROUTE_ALLOWED, 0).test = escapes_partial_paralysis
