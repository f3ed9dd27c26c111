"""A move must end in contact with another man."""

from typing import Any

from andernach.kernel.game_setup import *
from andernach.kernel.geometry import *
from andernach.kernel.men import *
from andernach.kernel.native import *
from andernach.kernel.routes import *
from andernach.kernel.turn import *


@native
def koeko_allows(hook: HookRef, b: BoardRef, side: Int, code: Code) -> Int:
    others: Bits = (b.side[0] | b.side[1]) & ~bit(code & 63)
    if capture_square(b, code) != NOWHERE:
        others &= ~bit(capture_square(b, code))
    return is_castling(b, code) or G.empty[KING][code >> 6 & 63] & others != 0


@native
def koeko_legal(hook: HookRef, t: TurnRef) -> Bool:
    return t.at == NOWHERE or G.empty[KING][t.at] & (t.after.side[0] | t.after.side[1]) != 0


def install_koeko(setup: Setup, rule: Any) -> None:
    """Where moves have no effects, the route alone tells."""
    if setup.g.quiet_moves_spare_others and setup.g.captures_only_capture:
        setup.hook(ROUTE_ALLOWED, 0).test = koeko_allows
    else:
        setup.hook(RESULT_LEGAL, 0).step = koeko_legal
        setup.g.plays_out_checks = True
