"""Where Popeye misjudges the last rank, or a goal whose last move may leave a king in check."""

from collections.abc import Iterator

from andernach.model.board import rank_for
from andernach.model.moves import ROLE_EXCHANGE, Path, Shape
from andernach.model.pieces import BLACK, WHITE
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.problems.problem import Part
from andernach.referee.goals import self_checks
from andernach.referee.rules import is_check, is_mate, legal_moves, play, royal_squares, turn_of
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, aims_at, all_turns, has_rule

_ACT_ON_TAKEN_KING = (
    "RoyalDynasty",
    "RepublicanChess",
    "WhiteOscillatingKings",
    "BlackOscillatingKings",
)
_SPARE_EVERY_KING = ("ShieldedKings", "NorskSjakk", "FuddledMen")


def _is_sent_to_last_rank(part: Part, position: Position) -> bool:
    """By an exchange, or from a square on neither end rank."""
    return any(
        it.route.shape is Shape.EXCHANGE or 8 <= it.route.target < 56
        for it in all_turns(position, part.rules)
        if not it.fault and it.at is not None and rank_for(it.side, it.at) == 8
    )


def _exchanges_to_first_rank(part: Part, position: Position) -> bool:
    return any(
        it.shape is Shape.EXCHANGE and rank_for(position.turn, it.target) == 1
        for it in legal_moves(position, part.rules)
    )


def _has_exchange_on_end_rank(part: Part, path: Path) -> bool:
    return any(it and it.shape is Shape.EXCHANGE and not 8 <= it.target < 56 for it in path)


def _may_exchange_roles(part: Part, position: Position) -> bool:
    return any(ROLE_EXCHANGE in it.effects for it in legal_moves(position, part.rules))


def _ends_in_role_exchange(part: Part, path: Path) -> bool:
    return any(it and ROLE_EXCHANGE in it.effects for it in path[-1:])


def _black_mover_leaves_board(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules) if position.turn is BLACK else ()
    return any(it.at is None and not it.fault for it in turns)


def _leaves_both_in_check(part: Part, position: Position) -> Iterator[Position]:
    """The positions after the moves that do."""
    for turn in all_turns(position, part.rules):
        after = turn.position()
        if not turn.fault and all(is_check(after, it, part.rules) for it in (WHITE, BLACK)):
            yield after


def _reaches_goal_with_both_in_check(part: Part, position: Position) -> bool:
    return any(
        move.checks and part.at_goal(play(position, move, part.rules), move, position)
        for move in self_checks(part.stipulation.aim, position, part.rules)
    )


def _only_king_escapes(part: Part, position: Position) -> bool:
    """After a move that leaves both sides in check, by becoming another piece."""
    for after in _leaves_both_in_check(part, position):
        escapes, kings = (
            list(legal_moves(after, part.rules)),
            royal_squares(after.board, after.turn),
        )
        if escapes and all(it.origin in kings and it.effects for it in escapes):
            return True
    return False


def _only_capture_of_king_escapes(part: Part, position: Position) -> bool:
    """For either side, after a move that leaves both in check."""
    for after in _leaves_both_in_check(part, position):
        for view in (after, after.again()):
            turns = [turn_of(view, it, part.rules) for it in legal_moves(view, part.rules)]
            if turns and all(it and it.victim and it.victim.is_royal for it in turns):
                return True
    return False


def _defender_countermates(part: Part, position: Position) -> bool:
    mated = position.turn is not part.start.turn and is_mate(position, part.rules)
    return mated and _reaches_goal_with_both_in_check(part, position)


def _allows_self_check(part: Part) -> bool:
    return any(aim.goal.row.ignores_self_check for aim in part.stipulation.aims)


MISREADINGS = {
    "last-rank-by-effect-missed": Misreading(
        lambda part: aims_at(part, Goal.LAST_RANK), _is_sent_to_last_rank
    ),
    "exchange-takes-first-rank-for-last": Misreading(
        lambda part: aims_at(part, Goal.LAST_RANK) and has_rule(part, "MessignyChess"),
        _exchanges_to_first_rank,
        spoils_line=_has_exchange_on_end_rank,
    ),
    "role-exchange-reaches-last-rank": Misreading(
        lambda part: aims_at(part, Goal.LAST_RANK) and has_rule(part, "RoleExchange"),
        _may_exchange_roles,
        spoils_line=_ends_in_role_exchange,
    ),
    "last-rank-by-removed-man": Misreading(
        lambda part: aims_at(part, Goal.LAST_RANK), _black_mover_leaves_board
    ),
    "king-capture-escapes-mate": Misreading(
        lambda part: (
            _allows_self_check(part) and any(has_rule(part, it) for it in _ACT_ON_TAKEN_KING)
        ),
        _reaches_goal_with_both_in_check,
    ),
    "checkless-loses-mate-of-both": Misreading(
        lambda part: aims_at(part, Goal.AUTO_MATE) and has_rule(part, "ChecklessChess"),
        _reaches_goal_with_both_in_check,
    ),
    "king-capture-is-no-escape": Misreading(
        lambda part: (
            _allows_self_check(part) and any(has_rule(part, it) for it in _SPARE_EVERY_KING)
        ),
        _only_capture_of_king_escapes,
    ),
    "transmuting-king-mated-as-well": Misreading(
        lambda part: (
            _allows_self_check(part)
            and any("SuperTransmuting" in rule.name for rule in part.rules.in_force)
        ),
        _only_king_escapes,
    ),
    "quodlibet-loses-countermate": Misreading(
        lambda part: part.options.quodlibet and aims_at(part, Goal.COUNTERMATE),
        _defender_countermates,
    ),
}
