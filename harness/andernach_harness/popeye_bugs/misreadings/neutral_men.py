"""Where Popeye has the moves of neutral men wrong."""

from collections.abc import Iterable, Iterator

from andernach.model.board import men
from andernach.model.moves import Move
from andernach.model.pieces import KING, NEUTRAL
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.problems.problem import Part
from andernach.referee.game import Rules
from andernach.referee.goals import self_checks
from andernach.referee.rules import attempts, is_check, is_immobile, legal_moves, play
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, aims_at, has_rule


def _neutral_king_checks(part: Part, position: Position) -> bool:
    moves = legal_moves(position, part.rules)
    return any(move.neutral and move.kind is KING and move.checks for move in moves)


def _retractions(
    position: Position, moves: Iterable[Move], rules: Rules
) -> Iterator[tuple[Position, Turn]]:
    """The position after each move of a neutral, with each turn that takes the move back."""
    for move in moves:
        if move.neutral:
            after = play(position, move, rules)
            yield from ((after, back) for back in attempts(after, move.target, rules, move.origin))


def _retraction_reaches_goal(part: Part, position: Position) -> bool:
    return any(
        part.at_goal(back.position(), back.move(), after)
        for after, back in _retractions(position, legal_moves(position, part.rules), part.rules)
    )


def _retraction_checks(part: Part, position: Position) -> bool:
    """That of any move against a defender, or of a move into check that reaches the goal."""
    rules = part.rules
    moves = list(legal_moves(position, rules)) if part.stipulation.is_battle else []
    moves += (
        move
        for move in self_checks(part.stipulation.aim, position, rules)
        if move.neutral and part.at_goal(play(position, move, rules), move, position)
    )
    return any(
        is_check(back.position(), position.turn, rules)
        for _, back in _retractions(position, moves, rules)
    )


def _way_back_is_only_flight(part: Part, position: Position) -> bool:
    return any(
        back.piece.is_royal
        and not (back.fault or is_check(back.position(), back.side, part.rules))
        and is_immobile(after, part.rules)
        for after, back in _retractions(position, legal_moves(position, part.rules), part.rules)
    )


MISREADINGS = {
    "neutral-retraction-ignores-maff": Misreading(
        lambda part: has_rule(part, "MAFF"), _way_back_is_only_flight
    ),
    "neutral-king-gives-no-check": Misreading(
        lambda part: aims_at(part, Goal.CHECK), _neutral_king_checks
    ),
    "neutral-retraction-misses-goal": Misreading(
        lambda part: (
            part.stipulation.is_battle
            and any(man.colour is NEUTRAL for _, man in men(part.start.board))
        ),
        _retraction_reaches_goal,
    ),
    "neutral-retraction-ignores-checkless": Misreading(
        lambda part: has_rule(part, "ChecklessChess"),
        _retraction_checks,
    ),
}
