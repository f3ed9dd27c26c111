"""Popeye's bugs by which it has the keys right, and shows the wrong play beside them."""

from collections import Counter
from collections.abc import Callable

from andernach.model.board import Square
from andernach.model.moves import Action, Move
from andernach.model.pieces import Trait
from andernach.model.position import Position
from andernach.model.registry.choice import RATINGS
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.rules import legal_moves, play
from andernach.search.facts import Fact, Role, attacks_by_length, refutations_of
from andernach_harness.popeye_bugs.lost_play import is_short_key
from andernach_harness.popeye_bugs.misreadings.entry import all_turns, has_rule, short_search
from andernach_harness.popeye_bugs.quodlibet import invents_own_goal_play, loses_own_goal_play


def _has_moving_hurdles(part: Part) -> bool:
    return not part.rules.traits.isdisjoint((Trait.BUL, Trait.DOB))


def _moves_hurdle(move: Move) -> bool:
    return any(it.action is Action.REBORN and it.source != move.target for it in move.effects)


def _hurdle_has_choice(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules)
    hops = Counter(it.route[:4] for it in turns if _moves_hurdle(it.move()))
    return any(count > 1 for count in hops.values())


def turns_on_choice_for_hurdle(part: Part, fact: Fact) -> bool:
    """Can a hop send its hurdle to several squares, as a defence or in answer to this one?"""
    defended = fact.role in (Role.TRY, Role.DEFENCE, Role.REFUTATION)
    if not defended or not _has_moving_hurdles(part):
        return False
    played = replay(part, fact.path)
    near = (
        [played.end] if fact.role is Role.TRY or played.fault else [*played.before[-1:], played.end]
    )
    return any(_hurdle_has_choice(part, it) for it in near)


def follows_merged_hop(part: Part, fact: Fact) -> bool:
    """Does it answer a hop that Popeye takes for one with another, which refutes?"""
    path = fact.path
    hop = path[1] if fact.role is Role.ATTACK and len(path) > 2 else None
    if not (hop and _moves_hurdle(hop) and _has_moving_hurdles(part)):
        return False
    search = short_search(part)
    refuting = refutations_of(part, path[:1], search)
    return any((it.origin, it.target) == (hop.origin, hop.target) for it in refuting)


def _has_choice_of_loss(part: Part, position: Position, move: Move) -> bool:
    route, rivals = (move.origin, move.target, move.promotion), legal_moves(position, part.rules)
    return sum((it.origin, it.target, it.promotion) == route for it in rivals) > 1


def hides_choice_of_loss(part: Part, fact: Fact) -> bool:
    """Under Breton, is it a defence by a capture that could cost another man instead?"""
    move = fact.path[-1]
    if fact.role is not Role.DEFENCE or not (move and move.captures and has_rule(part, "Breton")):
        return False
    played = replay(part, fact.path)
    return not played.fault and _has_choice_of_loss(part, played.before[-1], move)


def leaves_threat_with_choice(part: Part, fact: Fact) -> bool:
    """Is it a defence that parries no threat, where one has a choice of man to turn?"""
    if fact.role is not Role.DEFENCE or not has_rule(part, "Breton", "Chromatic"):
        return False
    if len(fact.path) < 2 or fact.path[-2] is None or replay(part, fact.path).fault:
        return False
    search, passed = short_search(part), (*fact.path[:-1], None)
    threats, replies = (
        next(filter(None, attacks_by_length(part, it, search)), []) for it in (passed, fact.path)
    )
    before = replay(part, passed).end
    return set(threats) <= set(replies) and any(
        it.captures and _has_choice_of_loss(part, before, it) for it in threats
    )


def follows_short_key(part: Part, fact: Fact) -> bool:
    """Is it play after a key that needs fewer moves, where `NonTrivial` binds?"""
    follows = fact.role in (Role.ZUGZWANG, Role.ATTACK, Role.DEFENCE)
    return follows and bool(part.schedule.non_trivial) and is_short_key(part, fact.path[0])


def shares_defence_with_phantom(part: Part, fact: Fact) -> bool:
    """Is it a phantom's defence that another man makes too, from that home to that target?"""
    move = fact.path[-1]
    if not (move and fact.role is Role.DEFENCE and has_rule(part, "PhantomChess")):
        return False
    played = replay(part, fact.path)
    return not played.fault and any(
        it.origin != move.origin and (it.start, it.target) == (move.start, move.target)
        for it in legal_moves(played.before[-1], part.rules)
    )


def threat_could_follow_defence(part: Part, fact: Fact) -> bool:
    """Is it play after an attack, where a threat could go to a square that a defence leaves?"""
    side = part.start.turn
    if fact.role not in (Role.ZUGZWANG, Role.ATTACK, Role.DEFENCE) or not (
        has_rule(part, f"{side.title()}FollowMyLeader")
        and any(has_rule(part, it.name) for it in RATINGS if not it.name.startswith(side.title()))
    ):
        return False
    lengths = range(len(fact.path) + 1)[-3:]  # the attack is one of the last three steps
    return any(
        {it.origin for it in legal_moves(position, part.rules)}
        & {it.target for it in legal_moves(position.passed(), part.rules)}
        for position in (replay(part, fact.path[:at]).end for at in lengths)
        if position.turn is not side
    )


def parries_only_own_men(part: Part, fact: Fact) -> bool:
    """Under MainlyInChess, does a defence parry only threats by the attacker's own men?"""
    if fact.role is not Role.DEFENCE or not has_rule(part, "MainlyInChess"):
        return False
    played = replay(part, fact.path)
    if played.fault or not played.before:
        return False
    idle = played.before[-1].passed()
    parried = _moves_to_goal(part, idle) - _moves_to_goal(part, played.end)
    movers = [idle.board[origin] for origin, _ in parried]
    return bool(movers) and all(man and man.serves(idle.turn) for man in movers)


def _moves_to_goal(part: Part, position: Position) -> set[tuple[Square, Square]]:
    return {
        (move.origin, move.target)
        for move in legal_moves(position, part.rules)
        if part.at_goal(play(position, move, part.rules), move, position)
    }


# Under their names in docs/popeye.md.
MISSHOWN: dict[str, Callable[[Part, Fact], bool]] = {
    "hurdle-choices-merge": lambda part, fact: (
        turns_on_choice_for_hurdle(part, fact) or follows_merged_hop(part, fact)
    ),
    "breton-choices-merge": hides_choice_of_loss,
    "breton-shows-idle-defence": leaves_threat_with_choice,
    "mainly-in-chess-bars-threat": parries_only_own_men,
    "mars-confuses-men": shares_defence_with_phantom,
    "threat-follows-a-defence": threat_could_follow_defence,
    "non-trivial-lengthens-key": follows_short_key,
}
# Those that only add to what Popeye shows, and those that only take from it.
SURPLUS: dict[str, Callable[[Part, Fact], bool]] = {
    "quodlibet-false-threats": invents_own_goal_play,
}
UNSHOWN: dict[str, Callable[[Part, Fact], bool]] = {
    "quodlibet-loses-continuation": loses_own_goal_play,
}
