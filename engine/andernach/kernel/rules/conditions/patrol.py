"""A man's powers depend on whether his own side guards him."""

from typing import Any

from andernach.kernel.board.men import man_on, owner_of
from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    EVERYWHERE,
    NOWHERE,
    ROUTE_ALLOWED,
    BoardRef,
    Code,
    HookRef,
    Int,
    native,
)
from andernach.kernel.rules.observers import has_observer
from andernach.kernel.rules.routes import capture_square
from andernach.kernel.rules.setup import Setup


@native
def patrol_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if the man needs a guard, 0 if he must have none; `area` if for all moves.

    A man who carries `mark` is exempt.
    """
    if hook.mark and man_on(b, origin_of(code)) & hook.mark:
        return True
    if not hook.area and capture_square(b, code) == NOWHERE:
        return True
    side = owner_of(b, origin_of(code), side) if hook.area else side
    return has_observer(hook, b, origin_of(code), side, EVERYWHERE) == hook.options


def install_patrol(setup: Setup, rule: Any) -> None:
    hook: HookRef = setup.hook(ROUTE_ALLOWED, rule.name != "Lortap")
    hook.test, hook.area = patrol_allows, rule.name == "UltraPatrol"
    if rule.name == "Patrouille" and setup.man_slot("was placed"):
        hook.mark = 1 << setup.man_slot("was placed")
