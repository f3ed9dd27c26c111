"""A side must choose its moves by their length, their captures or their squares."""

from typing import Any

from andernach.kernel.board.move_code import files_moved, origin_of, ranks_moved, sort_of, target_of
from andernach.kernel.native import (
    EXCHANGE,
    MERIT,
    NOWHERE,
    PASS,
    PLAYABLE,
    BoardRef,
    Bool,
    Code,
    GameRef,
    HookRef,
    Int,
    TurnRef,
    bit,
    inlined,
    native,
)
from andernach.kernel.rules.conditions.merit import bound_side, is_ultra_rating, make_strict
from andernach.kernel.rules.legal_moves import must_choose
from andernach.kernel.rules.routes import capture_square, is_castling, walk_of
from andernach.kernel.rules.setup import Setup, squares_as_bits


@inlined
def squared_length(g: GameRef, b: BoardRef, code: Code) -> Int:
    files: Int = files_moved(code)
    ranks: Int = ranks_moved(code)
    if sort_of(code) == EXCHANGE:
        return 0
    if is_castling(code):  # as long as the king's move and the rook's together
        return 16 if target_of(code) & 7 == 6 else 25
    direct: Int = files * files + ranks * ranks
    return 6 if direct == 5 and walk_of(g, b.on[origin_of(code)]).bent else direct


@native
def longest(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return squared_length(hook.game, b, code) if side == hook.options else 0


@native
def shortest(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return -squared_length(hook.game, b, code) if side == hook.options else 0


@native
def capturing(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return side == hook.options and capture_square(b, code) != NOWHERE


@native
def is_a_capture(hook: HookRef, t: TurnRef) -> Bool:
    return t.side != hook.options or t.victim != 0


@native
def alphabetically_first(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    if sort_of(code) == PASS:  # it comes before a1
        return side == hook.options
    return -((origin_of(code) & 7) * 8 + (origin_of(code) >> 3)) if side == hook.options else 0


@native
def to_forced_square(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return side == hook.options and sort_of(code) != PASS and hook.area & bit(target_of(code)) != 0


def install_choice(setup: Setup, rule: Any) -> None:
    for side in (0, 1) if rule.name == "AlphabeticChess" else (bound_side(setup, rule),):
        is_first: Bool = not must_choose(setup.g, side)
        hook: HookRef = setup.hook(MERIT, side)
        if is_first and setup.g.prunes:
            setup.g.route_ratings[side] = hook
        if rule.name.endswith("Maximummer"):
            hook.test = longest
        elif rule.name.endswith("Minimummer"):
            hook.test = shortest
        elif rule.name.endswith("AlphabeticChess"):
            hook.test, hook.mark = alphabetically_first, True
        elif rule.name.endswith("ForcedSquare"):
            hook.test, hook.area = to_forced_square, squares_as_bits(rule.squares)
        else:
            hook.test = capturing
        is_ultra = is_ultra_rating(rule)
        if is_ultra and rule.name.endswith("MustCapture"):
            setup.hook(PLAYABLE, side).step = is_a_capture
        elif is_ultra or "Exact" in rule.options:
            make_strict(setup, side, is_ultra)
