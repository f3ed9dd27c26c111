"""Where Popeye lets a man guard or take himself."""

from andernach.model.board import CORNERS, men
from andernach.model.courses import lines_of
from andernach.model.movements import Gait
from andernach.model.moves import Path
from andernach.model.pieces import BLACK, NEUTRAL, WHITE, kind_named
from andernach.model.position import Position
from andernach.model.registry.levels import LEVELS
from andernach.problems.problem import Part
from andernach.referee.rules import walk_routes
from andernach_harness.popeye_bugs.misreadings.entry import (
    GOALS_OF_ONE_MOVE,
    Misreading,
    has_rule,
    now_and_next,
)

_UBI_UBI = kind_named("ubi-ubi")
_REFLECTING_BISHOP = kind_named("reflecting bishop")
_NONSTOP_ORIX = kind_named("nonstop orix")
_CORNERS = frozenset({*CORNERS[WHITE], *CORNERS[BLACK]})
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


def _reflecting_bishop_returns(part: Part, position: Position) -> bool:
    """Has he an empty circuit? Each of his lines is one, unless it ends in a corner."""
    return any(
        line.squares[-1] not in _CORNERS and not any(after.board[it] for it in line.squares)
        for after in now_and_next(position, part.rules)
        for at, man in men(after.board)
        if man.kind is _REFLECTING_BISHOP
        for line in lines_of(man.kind.walk[0], at)
    )


def _orix_is_own_prey(part: Part, position: Position) -> bool:
    """Has the side to move a nonstop orix of a colour that it may take?"""
    return any(
        man.kind is _NONSTOP_ORIX
        and man.serves(position.turn)
        and (man.colour is NEUTRAL or has_rule(part, "Bicaptures"))
        for _, man in men(position.board)
    )


def _turns_on_move_in_place(part: Part, path: Path) -> bool:
    """Is such a move in the line, or does the goal depend on the moves that are left?"""
    is_one_move = part.stipulation.goal in GOALS_OF_ONE_MOVE
    return not is_one_move or any(it and it.origin == it.target for it in path)


MISREADINGS = {
    "reflecting-bishop-guards-itself": Misreading(
        lambda part: (
            _REFLECTING_BISHOP in part.rules.fairies
            and (_is_own_guard_counted(part) or has_rule(part, "Lortap"))
        ),
        _reflecting_bishop_returns,
    ),
    "nonstop-orix-takes-itself": Misreading(
        lambda part: _NONSTOP_ORIX in part.rules.fairies,
        _orix_is_own_prey,
        spoils_line=_turns_on_move_in_place,
    ),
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
