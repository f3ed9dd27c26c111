"""The centre, or the whole board, turns a quarter after a move."""

from typing import Any

import cython

from andernach.kernel.board.men import man_on
from andernach.kernel.board.move_code import third_of
from andernach.kernel.board.state import closed_squares, copy_position, set_slot
from andernach.kernel.native import (
    CLOSED,
    DOUBLE_STEPPED,
    FOLLOWS,
    MARKER_MOVED,
    NOWHERE,
    PASSES,
    Bits,
    Board,
    BoardRef,
    Bool,
    HookRef,
    Int,
    TurnRef,
    bit,
    first,
    inlined,
    native,
)
from andernach.kernel.rules.setup import Setup, squares_as_bits
from andernach.kernel.rules.turn import note_double_step, put


@inlined
def quarter_on(square: Int) -> Int:
    return 8 * (7 - (square & 7)) + (square >> 3)


@native
def all_a_quarter_on(squares: Bits) -> Bits:
    found: Bits = 0
    while squares:
        found |= bit(quarter_on(first(squares)))
        squares &= squares - 1
    return found


@native
def revolve_imitators(hook: HookRef, t: TurnRef) -> Bool:
    """The move names the squares on which they end."""
    set_slot(t.after, hook.slot, all_a_quarter_on(t.after.slots[hook.slot]))
    count: Int = 0 if t.log == cython.NULL else t.log.count
    ends: Bits = 0
    index: Int
    for index in range(count):
        if t.log.notes[index].action == MARKER_MOVED:
            ends |= bit(quarter_on(t.log.notes[index].square))
    for index in range(count):
        if t.log.notes[index].action == MARKER_MOVED:
            t.log.notes[index].square = first(ends)
            ends &= ends - 1
    return True


@native
def revolve(hook: HookRef, t: TurnRef) -> Bool:
    """`area` holds the squares that turn."""
    if not hook.area & (bit(t.origin) | bit(t.target)):
        return True
    board = cython.declare(Board)
    old: BoardRef = cython.address(board)
    copy_position(t.game, old, t.after)
    men: Bits = (old.side[0] | old.side[1]) & hook.area
    rest: Bits = men
    while rest:
        put(t, first(rest), 0)
        rest &= rest - 1
    while men:
        put(t, quarter_on(first(men)), man_on(old, first(men)))
        men &= men - 1
    if t.at != NOWHERE and hook.area & bit(t.at):
        t.at = quarter_on(t.at)
    holes: Bits = closed_squares(old)
    if holes:
        set_slot(t.after, CLOSED, holes & ~hook.area | all_a_quarter_on(holes & hook.area))
    return True


@native
def revolve_double_step(hook: HookRef, t: TurnRef) -> Bool:
    """Its start and its target turn with the board, and so do the squares between them."""
    note_double_step(t, quarter_on(third_of(t.code)), quarter_on(t.target))
    return True


def install_revolving(setup: Setup, rule: Any) -> None:
    is_board = rule.name == "ActuatedRevolvingBoard"
    squares = range(64) if is_board else (27, 28, 35, 36)
    setup.g.follows_stepper = True
    if is_board:
        setup.hook(DOUBLE_STEPPED, 0).step = revolve_double_step
    for phase in [FOLLOWS, PASSES] if is_board else [FOLLOWS]:
        hook: HookRef = setup.hook(phase, 0)
        hook.step, hook.area = revolve, squares_as_bits(squares)
        if is_board and "imitators" in setup.spec.slot_places:
            hook = setup.hook(phase, 0)
            hook.step, hook.slot = revolve_imitators, setup.slot("imitators")
