"""Where a man is reborn. The whole rebirth family uses this, with its own options."""

from typing import Any

import cython

from andernach.kernel.board.geometry import shade_of
from andernach.kernel.board.men import is_royal, kind_of
from andernach.kernel.board.move_code import files_moved, origin_of, ranks_moved
from andernach.kernel.board.state import closed_squares
from andernach.kernel.native import (
    BY_ANTIPODES,
    BY_ASSASSIN,
    BY_CAGE,
    BY_CAPTURE_SQUARE,
    BY_CHAMELEON,
    BY_CHEYLAN,
    BY_CLONE,
    BY_COUSCOUS,
    BY_DIAGRAM,
    BY_DIAMETRAL,
    BY_EQUIPOLLENTS,
    BY_FILE,
    BY_HORIZONTAL_SYMMETRY,
    BY_LAST_MOVE,
    BY_MIRROR,
    BY_PARACHUTE,
    BY_PARRAIN,
    BY_PWC,
    BY_RANK,
    BY_REX_INCLUSIVE,
    BY_STRICT,
    BY_SUPER,
    BY_SYMMETRY,
    BY_TAKE_AND_MAKE,
    BY_TURNCOAT,
    BY_VERTICAL_MIRROR,
    BY_VERTICAL_SYMMETRY,
    BY_VOLCANIC,
    BY_WAIT_CAPTURE,
    FAIRY,
    KNIGHT,
    NOWHERE,
    QUEEN,
    ROOK,
    BoardRef,
    Bool,
    Code,
    HookRef,
    Int,
    Man,
    bit,
    inlined,
    native,
)
from andernach.kernel.rules.routes import is_castling
from andernach.kernel.rules.setup import Setup

REBIRTH_BITS = {
    "RexInclusive": BY_REX_INCLUSIVE,
    "Mirror": BY_MIRROR,
    "Couscous": BY_COUSCOUS,
    "Clone": BY_CLONE,
    "Chameleon": BY_CHAMELEON,
    "Turncoats": BY_TURNCOAT,
    "File": BY_FILE,
    "Diagram": BY_DIAGRAM,
    "Symmetry": BY_SYMMETRY,
    "Antipodes": BY_ANTIPODES,
    "PWC": BY_PWC,
    "Equipollents": BY_EQUIPOLLENTS,
    "Parrain": BY_PARRAIN,
    "Super": BY_SUPER,
    "Diametral": BY_DIAMETRAL,
    "VerticalMirror": BY_VERTICAL_MIRROR,
    "Strict": BY_STRICT,
    "Assassin": BY_ASSASSIN,
    "Cheylan": BY_CHEYLAN,
    "VerticalSymmetry": BY_VERTICAL_SYMMETRY,
    "HorizontalSymmetry": BY_HORIZONTAL_SYMMETRY,
    "Rank": BY_RANK,
    "CaptureSquare": BY_CAPTURE_SQUARE,
    "Take&Make": BY_TAKE_AND_MAKE,
    "Cage": BY_CAGE,
    "LastMove": BY_LAST_MOVE,
    "WaitCapture": BY_WAIT_CAPTURE,
    "Volcanic": BY_VOLCANIC,
    "Parachute": BY_PARACHUTE,
}


def rebirth_options(rule: Any) -> int:
    return sum([REBIRTH_BITS.get(name, 0) for name in rule.in_force])


@cython.cfunc
def rebirth_hook(setup: Setup, phase: Int, rule: Any) -> HookRef:
    """A hook with which `home_square` can be asked."""
    hook: HookRef = setup.hook(phase, rebirth_options(rule))
    hook.mark = setup.man_slot("home")
    return hook


@inlined
def is_concerned(hook: HookRef, man: Man) -> Bool:
    return man != 0 and (not is_royal(man) or hook.options & BY_REX_INCLUSIVE != 0)


