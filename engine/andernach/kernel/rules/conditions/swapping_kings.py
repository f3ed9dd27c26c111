"""After a move the two kings change places."""

from typing import Any

from andernach.kernel.board.geometry import G
from andernach.kernel.board.men import is_royal, man_on
from andernach.kernel.native import (
    EXCHANGES,
    FATES,
    FOLLOWS,
    KING,
    MAY_PLACE,
    NOWHERE,
    PASSES,
    RESULT_LEGAL,
    SWAPPED,
    Bits,
    BoardRef,
    Bool,
    HookRef,
    Int,
    Man,
    TurnRef,
    bit,
    first,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.conditions.koeko import has_contact
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import note, put
from andernach.model.played_out import tries_check_as_move


@native
def swap_kings(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is the set of sides. `mark` is 1 for type B, and `slot` if only checks count."""
    b: BoardRef = t.after
    if not hook.options >> t.side & 1:
        return True
    if hook.mark and in_check_in_general(t.game, b, t.side):  # in the capture of a king too
        return False
    if not (b.royal & b.side[0] and b.royal & b.side[1]):
        return True
    if hook.slot and not in_check_in_general(t.game, b, t.side ^ 1):
        return True
    white: Int = first(b.royal & b.side[0])
    black: Int = first(b.royal & b.side[1])
    white_king: Man = man_on(b, white)
    unmoved: Bits = b.unmoved
    put(t, white, man_on(b, black))
    put(t, black, white_king)
    note(t, SWAPPED, black, white_king, white, b.on[white])
    b.unmoved = unmoved
    if t.at in (white, black):
        t.at ^= white ^ black
    return True


@native
def swapped_kings_have_contact(hook: HookRef, t: TurnRef) -> Bool:
    """Under KoeKo. `options` is the set of sides that swap without giving check."""
    b: BoardRef = t.after
    kings: Bits = b.royal & b.side[t.side ^ 1]
    if kings == t.before.royal & t.before.side[t.side ^ 1]:
        return True
    men: Bits = b.side[0] | b.side[1]
    if not kings:  # a check is being played out, and nobody takes the own king's place
        if not hook.options >> t.side & 1:
            return True
        if t.at != NOWHERE and not G.empty[KING][t.at] & men & ~b.royal:
            return False
    kings = b.royal
    while kings and G.empty[KING][first(kings)] & men:
        kings &= kings - 1
    return not kings


@native
def checks_on_contact_grid(hook: HookRef, t: TurnRef) -> Bool:
    """The capturer's own king is swapped off the board. `options` is the set of sides that swap."""
    b: BoardRef = t.after
    if t.at == NOWHERE or not is_royal(t.victim) or not hook.options >> t.side & 1:
        return True
    return not b.royal & bit(t.at) and has_contact(hook, t.at, (b.side[0] | b.side[1]) & ~b.royal)


def install_swapping_kings(setup: Setup, rule: Any) -> None:
    sides = {"White": 1, "Black": 2}.get(rule.name[:5], 3)
    needs_check = "TypeC" in rule.options or rule.name == "SwappingKings"
    for phase in (FOLLOWS, PASSES, EXCHANGES):
        hook: HookRef = setup.hook(phase, sides)
        hook.step, hook.mark, hook.slot = swap_kings, "TypeB" in rule.options, needs_check
    if "TypeB" in rule.options and tries_check_as_move(setup.spec.rules):
        setup.g.plays_out_checks = True
    names = [it.name for it in setup.spec.rules]
    if "ContactGridChess" in names and not needs_check:
        hook = setup.hook(RESULT_LEGAL, sides)
        hook.step, hook.mark = checks_on_contact_grid, True
    elif "KoeKo" in names:
        setup.hook(RESULT_LEGAL, 0 if needs_check else sides).step = swapped_kings_have_contact
    setup.hook(FATES, MAY_PLACE)
