"""A man changes colour when he arrives in the far half of the board."""

from typing import Any

from andernach.kernel.board.men import is_royal
from andernach.kernel.native import (
    FATES,
    FOLLOWS,
    MAY_RECOLOUR,
    NOWHERE,
    Bool,
    HookRef,
    TurnRef,
    bit,
    native,
)
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import renew_castling, swap_colours


@native
def dark_side_follows(hook: HookRef, t: TurnRef) -> Bool:
    if t.at != NOWHERE and t.at >> 5 != t.side and not is_royal(t.piece):
        renew_castling(t, swap_colours(t, bit(t.at), False))
    return True


def install_dark_side(setup: Setup, rule: Any) -> None:
    setup.hook(FOLLOWS, 0).step = dark_side_follows
    setup.hook(FATES, MAY_RECOLOUR)
