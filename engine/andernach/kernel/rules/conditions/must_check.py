"""A side may play only moves that check."""

from typing import Any

import cython

from andernach.kernel.board.move_code import sort_of
from andernach.kernel.native import (
    FURTHER_MOVES,
    IMMOBILE,
    MATE_COUNTS,
    MERIT,
    NOWHERE,
    PASS,
    PASSES,
    PLAYABLE,
    ROUTE_ALLOWED,
    BoardRef,
    Bool,
    Code,
    Codes,
    GameRef,
    HookRef,
    Int,
    TurnRef,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.conditions.merit import bound_side, is_immobile_but_for_exact
from andernach.kernel.rules.conditions.null_moves import add_null_move, remember_null_move
from andernach.kernel.rules.goals import is_immobile
from andernach.kernel.rules.routes import capture_square, takes_royal
from andernach.kernel.rules.setup import Setup
from andernach.model.played_out import tries_check_as_move
from andernach.model.registry.choice import BARRING_PASS


@native
def must_check_playable(hook: HookRef, t: TurnRef) -> Bool:
    """`mark` is set while the rule is lifted, and `area` if the side may pass."""
    if t.side != hook.options or hook.mark or (hook.area and sort_of(t.code) == PASS):
        return True
    return in_check_in_general(t.game, t.after, t.side ^ 1)


@native
def checks_if_bound(t: TurnRef) -> Bool:
    index: Int
    for index in range(t.game.hook_count[PLAYABLE]):
        duty: HookRef = cython.address(t.game.hooks[PLAYABLE][index])
        if duty.step == must_check_playable and not must_check_playable(duty, t):
            return False
    return True


@native
def lift_duty_to_check(g: GameRef, side: Int, change: Int) -> cython.void:
    """By however many rules the side has it. A `change` of -1 restores it."""
    index: Int
    for index in range(g.hook_count[PLAYABLE]):
        duty: HookRef = cython.address(g.hooks[PLAYABLE][index])
        if duty.step == must_check_playable and duty.options == side:
            duty.mark += change


@native
def lift_duty_with_pass(g: GameRef, side: Int, change: Int) -> cython.void:
    """`lift_duty_to_check`, only for a rule that lets the side pass."""
    index: Int
    for index in range(g.hook_count[PLAYABLE]):
        duty: HookRef = cython.address(g.hooks[PLAYABLE][index])
        if duty.step == must_check_playable and duty.options == side and duty.area:
            duty.mark += change


@native
def is_immobile_without_duty(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    if side != hook.options:
        return True
    lift_duty_to_check(hook.game, side, 1)
    is_stuck: Bool = is_immobile(hook.game, b)
    lift_duty_to_check(hook.game, side, -1)
    return is_stuck


@native
def add_pass_for_no_check(hook: HookRef, b: BoardRef, out: Codes, code: Code) -> Codes:
    """`mark` numbers the side's `must_check_playable`."""
    if b.turn != hook.options or hook.game.hooks[PLAYABLE][hook.mark].mark:
        return out
    return add_null_move(hook, b, out, code)


@native
def is_immobile_but_for_duty(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` numbers the `must_check_playable`. The other side's Exact shares this hook."""
    duty: HookRef = cython.address(hook.game.hooks[PLAYABLE][hook.options])
    is_bound: Int = side == duty.options
    duty.mark += is_bound
    is_stuck: Int = is_immobile_but_for_exact(hook, b, side, code)
    duty.mark -= is_bound
    return is_stuck


@native
def is_no_pass(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return side == hook.options and sort_of(code) != PASS


@native
def remember_pass_for_no_check(hook: HookRef, t: TurnRef) -> Bool:
    return t.side != hook.options or remember_null_move(hook, t)


@native
def threatens_nobody(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """The side then only passes, and captures only in the test for mate. `mark` is its duty's."""
    if side != hook.options or capture_square(b, code) == NOWHERE:
        return True
    return hook.game.hooks[PLAYABLE][hook.mark].mark != 0 and not takes_royal(b, code)


def install_must_check(setup: Setup, rule: Any) -> None:
    side, may_pass = bound_side(setup, rule), rule.name == "BlackChecks"
    hook: HookRef = setup.hook(PLAYABLE, side)
    hook.step, hook.area = must_check_playable, may_pass
    setup.hook(MATE_COUNTS, side).test = is_immobile_without_duty
    setup.g.mate_decided_sides |= 1 << side
    if not may_pass:
        return
    duty, has_passed = setup.g.hook_count[PLAYABLE] - 1, setup.slot("has passed")
    readings, rules = setup.spec.readings, setup.spec.rules
    names = {it.name for it in rules}
    if "BLACK_NEVER_CHECKS" in readings and tries_check_as_move(rules):
        hook = setup.hook(ROUTE_ALLOWED, side)
        hook.test, hook.mark = threatens_nobody, duty
    if "BLACK_CANNOT_PASS" not in readings or names.isdisjoint(BARRING_PASS):
        hook = setup.hook(FURTHER_MOVES, side)
        hook.continuations, hook.mark, hook.slot = add_pass_for_no_check, duty, has_passed
    hook = setup.hook(PASSES, side)
    hook.step, hook.slot = remember_pass_for_no_check, has_passed
    if "BLACK_PASSES_AT_WILL" not in readings or "HalfInChess" not in names:
        setup.hook(MERIT, side).test = is_no_pass
    if not setup.g.hook_count[IMMOBILE]:  # else an earlier rule has the say
        hook = setup.hook(IMMOBILE, duty)
        hook.test, hook.slot, hook.mark = is_immobile_but_for_duty, -1, -1
