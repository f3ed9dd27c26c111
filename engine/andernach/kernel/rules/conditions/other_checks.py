"""Check is another relation between a king and the men who attack him."""

from typing import Any

import cython

from andernach.kernel.board.state import copy_position, set_slot
from andernach.kernel.native import (
    CHECK,
    NO_SAY,
    PLAYABLE,
    Board,
    BoardRef,
    Bool,
    Code,
    GameRef,
    HookRef,
    Int,
    native,
)
from andernach.kernel.rules.check import can_be_taken, is_threatened
from andernach.kernel.rules.conditions.sat import takes_no_king
from andernach.kernel.rules.setup import Setup


@native
def in_check_by_later_rules(hook: HookRef, b: BoardRef, side: Int) -> Bool:
    """`slot` numbers the hook after this one."""
    index: Int
    for index in range(hook.slot, hook.game.hook_count[CHECK]):
        later: HookRef = cython.address(hook.game.hooks[CHECK][index])
        answer: Int = later.test(later, b, side, 0)
        if answer != NO_SAY:
            return answer
    return is_threatened(hook.game, b, side)


@native
def is_unattacked(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if a side with no royal man can be in check."""
    if not (hook.options or b.royal & b.side[side]):
        return False
    return not in_check_by_later_rules(hook, b, side)


@native
def attacks_other_king(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return NO_SAY if hook.game.judges_flights else in_check_by_later_rules(hook, b, side ^ 1)


@native
def is_checked_by_own(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """With `options`, he rests as an enemy would: `slot` and `mark` hold the fuddled men."""
    g: GameRef = hook.game
    board = cython.declare(Board)
    view: BoardRef = b
    if hook.options:
        view = cython.address(board)
        copy_position(g, view, b)
        set_slot(view, hook.slot, b.slots[hook.mark])
        set_slot(view, hook.mark, b.slots[hook.slot])
    g.asks_of_enemy ^= 1
    is_checked: Bool = can_be_taken(g, view, b.royal & b.side[side], side)
    g.asks_of_enemy ^= 1
    return 1 if is_checked else NO_SAY


def install_bicolores(setup: Setup) -> None:
    rests = [slot for it in setup.spec.rules if it.name == "FuddledMen" for slot in it.slots]
    hook: HookRef = setup.hook(CHECK, len(rests))
    hook.test = is_checked_by_own
    if rests:
        hook.slot, hook.mark = setup.slot(rests[0].name), setup.slot(rests[1].name)


def install_other_checks(setup: Setup, rule: Any) -> None:
    if rule.name == "Bicolores":
        install_bicolores(setup)
        return
    setup.hook(PLAYABLE, 0).step = takes_no_king
    if rule.name == "LeseMajeste":
        return
    hook: HookRef = setup.hook(CHECK, "ExtinctionChess" in [it.name for it in setup.spec.rules])
    hook.slot = setup.g.hook_count[CHECK]
    if rule.name == "AntiKings":
        hook.test = is_unattacked
    else:
        hook.test = attacks_other_king
