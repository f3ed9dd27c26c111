"""Norwegian chess: like takes like, and the officers change over as they move."""

from typing import Any

import cython

from andernach.kernel.board.men import kind_of
from andernach.kernel.board.move_code import origin_of, sort_of
from andernach.kernel.native import (
    ARRIVES,
    EN_PASSANT,
    FATES,
    KNIGHT,
    MAY_TRANSFORM,
    NOWHERE,
    QUEEN,
    ROUTE_ALLOWED,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    TurnRef,
    bit,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.families import place_in_family
from andernach.kernel.rules.routes import capture_square
from andernach.kernel.rules.setup import Setup
from andernach.kernel.rules.turn import change_walk


@native
def norsk_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    """`options` is 1 if there is no en passant, and `mark` if nobody checks."""
    if hook.options and sort_of(code) == EN_PASSANT:
        return False
    square: Int = capture_square(b, code)
    if square != NOWHERE and b.royal & bit(square):
        return not hook.mark
    return square == NOWHERE or b.on[square] == b.on[origin_of(code)]


@inlined
def change_over(t: TurnRef, square: Int) -> cython.void:
    place: Int = place_in_family(t.game, t.after.on[square])
    if KNIGHT <= place <= QUEEN:
        change_walk(t, square, t.game.in_family[KNIGHT + QUEEN - place])


@native
def norsk_arrives(hook: HookRef, t: TurnRef) -> Bool:
    """An officer whom another rule has just given a kind stays as he is.

    `options` is 1 if every capturer is given one.
    """
    if t.victim and hook.options:
        return True
    if t.rook != NOWHERE:
        change_over(t, t.rook)  # any man may be a partner
    elif t.at != NOWHERE and t.after.on[t.at] == kind_of(t.piece):
        change_over(t, t.at)
    return True


def install_norsk(setup: Setup, rule: Any) -> None:
    readings = setup.spec.readings
    hook: HookRef = setup.hook(ROUTE_ALLOWED, "NORSK_HAS_NO_EN_PASSANT" in readings)
    hook.test = norsk_allows
    hook.mark = "NORSK_BARS_PLAYED_OUT_CHECKS" in readings and setup.spec.judges_captures_of_kings
    if hook.mark:
        setup.g.attacks_are_checks = False
    setup.hook(
        ARRIVES, "FrankfurtChess" in [it.name for it in setup.spec.rules]
    ).step = norsk_arrives
    setup.hook(FATES, MAY_TRANSFORM)
