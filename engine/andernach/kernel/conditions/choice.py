"""One side must choose its longest moves, its shortest, or its captures."""

from typing import Any

import cython

from andernach.kernel.game_setup import *
from andernach.kernel.geometry import *
from andernach.kernel.men import *
from andernach.kernel.native import *
from andernach.kernel.routes import *
from andernach.kernel.turn import *


@inlined
def squared_length(g: GameRef, b: BoardRef, code: Code) -> Int:
    files: Int = cython.cast(Int, code >> 6 & 7) - cython.cast(Int, code & 7)
    ranks: Int = cython.cast(Int, code >> 9 & 7) - cython.cast(Int, code >> 3 & 7)
    if is_castling(b, code):  # as long as the king's move and the rook's together
        return 16 if code >> 6 & 7 == 6 else 25
    direct: Int = files * files + ranks * ranks
    return 6 if direct == 5 and walk_of(g, b.on[code & 63]).bent else direct


@native
def longest(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return squared_length(hook.game, b, code) if side == hook.options else 0


@native
def shortest(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return -squared_length(hook.game, b, code) if side == hook.options else 0


@native
def capturing(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    return side == hook.options and capture_square(b, code) != NOWHERE


def install_choice(setup: Setup, rule: Any) -> None:
    side = {"White": 0, "Black": 1}.get(rule.name[:5], setup.spec.defender)
    hook: HookRef = setup.hook(MERIT, side)
    if rule.name.endswith("Maximummer"):
        hook.test = longest
    elif rule.name.endswith("Minimummer"):
        hook.test = shortest
    else:
        hook.test = capturing
