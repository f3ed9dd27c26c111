"""After a move the absent enemy king may be put on a square where he is mated."""

from typing import Any

import cython

from andernach.kernel.board.hashing import key_of
from andernach.kernel.board.men import as_colour, is_royal, toggle_man
from andernach.kernel.board.move_code import sort_of, third_of
from andernach.kernel.board.state import closed_squares, copy_position, set_slot
from andernach.kernel.native import (
    EXCHANGES,
    FATES,
    FOLLOWS,
    KING,
    MATE_COUNTS,
    MAY_PLACE,
    NOWHERE,
    SPECIAL,
    Bits,
    Board,
    BoardRef,
    Bool,
    GameRef,
    HookRef,
    Int,
    Man,
    TurnRef,
    bit,
    first,
    native,
)
from andernach.kernel.rules.check import in_check_in_general
from andernach.kernel.rules.goals import is_immobile
from andernach.kernel.rules.routes import passes
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import add_man_on, chosen_square
from andernach.kernel.runtime.clock import count_rule_work, is_void
from andernach.model.registry.order import acting_after_placement


@native
def squares_for_mated_king(hook: HookRef, t: TurnRef, king: Man) -> Bits:
    """`area` says that a later effect might yet lift a check to the mover's own king."""
    g: GameRef = t.game
    board = cython.declare(Board)
    b: BoardRef = cython.address(board)
    copy_position(g, b, t.after)
    set_slot(b, hook.slot, 1)  # no answer in kind counts
    if sort_of(t.code) == SPECIAL and t.rook == NOWHERE and t.at == t.target:
        b.passant = t.target | third_of(t.code) << 6 | 1 << 12
    if t.judged_key == key_of(b) | 1 and t.judged_lock == b.lock:
        return t.judged_squares
    rest: Bits = ~(b.side[0] | b.side[1] | closed_squares(b))
    found: Bits = 0
    while rest and not is_void(g):
        toggle_man(b, first(rest), king)
        is_checked: Bool = in_check_in_general(g, b, b.turn)
        count_rule_work(g, 64 if is_checked else 1)
        is_stuck: Bool = is_checked and is_immobile(g, b)
        is_mate: Bool = is_stuck and passes(g, MATE_COUNTS, b, b.turn, 0)
        if is_mate and not (hook.area and in_check_in_general(g, b, t.side)):
            found |= bit(first(rest))
        toggle_man(b, first(rest), king)
        rest &= rest - 1
    t.judged_key, t.judged_lock, t.judged_squares = key_of(b) | 1, b.lock, found
    return found


@native
def place_mated_king(hook: HookRef, t: TurnRef) -> Bool:
    """`options` is 1 if no second king may be placed. `mark` is what the new king carries."""
    if is_royal(t.victim) or t.after.slots[hook.slot] or t.after.royal & t.after.side[t.side ^ 1]:
        return True
    king: Man = as_colour(KING, t.side ^ 1) | hook.mark
    square: Int = chosen_square(t, squares_for_mated_king(hook, t, king), True)
    if square != NOWHERE:
        add_man_on(t, square, king)
        set_slot(t.after, hook.slot, hook.options)
    return True


def install_republican(setup: Setup, rule: Any) -> None:
    names = {it.name for it in setup.spec.rules}
    is_marked = "PLACED_KING_NEEDS_NO_PATROL" in setup.spec.readings and "Patrouille" in names
    is_early = "KING_PLACED_EARLY" in setup.spec.readings and bool(acting_after_placement(names))
    for phase in (FOLLOWS, EXCHANGES):
        hook: HookRef = setup.hook(phase, "Type1" in rule.options)
        hook.step, hook.slot = place_mated_king, setup.slot("king placed")
        hook.area = is_early
        hook.mark = 1 << setup.man_slot("was placed") if is_marked else 0
    setup.hook(FATES, MAY_PLACE)
