"""Another man of the victim's side takes his place in the ranks."""

from typing import Any

from andernach.kernel.board.men import kind_of, men_of_kind
from andernach.kernel.native import (
    ARRIVES,
    FATES,
    KING,
    KNIGHT,
    MAY_TRANSFORM,
    NOWHERE,
    PAWN,
    QUEEN,
    Bits,
    Bool,
    HookRef,
    Int,
    TurnRef,
    native,
)
from andernach.kernel.rules.conditions.families import place_in_family
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import change_walk, chosen_square


@native
def snek_arrives(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is the kind that takes a knight's place. Only the king's ranks heed a family."""
    lost: Int = kind_of(t.victim)
    men: Bits = 0
    place: Int = place_in_family(t.game, lost) if hook.options == KING else lost
    if KNIGHT <= place <= QUEEN:
        heir: Int = hook.options if place == KNIGHT else place - 1
        men = men_of_kind(t.after, t.game.in_family[heir] if hook.options == KING else heir)
    elif place == PAWN and hook.options == KING:
        lost = t.game.in_family[KING]
        men = t.after.royal & ~men_of_kind(t.after, lost)
    square: Int = chosen_square(t, men & t.after.side[t.side ^ 1], False)
    if square != NOWHERE:
        change_walk(t, square, lost)
    return True


def install_snek(setup: Setup, rule: Any) -> None:
    setup.hook(ARRIVES, KING if rule.name == "SnekChess" else QUEEN).step = snek_arrives
    setup.hook(FATES, MAY_TRANSFORM)
