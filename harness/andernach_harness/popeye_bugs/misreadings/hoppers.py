"""Where Popeye lets a man who goes in several legs guard himself."""

from andernach.model.board import men
from andernach.model.movements import Gait
from andernach.model.pieces import kind_named
from andernach.model.position import Position
from andernach.model.registry.levels import LEVELS
from andernach.problems.problem import Part
from andernach.referee.rules import walk_routes
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, now_and_next

_UBI_UBI = kind_named("ubi-ubi")
_GOING_BY_GUARDS = (
    *("Patrouille", "UltraPatrol", "Patrol", "SuperGuards", "AntiGuards", "ShieldedKings"),
    *("Woozles", "Heffalumps", "Bicolores"),
)


def _has_double_hopper(part: Part) -> bool:
    return any(kind.gait is Gait.DOUBLE_HOPPER for kind in part.rules.fairies)


def _double_hopper_returns(part: Part, position: Position) -> bool:
    """Can he hop at all? Then a second hop may take him back over the same hurdle."""
    return any(
        any(walk_routes(after, at, man.kind, part.rules))
        for after in now_and_next(position, part.rules)
        for at, man in men(after.board)
        if man.kind.gait is Gait.DOUBLE_HOPPER
    )


def _is_own_guard_counted(part: Part) -> bool:
    return any(it.name in _GOING_BY_GUARDS for it in part.rules.in_force)


def _ubi_ubi_returns(part: Part, position: Position) -> bool:
    """Has he an empty square to leap to? His next leap may then take him back."""
    return any(
        any(it.capture is None for it in walk_routes(after, at, man.kind, part.rules))
        for after in now_and_next(position, part.rules)
        for at, man in men(after.board)
        if man.kind is _UBI_UBI
    )


MISREADINGS = {
    "ubi-ubi-guards-itself": Misreading(
        lambda part: _UBI_UBI in part.rules.fairies and _is_own_guard_counted(part),
        _ubi_ubi_returns,
    ),
    "double-hopper-guards-itself": Misreading(
        lambda part: (
            _has_double_hopper(part) and any(it.name in LEVELS for it in part.rules.in_force)
        ),
        _double_hopper_returns,
    ),
}
