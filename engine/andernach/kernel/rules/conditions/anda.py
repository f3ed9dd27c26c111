"""A man turns neutral, or ceases to be, by giving direct check or by not giving it."""

from typing import Any

import cython

from andernach.kernel.board.men import colour_of, is_royal
from andernach.kernel.native import (
    FATES,
    FOLLOWS,
    MAY_RECOLOUR,
    NEUTRAL,
    Board,
    Bool,
    HookRef,
    Man,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.conditions.direct_checks import before_swap, is_checker
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import mover_of, recolour, renew_castling
from andernach.model.overriding import idle_traits
from andernach.model.rule_row import Sort


@native
def anda_follows(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if a check changes him. `mark` is the trait that he needs, if any.

    `area` says that kings may be placed. One who is placed with this move does not count.
    """
    mover: Man = mover_of(t)
    if not mover or is_royal(mover) or is_royal(t.piece) or mover & hook.mark != hook.mark:
        return True
    room = cython.declare(Board)
    counts: Bool = not hook.area or t.before.royal & t.before.side[t.side ^ 1] != 0
    checks: Bool = counts and is_checker(t.game, before_swap(t, cython.address(room)), t.at, t.side)
    if checks == hook.options:
        recolour(t, t.at, t.side if colour_of(mover) == NEUTRAL else NEUTRAL)
        renew_castling(t, bit(t.at))
    return True


def install_anda(setup: Setup, rule: Any) -> None:
    is_trait = rule.row.sort is Sort.TRAIT
    conditions = [it for it in setup.spec.rules if it.row.sort is not Sort.TRAIT]
    if is_trait and rule.name in idle_traits(conditions):
        return
    hook: HookRef = setup.hook(FOLLOWS, rule.name == "Anda")
    hook.step, hook.mark = anda_follows, setup.trait_mark(rule.name) if is_trait else 0
    hook.area = "king placed" in setup.spec.slot_places
    setup.hook(FATES, MAY_RECOLOUR)
