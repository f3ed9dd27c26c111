"""A paralysing piece does not capture, but paralyses the enemies that it attacks."""

from typing import Any

import cython

from andernach.kernel.board.men import men_marked
from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    EVERYWHERE,
    EXCUSES_MATE,
    NOWHERE,
    ROUTE_ALLOWED,
    ROUTE_EXISTS,
    Bits,
    BoardRef,
    Code,
    Codes,
    HookRef,
    Int,
    Man,
    RouteList,
    RouteQuery,
    first,
    native,
)
from andernach.kernel.rules.conditions.enemy_attacks import has_enemy_observer
from andernach.kernel.rules.conditions.paralysis import install_paralysis, is_paralysed_stepper
from andernach.kernel.rules.routes import add_routes, capture_square, passes, set_query
from andernach.kernel.rules.setup import Setup


@native
def paralysing_may_act(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    if is_paralysed_stepper(hook, b, side, code):
        return False
    men: Bits = b.side[side ^ 1] | (b.side[side] if hook.counts_both_sides else 0)
    paralysers: Bits = men_marked(b, men, hook.mark)
    return not has_enemy_observer(hook, b, code, side, paralysers)


@native
def paralysing_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return not b.marks[origin_of(code)] << 16 & hook.mark or capture_square(b, code) == NOWHERE


@native
def paralysing_excuses(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """A side is mated only if some man who is not paralysed has a route, allowed or not."""
    query = cython.declare(RouteQuery)
    routes = cython.declare(RouteList)
    men: Bits = b.side[side]
    while men:
        set_query(cython.address(query), first(men), side, EVERYWHERE, b.side[side ^ 1])
        query.own_stepper = hook.game.own_pawn_en_passant
        move: Codes = routes.codes
        end: Codes = add_routes(hook.game, b, move, cython.address(query))
        while move != end and not passes(hook.game, ROUTE_EXISTS, b, side, move[0]):
            move += 1
        if move != end and paralysing_may_act(hook, b, side, first(men)):
            return False
        men &= men - 1
    return True


def install_paralysing(setup: Setup, rule: Any) -> None:
    trait: Man = setup.trait_mark(rule.name)
    install_paralysis(setup, paralysing_may_act, 0, trait)
    hook: HookRef = setup.hook(ROUTE_ALLOWED, 0)
    hook.test, hook.mark = paralysing_allows, trait
    hook = setup.hook(EXCUSES_MATE, 0)
    hook.test, hook.mark, hook.slot = paralysing_excuses, trait, setup.slot("paralysed en passant")
