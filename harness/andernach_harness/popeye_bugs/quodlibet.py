"""Popeye's bugs in self play with `Quodlibet`, where White's own goal answers every defence.

Such an attack ends half a move sooner than one that forces the goal, and Popeye miscounts it.
"""

from andernach.model.moves import Path
from andernach.model.position import Position
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.rules import legal_moves, play
from andernach.search.facts import Fact, Role, attacks_by_length, moves_left
from andernach.search.protocol import Search, State
from andernach_harness.popeye_bugs.misreadings.entry import short_search
from andernach_harness.popeye_bugs.misreadings.goals import is_quodlibet_self_play, outcomes


def _defends_into_goal(part: Part, position: Position) -> bool:
    """Does each defence that avoids the goal let the attacker reach it, and is there one?"""
    others = [after for after, reached in outcomes(part, position) if not reached]
    return bool(others) and all(any(it for _, it in outcomes(part, after)) for after in others)


def _prepares_own_goal(part: Part, attack: Path) -> bool:
    played = replay(part, attack)
    return not played.fault and _defends_into_goal(part, played.end)


def _threat_prepares_own_goal(part: Part, attack: Path) -> bool:
    played = replay(part, attack)
    if played.fault or moves_left(part, attack) < 2:
        return False
    idle, rules = played.end.passed(), part.rules
    if any(reached for _, reached in outcomes(part, idle)):  # a quicker threat
        return False
    return any(_defends_into_goal(part, play(idle, it, rules)) for it in legal_moves(idle, rules))


def _is_miscounted(part: Part, attack: Path) -> bool:
    """The key of a two-mover is counted rightly."""
    least = 2 if len(attack) == 1 else 1
    return moves_left(part, attack) >= least and _prepares_own_goal(part, attack)


def _has_only_miscounted_answers(part: Part, defence: Path) -> bool:
    if part.options.no_short_variations:  # which may rightly hide such a defence
        return False
    quickest = next(filter(None, attacks_by_length(part, defence, short_search(part))), [])
    return bool(quickest) and all(_is_miscounted(part, (*defence, it)) for it in quickest)


def _holds_late(search: Search[State], state: State, length: int) -> bool:
    """Does the attack hold if the attacker has one more move, to reach the goal himself?"""
    moves, finals = search.moves(state), set(search.goal_moves(state))

    def is_answered(after: State) -> bool:
        attacks = (search.play(after, it) for it in search.moves(after)) if length else ()
        return bool(search.goal_moves(after)) or any(
            _holds_late(search, it, length - 1) for it in attacks
        )

    return bool(moves) and all(it in finals or is_answered(search.play(state, it)) for it in moves)


def _wins_a_move_late(part: Part, attack: Path) -> bool:
    played, length = replay(part, attack), moves_left(part, attack)
    if played.fault or length < 0:
        return False
    search = short_search(part)
    state = search.enter(played.end)
    return not search.holds(state, length) and _holds_late(search, state, length)


def loses_own_goal_play(part: Part, fact: Fact) -> bool:
    """Is it such an attack, its threat, a defence to it, or a defence that only it answers?"""
    if not is_quodlibet_self_play(part) or fact.role not in (Role.ATTACK, Role.DEFENCE):
        return False
    if fact.role is Role.DEFENCE:
        return _is_miscounted(part, fact.stem) or _has_only_miscounted_answers(part, fact.path)
    return _is_miscounted(part, fact.path) or (fact.is_threat and _is_miscounted(part, fact.stem))


def invents_own_goal_play(part: Part, fact: Fact) -> bool:
    """Does the goal come a move too late, or does the fact stand in the place of a lost threat?"""
    if not is_quodlibet_self_play(part):
        return False
    if fact.role in (Role.KEY, Role.ATTACK):
        return _wins_a_move_late(part, fact.path)
    return fact.role in (Role.ZUGZWANG, Role.DEFENCE) and (
        _is_miscounted(part, fact.stem) or _threat_prepares_own_goal(part, fact.stem)
    )