@inlined
def counts_as_promoted(hook: HookRef, man: Man) -> Bool:
    """Under Frischauf. His home is then a promotion square, whatever other option names one."""
    is_marked: Bool = man & hook.fairy_mark != 0 and not hook.options & BY_CHAMELEON
    return is_marked and not hook.game.walks[kind_of(man)].is_pawn


@inlined
def promotion_square(hook: HookRef, side: Int, square: Int) -> Int:
    return (56 * (side ^ 1) + (square & 7)) ^ hook.game.fairy_home_shift


@inlined
def game_array_square(hook: HookRef, kind: Int, side: Int, square: Int) -> Int:
    if hook.game.walks[kind].is_pawn:
        return 8 + 40 * side + (square & 7)
    kind = hook.game.walks[kind].reborn_as
    if kind == FAIRY:
        return promotion_square(hook, side, square)
    if hook.options & BY_FILE:
        return 56 * side + (square & 7)
    if kind >= QUEEN:
        return 56 * side + (3 if kind == QUEEN else 4)
    left: Int = 56 * side + (0 if kind == ROOK else 1 if kind == KNIGHT else 2)
    return left if shade_of(left) == shade_of(square) else left ^ 7


@inlined
def carried(square: Int, b: BoardRef, code: Code, hurdles_move: Code, way: Int) -> Int:
    """`square`, shifted as the move shifts its man. A castling rook and a hurdle count too."""
    files: Int = files_moved(code)
    ranks: Int = ranks_moved(code) + ranks_moved(hurdles_move)
    if is_castling(code):
        files = 0 if files > 0 else 1
    file: Int = (square & 7) + way * (files + files_moved(hurdles_move))
    rank: Int = (square >> 3) + way * ranks
    return 8 * rank + file if 0 <= file < 8 and 0 <= rank < 8 else NOWHERE


@native
def home_after_hop(
    hook: HookRef, man: Man, side: Int, square: Int, b: BoardRef, code: Code, hurdles_move: Code
) -> Int:
    """For a `man` of `side` who is taken from `square` by, or after, the move `code` from `b`."""
    mirror: Int = hook.options & BY_MIRROR != 0
    home: Int
    if counts_as_promoted(hook, man):
        home = promotion_square(hook, side ^ mirror, square)
    elif hook.options & BY_DIAGRAM:
        home = (man >> hook.mark & 127) - 1
    elif hook.options & BY_SYMMETRY:
        home = square ^ 63
    elif hook.options & (BY_VERTICAL_SYMMETRY | BY_HORIZONTAL_SYMMETRY):
        home = square ^ (7 if hook.options & BY_VERTICAL_SYMMETRY else 56)
    elif hook.options & BY_CAPTURE_SQUARE:
        home = square
    elif hook.options & BY_RANK:  # the colour of the square decides as it would on the first rank
        home = game_array_square(hook, kind_of(man), square >> 3 & 1, square) & 7 | square & 56
    elif hook.options & BY_ANTIPODES:
        home = square ^ 36
    elif hook.options & BY_PWC:
        home = origin_of(code)
    elif hook.options & (BY_EQUIPOLLENTS | BY_PARRAIN):
        home = carried(square, b, code, hurdles_move, 1 - 2 * mirror)
    elif man & hook.fairy_mark and KNIGHT <= kind_of(man) <= QUEEN:  # he counts as a fairy piece
        home = promotion_square(hook, side ^ mirror, square)
    else:
        home = game_array_square(hook, kind_of(man), side ^ mirror, square)
    if home == NOWHERE:
        return NOWHERE
    home ^= 63 if hook.options & BY_DIAMETRAL else 7 if hook.options & BY_VERTICAL_MIRROR else 0
    return NOWHERE if closed_squares(b) & bit(home) else home


@inlined
def home_square(hook: HookRef, man: Man, side: Int, square: Int, b: BoardRef, code: Code) -> Int:
    """Where no hurdle has moved."""
    return home_after_hop(hook, man, side, square, b, code, 0)
