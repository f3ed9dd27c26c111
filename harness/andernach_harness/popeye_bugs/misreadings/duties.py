"""Where Popeye goes wrong with a move that a side is bound to play."""

from andernach.model.position import Position
from andernach.model.registry.choice import RATINGS
from andernach.problems.problem import Part
from andernach.referee.conditions.must_check import MustCheck
from andernach.referee.phases import Phases
from andernach.referee.rules import is_check, is_mate, legal_moves, play
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule

_CHOOSING = ("BlackChecks", *(it.name for it in RATINGS))


def _choice_falls_on_mate(part: Part, position: Position) -> bool:
    """Does the rule of choice rule out some move, and leave one that mates?"""
    choosing = part.rules.without("ExclusiveChess")
    chosen = list(legal_moves(position, choosing))
    checks = (play(position, it, choosing) for it in chosen if it.checks)
    if not any(is_mate(it, part.rules) for it in checks):
        return False
    return len(chosen) < len(list(legal_moves(position, choosing.without(*_CHOOSING))))


def _choice_falls_on_illegal_check(part: Part, position: Position) -> bool:
    """Would a check that exposes its own king outrank the legal moves, while two others mate?"""
    rules, side = part.rules, position.turn
    free = rules.without("ExclusiveChess", *_CHOOSING)
    moves = list(legal_moves(position, free))
    if sum(is_mate(play(position, it, free), rules) for it in moves if it.checks) < 2:
        return False
    illegal = [
        turn.move()
        for turn in all_turns(position, free)
        if not turn.fault
        and all(is_check(turn.position(), it, free) for it in (side, side.opponent))
    ]
    return bool(illegal) and any(
        set(it.remaining(position, [*moves, *illegal])[0]).isdisjoint(moves)
        for it in rules.acting_in(Phases.remaining)
    )


def _has_exclusive_and_choice(part: Part) -> bool:
    return has_rule(part, "ExclusiveChess") and any(has_rule(part, it) for it in _CHOOSING)


def _castles_under_duty_to_check(part: Part, position: Position) -> bool:
    duties = part.rules.acting_in(Phases.why_no_mate)
    is_bound = any(isinstance(it, MustCheck) and it.binds(position.turn) for it in duties)
    return is_bound and any(move.castles for move in legal_moves(position, part.rules))


MISREADINGS = {
    "exclusive-loses-chosen-mate": Misreading(_has_exclusive_and_choice, _choice_falls_on_mate),
    "exclusive-chooses-illegal-check": Misreading(
        _has_exclusive_and_choice, _choice_falls_on_illegal_check
    ),
    "imitator-stops-checking-castling": Misreading(
        lambda part: has_rule(part, "Imitator"), _castles_under_duty_to_check
    ),
}
