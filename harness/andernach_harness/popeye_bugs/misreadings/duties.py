"""Where Popeye goes wrong with a move that a side is bound to play."""

from andernach.model.board import men
from andernach.model.moves import Move, Path
from andernach.model.pieces import BLACK
from andernach.model.played_out import tries_check_as_move
from andernach.model.position import Position
from andernach.model.registry.choice import RATINGS
from andernach.model.stipulation import Finale
from andernach.notation.replay import steps_along
from andernach.problems.problem import Part
from andernach.referee.conditions.must_check import MustCheck
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import is_check, is_mate, legal_moves, play
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule

_CHOOSING = ("BlackChecks", *(it.name for it in RATINGS))
_CHECKING_COUNT = 14  # men on the board


def _mates_among(part: Part, position: Position, moves: list[Move], rules: Rules) -> list[Move]:
    return [it for it in moves if it.checks and is_mate(play(position, it, rules), part.rules)]


def _illegal_check_outranks(part: Part, position: Position, moves: list[Move]) -> bool:
    """Would a check that exposes its own king be chosen before all of these moves?"""
    free, side = part.rules.without("ExclusiveChess", *_CHOOSING), position.turn
    illegal = [
        turn.move()
        for turn in all_turns(position, free)
        if not turn.fault
        and all(is_check(turn.position(), it, free) for it in (side, side.opponent))
    ]
    return bool(illegal) and any(
        set(it.remaining(position, [*moves, *illegal])[0]).isdisjoint(moves)
        for it in part.rules.acting_in(Phases.remaining)
    )


def _moves_lost_with_mate(part: Part, position: Position) -> set[Move]:
    """The legal mates that a rule of choice prefers, or every move if it would leave no other."""
    choosing = part.rules.without("ExclusiveChess")
    chosen = list(legal_moves(position, choosing))
    if not (mates := _mates_among(part, position, chosen, choosing)):
        return set()
    free = list(legal_moves(position, choosing.without(*_CHOOSING)))
    if len(chosen) == len(free):
        return set()
    legal = set(legal_moves(position, part.rules))
    loses_all = mates == chosen or _illegal_check_outranks(part, position, free)
    return legal if loses_all else legal.intersection(mates)


def lost_chosen_mate(part: Part, path: Path) -> bool:
    """Does the line have such a move?"""
    return _has_exclusive_and_choice(part) and any(
        move in _moves_lost_with_mate(part, before)
        for _, before, move, _ in steps_along(part, path)
    )


def _lost_mate_bears_on_other_lines(part: Part, position: Position) -> bool:
    """It does if the side is left with no move, or where lines depend on moves outside them."""
    stipulation, lost = part.stipulation, _moves_lost_with_mate(part, position)
    is_helped = stipulation.finale in (Finale.OWN, Finale.HELPED) and not (
        stipulation.is_free or stipulation.parries_defend
    )
    lines_stand_alone = is_helped and (stipulation.plies == 1 or not stipulation.is_battle)
    return bool(lost) and (not lines_stand_alone or lost == set(legal_moves(position, part.rules)))


def _choice_falls_on_illegal_check(part: Part, position: Position) -> bool:
    """Would a check that exposes its own king outrank the legal moves, while two others mate?"""
    free = part.rules.without("ExclusiveChess", *_CHOOSING)
    moves = list(legal_moves(position, free))
    has_two_mates = len(_mates_among(part, position, moves, free)) > 1
    return has_two_mates and _illegal_check_outranks(part, position, moves)


def _has_exclusive_and_choice(part: Part) -> bool:
    return has_rule(part, "ExclusiveChess") and any(has_rule(part, it) for it in _CHOOSING)


def _castles_under_duty_to_check(part: Part, position: Position) -> bool:
    duties = part.rules.acting_in(Phases.why_no_mate)
    is_bound = any(isinstance(it, MustCheck) and it.binds(position.turn) for it in duties)
    return is_bound and any(move.castles for move in legal_moves(position, part.rules))


def _checks_by_count_of_men(part: Part, position: Position) -> bool:
    """Black can check in a diagram that follows a double step."""
    if position.turn is not BLACK or position.double_step is None:
        return False
    if position.board != part.start.board or len(list(men(position.board))) != _CHECKING_COUNT:
        return False
    return any(it.checks for it in legal_moves(position, part.rules.without("BlackChecks")))


MISREADINGS = {
    "black-checks-by-count-of-men": Misreading(
        lambda part: has_rule(part, "BlackChecks") and tries_check_as_move(part.rules.in_force),
        _checks_by_count_of_men,
    ),
    "exclusive-loses-chosen-mate": Misreading(
        _has_exclusive_and_choice, _lost_mate_bears_on_other_lines
    ),
    "exclusive-chooses-illegal-check": Misreading(
        _has_exclusive_and_choice, _choice_falls_on_illegal_check
    ),
    "imitator-stops-checking-castling": Misreading(
        lambda part: has_rule(part, "Imitator"), _castles_under_duty_to_check
    ),
}
