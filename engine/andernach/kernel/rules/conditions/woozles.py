"""Two men who observe each other do not capture."""

from typing import Any

from andernach.kernel.board.move_code import origin_of
from andernach.kernel.native import (
    EVERYWHERE,
    KING,
    NOWHERE,
    ROUTE_ALLOWED,
    Bits,
    BoardRef,
    Code,
    HookRef,
    Int,
    bit,
    first,
    native,
)
from andernach.kernel.rules.observers import has_observer, has_observer_as, observers_of
from andernach.kernel.rules.routes import capture_square
from andernach.kernel.rules.setup import Setup


@native
def woozles_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if the partner is an enemy, `slot` if only their line is barred.

    `mark` is set if royal men are exempt. Of those, only a king frees his partner too.
    """
    origin: Int = origin_of(code)
    victim: Int = capture_square(b, code)
    if victim == NOWHERE or (hook.mark and b.royal & bit(origin)):
        return True
    partners: Bits = observers_of(hook, b, origin, side ^ hook.options)
    partners &= ~(b.royal & b.kind[KING]) if hook.mark else EVERYWHERE
    while partners:
        partner: Int = first(partners)
        partners &= partners - 1
        files: Int = (partner & 7) - (origin & 7)
        ranks: Int = (partner >> 3) - (origin >> 3)
        if hook.slot and files * ((victim >> 3) - (origin >> 3)) != ranks * (
            (victim & 7) - (origin & 7)
        ):
            continue
        if hook.game.lends_walks:  # the capturer counts only by his own
            if has_observer_as(hook, b, partner, side, bit(origin), b.on[origin]):
                return False
        elif has_observer(hook, b, partner, side, bit(origin)):
            return False
    return True


def install_woozles(setup: Setup, rule: Any) -> None:
    setup.g.lends_walks = setup.spec.lends_walks
    hook: HookRef = setup.hook(ROUTE_ALLOWED, rule.name.startswith("Bi"))
    heffalumps = [it for it in setup.spec.rules if it.name.endswith("Heffalumps")]
    hook.test, hook.slot = woozles_allows, bool(heffalumps)
    hook.mark = "RexExclusive" in rule.options
