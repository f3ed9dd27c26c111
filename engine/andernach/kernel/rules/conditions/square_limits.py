"""Rules that forbid a move by its two squares alone."""

from typing import Any

import cython

from andernach.kernel.board.geometry import G, shade_of
from andernach.kernel.board.move_code import origin_of, route, target_of
from andernach.kernel.native import (
    KING,
    PLAIN,
    ROUTE_EXISTS,
    Bits,
    BoardRef,
    Code,
    HookRef,
    Int,
    bit,
    first,
    native,
)
from andernach.kernel.rules.conditions.merit import bound_side
from andernach.kernel.rules.routes import is_castling
from andernach.kernel.rules.setup import Setup, squares_as_bits
from andernach.model.rule_row import ATTACKS, KINGS, QUIET


@native
def crosses_grid(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return not hook.game.uncrossed[origin_of(code)] & bit(target_of(code))


@native
def ends_on_edge(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`mark` is 1 under Popeye's reading: see enemy_attacks.py."""
    target: Int = target_of(code)
    side ^= hook.mark & hook.game.asks_of_enemy
    return side != hook.options or target & 7 in (0, 7) or target >> 3 in (0, 7)


@native
def suits_shades(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if a move must change its colour of square, and 0 if it must not."""
    if (
        is_castling(code) and target_of(code) & 7 == 2
    ):  # the king keeps his colour, and the rook not
        return False
    return shade_of(origin_of(code)) ^ shade_of(target_of(code)) == hook.options


@cython.cfunc
def grant_allowed_steps(setup: Setup, hook: HookRef) -> None:
    """The test reads the board only for a castling."""
    side: Int
    square: Int
    for side in range(2):
        for square in range(64):
            steps: Bits = G.empty[KING][square]
            rest: Bits = steps
            while rest:
                code: Code = route(square, first(rest), first(rest), PLAIN)
                steps ^= 0 if hook.test(hook, cython.NULL, side, code) else bit(first(rest))
                rest &= rest - 1
            setup.grant_steps(side, square, steps)


def install_square_limits(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(ROUTE_EXISTS, rule.name == "BichromChess")
    if rule.name.endswith("GridChess"):
        hook.test = crosses_grid
        for origin, targets in enumerate(setup.spec.grid(rule)):
            setup.g.uncrossed[origin] = squares_as_bits(targets)
    elif rule.name.endswith("Edgemover"):
        hook.test, hook.options = ends_on_edge, bound_side(setup, rule)
        hook.mark = "EDGEMOVER_BINDS_ENEMY_ATTACKS" in setup.spec.readings
    else:
        hook.test = suits_shades
    if rule.name != "ContactGridChess" and setup.others_give(ATTACKS | QUIET | KINGS):
        grant_allowed_steps(setup, hook)
