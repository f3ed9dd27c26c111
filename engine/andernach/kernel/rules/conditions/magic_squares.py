"""A man changes colour when he arrives on a magic square."""

from typing import Any

from andernach.kernel.board.men import is_royal
from andernach.kernel.native import (
    DEPARTS,
    EXCHANGES,
    FATES,
    FOLLOWS,
    MAY_RECOLOUR,
    NOWHERE,
    Bool,
    HookRef,
    Int,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.setup import Setup, squares_as_bits
from andernach.kernel.rules.turn import renew_castling, swap_colours


@native
def magic_follows(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if a capturer has been dealt with before his rebirth."""
    if t.victim and hook.options:
        return True
    arrival: Int = t.at if t.rook == NOWHERE else t.rook
    if arrival != NOWHERE and not (arrival == t.at and is_royal(t.piece)):
        renew_castling(t, swap_colours(t, hook.area & bit(arrival), False))
    return True


def install_magic_squares(setup: Setup, rule: Any) -> None:
    early = "Type2" in rule.options and "AntiCirce" in [it.name for it in setup.spec.rules]
    for phase in [FOLLOWS, EXCHANGES, DEPARTS] if early else [FOLLOWS, EXCHANGES]:
        hook: HookRef = setup.hook(phase, early and phase == FOLLOWS)
        hook.step, hook.area = magic_follows, squares_as_bits(rule.squares)
    setup.hook(FATES, MAY_RECOLOUR)
