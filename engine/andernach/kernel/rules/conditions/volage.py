"""A man changes colour with the colour of his square."""

from typing import Any

from andernach.kernel.board.geometry import shade_of
from andernach.kernel.board.men import colour_on, is_royal, man_on
from andernach.kernel.native import (
    FATES,
    FOLLOWS,
    MAY_RECOLOUR,
    NOWHERE,
    VICTIM_REBORN,
    Bool,
    HookRef,
    Int,
    Man,
    TurnRef,
    bit,
    inlined,
    native,
)
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import put, renew_castling, swap_colours
from andernach.model.conditions import TraitRule
from andernach.model.overriding import idle_traits


@inlined
def change_with_shade(hook: HookRef, t: TurnRef, source: Int, square: Int) -> Bool:
    """`options` is the mark that a man gets for it, `mark` the trait that he needs and loses."""
    if man_on(t.after, square) & hook.mark != hook.mark:
        return True
    if shade_of(source) == shade_of(square) or man_on(t.after, square) & hook.options:
        return True
    if swap_colours(t, bit(square), False):
        put(t, square, man_on(t.after, square) & ~hook.mark | hook.options)
        renew_castling(t, bit(square))
    return True


@native
def volage_follows(hook: HookRef, t: TurnRef) -> Bool:
    if t.at == NOWHERE or is_royal(t.piece) or colour_on(t.after, t.at) != t.side:
        return True
    return change_with_shade(hook, t, t.origin, t.at)


@native
def volage_reborn(hook: HookRef, t: TurnRef) -> Bool:
    return change_with_shade(hook, t, t.source, t.subject)


def install_volage(setup: Setup, rule: Any) -> None:
    is_trait = isinstance(rule, TraitRule)
    if is_trait and rule.name in idle_traits(
        [it for it in setup.spec.rules if not isinstance(it, TraitRule)]
    ):
        return
    trait: Man = setup.trait_mark(rule.name) if is_trait else 0
    spent: Int = 1 << setup.man_slot("has turned") if rule.name == "Volage" and not trait else 0
    hook: HookRef = setup.hook(FOLLOWS, spent)
    hook.step, hook.mark = volage_follows, trait
    hook = setup.hook(VICTIM_REBORN, spent)
    hook.step, hook.mark = volage_reborn, trait
    setup.hook(FATES, MAY_RECOLOUR)
