"""Whether a man may move, or be taken, depends on who attacks or guards him."""

from typing import Any

import cython

from andernach.kernel.board.men import man_on, men_of_kind, owner_of
from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    EVERYWHERE,
    MAY_ACT,
    NOWHERE,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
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
from andernach.kernel.rules.conditions.enemy_attacks import has_enemy_observer
from andernach.kernel.rules.conditions.masand import can_be_played_out
from andernach.kernel.rules.observers import add_heeded_routes, has_observer, observers_of
from andernach.kernel.rules.routes import capture_square, passes, set_query
from andernach.kernel.rules.setup import Setup


@native
def functionary_may_act(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`mark` is the trait of the men whom it binds, or 0 for all."""
    if hook.mark and not man_on(b, code) & hook.mark:
        return True
    return has_enemy_observer(hook, b, code, side, EVERYWHERE)


@native
def capturer_is_observed(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """By an enemy if `options` is 1, and else by his own side. `mark` is as above."""
    origin: Int = origin_of(code)
    if capture_square(b, code) == NOWHERE or (hook.mark and not man_on(b, origin) & hook.mark):
        return True
    if hook.options:
        return has_enemy_observer(hook, b, origin, side, EVERYWHERE)
    return has_observer(hook, b, origin, side, EVERYWHERE)


@native
def result_is_allowed(g: GameRef, b: BoardRef, side: Int, code: Code) -> Bool:
    """By the rules of no level that tell it from the route, as KoeKo may."""
    index: Int
    for index in range(g.hook_count[ROUTE_ALLOWED]):
        hook: HookRef = cython.address(g.hooks[ROUTE_ALLOWED][index])
        if hook.forbids_by_result and not hook.level and not hook.test(hook, b, side, code):
            return False
    return True


@native
def guard_is_playable(hook: HookRef, b: BoardRef, side: Int, guard: Int, square: Int) -> Bool:
    g: GameRef = hook.game
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    move: Codes = routes.codes
    set_query(cython.address(query), guard, side, 0, bit(square))
    end: Codes = add_heeded_routes(hook, b, move, cython.address(query))
    while move != end and not (
        passes(g, ROUTE_EXISTS, b, side, move[0])
        and result_is_allowed(g, b, side, move[0])
        and can_be_played_out(g, b, side, move[0])
    ):
        move += 1
    return move != end


@native
def is_linked_to_king(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if a guard is played out as a capture."""
    chain: Bits = bit(code)
    asked: Bits = 0
    while chain != asked and not chain & b.royal:
        square: Int = first(chain & ~asked)
        asked |= bit(square)
        guards: Bits = observers_of(hook, b, square, side) & ~chain
        while guards:
            if not hook.options or guard_is_playable(hook, b, side, first(guards), square):
                chain |= bit(first(guards))
            guards &= guards - 1
    return chain & b.royal != 0


@native
def victim_suits_guards(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if he must have a guard, and 0 if not."""
    victim: Int = capture_square(b, code)
    return (
        victim == NOWHERE or has_enemy_observer(hook, b, victim, side, EVERYWHERE) == hook.options
    )


@native
def has_second_attacker(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if like takes only like, and `slot` if a king may be unable to act."""
    victim: Int = capture_square(b, code)
    if victim == NOWHERE:
        return True
    side = owner_of(b, origin_of(code), side)
    men: Bits = ~bit(origin_of(code))
    if not b.royal & bit(victim):
        men &= b.side[side] & (men_of_kind(b, b.on[victim]) if hook.options else EVERYWHERE)
    kings: Bits = men & b.royal & ~bit(victim) if hook.slot else 0
    while kings:
        if not passes(hook.game, MAY_ACT, b, side, first(kings)):
            men ^= bit(first(kings))
        kings &= kings - 1
    return has_observer(hook, b, victim, side, men)


@native
def victim_is_capturable(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    victim: Int = capture_square(b, code)
    return victim == NOWHERE or not man_on(b, victim) & hook.mark


def install_observation(setup: Setup, rule: Any) -> None:
    of_man = rule.name in ("Functionary", "FunctionaryChess", "CentralChess")
    hook: HookRef = setup.hook(
        MAY_ACT if of_man else ROUTE_ALLOWED, rule.name in ("ProvocationChess", "AntiGuards")
    )
    hook.mark = setup.trait_mark(rule.name)
    if rule.name == "CentralChess":
        hook.test, hook.options = is_linked_to_king, setup.spec.judges_attacks
    elif of_man:
        hook.test = functionary_may_act
    elif rule.name in ("ProvocationChess", "Patrol"):
        hook.test = capturer_is_observed
    elif rule.name == "MultiCaptures":
        in_force = [it.name for it in setup.spec.rules]
        hook.test = has_second_attacker
        hook.options, hook.slot = "NorskSjakk" in in_force, "Pepo" in in_force
    elif rule.name == "Uncapturable":
        hook.test = victim_is_capturable
    else:
        hook.test = victim_suits_guards
