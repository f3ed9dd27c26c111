"""A paralysing piece does not capture, but paralyses the enemies that it attacks."""

from typing import Any

import cython

from andernach.kernel.game_setup import *
from andernach.kernel.geometry import *
from andernach.kernel.men import *
from andernach.kernel.native import *
from andernach.kernel.routes import *
from andernach.kernel.turn import *


@native
def paralysing_may_act(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    if is_paralysed_stepper(b, side, code):
        return False
    men: Bits = b.side[side ^ 1]
    paralysers: Bits = 0
    while men:
        if b.marks[first(men)] << 16 & PARALYSING:
            paralysers |= bit(first(men))
        men &= men - 1
    return not is_observed(hook.game, b, code, side ^ 1, paralysers)


@native
def paralysing_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return not b.marks[code & 63] << 16 & PARALYSING or capture_square(b, code) == NOWHERE


@native
def paralysing_excuses(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """A side is mated only if some man who is not paralysed has a route, allowed or not."""
    wish = cython.declare(Wish)
    routes = cython.declare(RouteList)
    men: Bits = b.side[side]
    while men:
        set_wish(cython.address(wish), first(men), side, EVERYWHERE, b.side[side ^ 1])
        wish.own_stepper = hook.game.own_pawn_en_passant
        end: Codes = add_routes(hook.game, b, routes.codes, cython.address(wish))
        if end != routes.codes and paralysing_may_act(hook, b, side, first(men)):
            return False
        men &= men - 1
    return True


def install_paralysing(setup: Setup, rule: Any) -> None:
    setup.hook(MAY_ACT, 0).test = paralysing_may_act
    setup.hook(ROUTE_ALLOWED, 0).test = paralysing_allows
    setup.hook(EXCUSES_MATE, 0).test = paralysing_excuses
