"""The other side's attacks and guards, where Popeye binds them by the wrong side's edgemover."""

from andernach.kernel.native import Bits, BoardRef, Bool, HookRef, Int, inlined
from andernach.kernel.rules.observers import has_observer


@inlined
def has_enemy_observer(asker: HookRef, b: BoardRef, square: Int, side: Int, men: Bits) -> Bool:
    """`has_observer`, among the enemies of the `side` that is to act."""
    asker.game.asks_of_enemy ^= 1
    found: Bool = has_observer(asker, b, square, side ^ 1, men)
    asker.game.asks_of_enemy ^= 1
    return found
