"""Only a mate may check."""

from typing import Any

import cython

from andernach.kernel.native import PLAYABLE, BoardRef, Bool, HookRef, Int, TurnRef, native
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.legal_moves import has_legal_move
from andernach.kernel.rules.setup import Setup
from andernach.kernel.runtime.clock import count_rule_work

DEEPEST_CHAIN = cython.declare(Int, 48)  # of cross-checks
MOST_CROSS_CHECKS = cython.declare(Int, 5000)  # in all the chains that answer one check


@native
def is_surely_mate(hook: HookRef, b: BoardRef) -> Bool:
    """A check is a mate if it has no legal answer, and a cross-check is legal if it is a mate.

    A chain of them may never end. So a check can be left open, which matters unless the check
    before it has another answer. `options` is the depth, `slot` counts the checks, and `mark` says
    that one was left open.
    """
    if not hook.options:
        hook.slot, hook.mark = 0, False
    hook.slot += 1
    if hook.options == DEEPEST_CHAIN or hook.slot > MOST_CROSS_CHECKS:
        hook.mark = True
        return False
    was_open: Bool = hook.mark
    hook.mark = False
    hook.options += 1
    count_rule_work(hook.game, 16)
    answered: Bool = has_legal_move(hook.game, b)
    hook.options -= 1
    left_open: Bool = hook.mark and not answered
    hook.mark = was_open or left_open
    return not answered and not left_open


@native
def checkless_playable(hook: HookRef, t: TurnRef) -> Bool:
    if not in_check_in_general(t.game, t.after, t.side ^ 1) or is_surely_mate(hook, t.after):
        return True
    if hook.mark and not hook.options:
        t.game.undecidable = True
    return False


@native
def gives_forbidden_check(t: TurnRef) -> Bool:
    index: Int
    for index in range(t.game.hook_count[PLAYABLE]):
        ban: HookRef = cython.address(t.game.hooks[PLAYABLE][index])
        if ban.step == checkless_playable:
            return not checkless_playable(ban, t)
    return False


def install_checkless(setup: Setup, rule: Any) -> None:
    setup.hook(PLAYABLE, 0).step = checkless_playable
