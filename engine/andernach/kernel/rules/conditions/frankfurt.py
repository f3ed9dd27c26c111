"""A capturer takes the walk of his victim."""

from typing import Any

import cython

from andernach.kernel.board.men import is_royal, kind_of
from andernach.kernel.native import (
    ARRIVES,
    FATES,
    KING,
    LEAVES,
    MAY_TRANSFORM,
    PAWN,
    ROYAL,
    Bool,
    HookRef,
    Int,
    Man,
    TurnRef,
    native,
)
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import change_walk, mover_of, promote, put


@native
def kind_taken_over(hook: HookRef, mover: Man, victim: Man) -> Int:
    """0 if the rule does not bear on the move.

    `options` is 1 if it holds for royal men too. `mark` is the kind that a pawn leaves him.
    """
    kind: Int = kind_of(victim)
    if is_royal(mover) and not hook.options:
        return 0
    return hook.mark if kind == PAWN else PAWN if kind == hook.mark else kind


@native
def takes_victims_walk(hook: HookRef, t: TurnRef) -> Bool:
    mover: Man = mover_of(t)
    kind: Int = kind_taken_over(hook, mover, t.victim)
    if not mover or not kind or kind == kind_of(mover):
        return False
    change_walk(t, t.at, kind)
    if kind == KING and not is_royal(mover):  # he takes the walk, and not the crown
        put(t, t.at, mover_of(t) | ROYAL)
    return True


@native
def frankfurt_leaves(hook: HookRef, t: TurnRef) -> Bool:
    if t.game.walks[kind_of(t.piece)].is_pawn:
        takes_victims_walk(hook, t)
    return True


@native
def frankfurt_arrives(hook: HookRef, t: TurnRef) -> Bool:
    """An officer may first have changed as a chameleon. As a pawn, he may then promote."""
    if not t.game.walks[kind_of(t.piece)].is_pawn and takes_victims_walk(hook, t):
        promote(t, t.at, t.side)
    return True


@native
def kind_before_promotion(t: TurnRef) -> Int:
    """The mover's kind once the rules of this file have acted, and before any promotion."""
    kind: Int = kind_of(t.piece)
    index: Int
    for index in range(t.game.hook_count[LEAVES]):
        hook: HookRef = cython.address(t.game.hooks[LEAVES][index])
        if hook.step == frankfurt_leaves:
            kind = kind_taken_over(hook, t.piece, t.victim) or kind
    return kind


def install_frankfurt(setup: Setup, rule: Any) -> None:
    for phase in (LEAVES, ARRIVES):
        hook: HookRef = setup.hook(phase, "RexInclusive" in rule.in_force)
        hook.step = frankfurt_arrives
        hook.mark = setup.spec.numbers[rule.named_kinds[0]] if rule.named_kinds else PAWN
        if phase == LEAVES:
            hook.step = frankfurt_leaves
    setup.hook(FATES, MAY_TRANSFORM)
