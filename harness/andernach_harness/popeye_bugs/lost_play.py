"""Popeye's bugs by which it misses true play. Each test holds for just the lines that are lost."""

from collections.abc import Callable
from itertools import pairwise

from andernach.model.board import men
from andernach.model.moves import Action, Move, Shape
from andernach.model.pieces import BLACK, KING, WHITE
from andernach.model.position import Position
from andernach.model.registry.limits import JUST_MOVED
from andernach.model.rule_row import Sort
from andernach.model.stipulation import Goal
from andernach.notation.replay import Path, replay, why_no_solution
from andernach.problems.problem import Part
from andernach.referee.goals import Arrival
from andernach.referee.rules import is_mate, is_stalemate, legal_moves, play
from andernach.search.exhaustive import ExhaustiveSearch
from andernach.search.facts import Fact, Role, why_false
from andernach.search.protocol import Clock
from andernach_harness.comparison.ruling import REFEREE_SECONDS
from andernach_harness.popeye_bugs import structured_play
from andernach_harness.popeye_bugs.capturable_ghosts import raises_ghost_of_other_line
from andernach_harness.popeye_bugs.menace_second_moves import has_second_move_to_square
from andernach_harness.popeye_bugs.misreadings.added_kings import places_second_king
from andernach_harness.popeye_bugs.misreadings.duties import lost_chosen_mate
from andernach_harness.popeye_bugs.misreadings.entry import has_rule, short_search
from andernach_harness.popeye_bugs.misreadings.exchanges import (
    exchanges_before_square,
    exchanges_roles_before_square,
)
from andernach_harness.popeye_bugs.misreadings.mars_circe import lost_defence_against_phantoms
from andernach_harness.popeye_bugs.misreadings.second_rules import walks_into_check_under_isardam
from andernach_harness.popeye_bugs.unreached_diagrams import UNREACHED
from andernach_harness.popeye_bugs.unseen_checks import UNSEEN_CHECKS


def _is_special_move_goal(part: Part) -> bool:
    return part.stipulation.goal in (Goal.CASTLING, Goal.EN_PASSANT)


def lost_hopeless_try(part: Part, path: Path) -> bool:
    """Is it a first move that no reply answers with the goal, and that is shown as a try?"""
    if not (_is_special_move_goal(part) and part.options.defences and path[0]):
        return False
    after = replay(part, path[:1]).end
    replies = list(legal_moves(after, part.rules))
    return (
        part.stipulation.is_self_play
        and len(replies) <= part.options.defences
        and not any(part.at_goal(play(after, it, part.rules), it, after) for it in replies)
    )


def lost_promoting_double_step(part: Part, path: Path) -> bool:
    """Does the line end in a check by a pawn who promotes with his double step?"""
    last = path[-1] if path else None
    return bool(
        last
        and part.stipulation.goal in (Goal.CHECK, Goal.MATE)
        and last.kind.is_pawn
        and last.promotion
        and abs(last.target - last.origin) == 16
        and last.target
        in part.rules.promotion_squares(last.kind, WHITE if last.target > last.origin else BLACK)
    )


def lost_parrain_rebirth(part: Part, path: Path) -> bool:
    """Is a victim reborn in a parry series, and the reply then chosen by a rule?"""
    rules = part.rules.in_force
    return (
        part.stipulation.parries_defend
        and any("Parrain" in it.options for it in rules)
        and any(it.row.sort is Sort.CHOICE for it in rules)
        and any(it.action is Action.ADDED for move in path if move for it in move.effects)
    )


def _replies_to_neutral(part: Part, path: Path, index: int) -> list[Move]:
    """The other side's moves after that step, if it is a neutral's and one takes it back."""
    move, before = path[index], replay(part, path).before
    if not (move and move.neutral and before[index:]):
        return []
    replies = list(legal_moves(play(before[index], move, part.rules), part.rules))
    back = any((it.origin, it.target) == (move.target, move.origin) for it in replies)
    return replies if back else []


def lost_retractable_move(part: Part, path: Path) -> bool:
    """Could the side that is forced, or that parries, take back a neutral's move?"""
    stipulation, steps = part.stipulation, []
    forced = stipulation.ends_forced
    if stipulation.parry and (forced or stipulation.parries_defend):
        steps += [at for at, it in enumerate(path) if it and it.checks]
    if forced and len(path) > 1:
        steps.append(len(path) - 2)
    if forced and len(path) == stipulation.moves == 1:  # a try
        steps.append(0)
    return any(_replies_to_neutral(part, path, index) for index in steps)


def lost_key_that_leaves_a_trace(part: Part, path: Path) -> bool:
    """Can a neutral's first move be taken back, such that only a rule's memory has changed?"""
    if not part.stipulation.is_battle or len(path) != 1:
        return False
    start, replies = part.start, _replies_to_neutral(part, path, 0)
    ends = (replay(part, (*path, it)).end for it in replies)
    return any(
        (it.board, it.unmoved) == (start.board, start.unmoved) and it.lasting != start.lasting
        for it in ends
    )


def goes_past_retractable_move(part: Part, path: Path) -> bool:
    """Does a line go on after a neutral's move that had already forced the goal?"""
    return part.stipulation.ends_forced and any(
        not why_no_solution(part, (*path[: index + 1], reply))
        for index in range(len(path) - 2)
        for reply in _replies_to_neutral(part, path, index)
    )


def is_short_key(part: Part, move: Move | None) -> bool:
    search = short_search(part)
    return move in search.attacks(search.enter(part.start), part.stipulation.moves - 1)


def lost_short_key(part: Part, path: Path) -> bool:
    """Is it a key that needs fewer moves, where `NonTrivial` binds beside `MaxFlightsquares`?"""
    if part.restriction.flights is None or not part.schedule.non_trivial or len(path) != 1:
        return False
    return is_short_key(part, path[0])


def lost_mate_before_countermate(part: Part, path: Path) -> bool:
    """Does a line lead through the mate that a countermate answers, under Checkless?"""
    if part.stipulation.goal is not Goal.COUNTERMATE or not has_rule(part, "ChecklessChess"):
        return False
    played = replay(part, path)
    return any(is_mate(it, part.rules) for it in (*played.before[1:], played.end))


def lost_second_capture_of_king(part: Part, path: Path) -> bool:
    """Under Anti-Mars with PAD chess, does a king capture twice?"""
    if not (has_rule(part, "AntiMarsCirce") and has_rule(part, "PADChess")):
        return False
    return sum(bool(it and it.captures and it.kind is KING) for it in path) > 1


def _without_last_move(position: Position) -> Position:
    return position._replace(brief=()).remembering(JUST_MOVED, frozenset())


def _could_follow_defender(part: Part, position: Position, move: Move | None) -> bool:
    """Could a follower go to a square that a parry in another line may have left, and does not?"""
    side = position.turn
    if not has_rule(part, f"{side.title()}FollowMyLeader"):
        return False
    boards = (part.start.board, position.board)
    left = {at for board in boards for at, man in men(board) if man.serves(side.opponent)}
    moves = legal_moves(_without_last_move(position), part.rules)
    return any(it.target in left and not (move and move.target == it.target) for it in moves)


def depends_on_last_series_move(part: Part, path: Path) -> bool:
    """In `pser-`: would a pass between two moves of the series change the moves that are legal?

    A follower then goes by a parry that is not in the line at all.
    """
    if not structured_play.has_parrying_defender(part):
        return False
    played = replay(part, path)
    positions = [*played.before, *([played.end.again()] if played.fault else [])]
    return any(
        _could_follow_defender(part, now, move)
        or {*legal_moves(now, part.rules)} != {*legal_moves(_without_last_move(now), part.rules)}
        for (earlier, now), move in zip(pairwise(positions), path[1:], strict=False)
        if now.turn is earlier.turn
    )


class _ForgetfulSearch(ExhaustiveSearch):
    def again(self, state: Arrival) -> Arrival:
        return Arrival(_without_last_move(state.position.again()))


def holds_if_last_move_is_forgotten(part: Part, path: Path) -> bool:
    """In `pser-`: is a line false just because the last move binds, here or after another parry?"""
    if depends_on_last_series_move(part, path):
        return True
    if not part.stipulation.parries_defend:
        return False
    if all(it == _without_last_move(it) for it in replay(part, path).before):
        return False
    fact, clock = Fact(path, Role.LINE), Clock(REFEREE_SECONDS, None)
    is_false = bool(why_false(part, fact, ExhaustiveSearch(part, clock)))
    return is_false and not why_false(part, fact, _ForgetfulSearch(part, clock))


def ends_with_idle_defender(part: Part, path: Path) -> bool:
    """In `pser-`: does a line end in a pass of the defender's, with the series side stalemated?"""
    last = path[-1]
    if not (part.stipulation.parries_defend and last and last.shape is Shape.PASS):
        return False
    played = replay(part, path[:-1])
    return not played.fault and is_stalemate(played.end.again(), part.rules)


def lost_threat_by_own_man(part: Part, path: Path) -> bool:
    """Under MainlyInChess, does the attacker threaten to move a man of his own?"""
    if not part.rules.condition.get("MainlyInChess"):
        return False
    threats = ((at, it) for at, it in enumerate(path) if it and at > 1 and not path[at - 1])
    movers = (replay(part, path[: at - 1]).end.board[it.origin] for at, it in threats)
    return any(man and man.serves(part.start.turn) for man in movers)


# Under their names in docs/popeye.md.
LOSSES: dict[str, Callable[[Part, Path], bool]] = {
    **UNREACHED,
    **UNSEEN_CHECKS,
    "mainly-in-chess-bars-threat": lost_threat_by_own_man,
    "hopeless-tries-unlisted": lost_hopeless_try,
    "non-trivial-loses-short-key": lost_short_key,
    "promoting-double-step-missed": lost_promoting_double_step,
    "parrain-parry-series": lost_parrain_rebirth,
    "neutral-retraction-in-forced-play": lost_retractable_move,
    "neutral-retraction-ignores-memory": lost_key_that_leaves_a_trace,
    "ghost-becomes-capturable": raises_ghost_of_other_line,
    "anti-mars-king-captures-once": lost_second_capture_of_king,
    "mars-confuses-men": lost_defence_against_phantoms,
    "exclusive-loses-chosen-mate": lost_chosen_mate,
    "checkless-loses-countermate": lost_mate_before_countermate,
    "parry-series-forgets-last-move": depends_on_last_series_move,
    "exchange-reaches-square-too-soon": exchanges_before_square,
    "role-exchange-loses-square": exchanges_roles_before_square,
    "menace-loses-second-move": has_second_move_to_square,
    "exact-lines-count-as-unsolved": structured_play.follows_exact_lines,
    "ending-play-of-one-side": structured_play.joins_play_of_one_side,
    "ending-play-drops-constraint": structured_play.turns_on_constraint_of_ending_play,
    "battle-for-two-goals": structured_play.lost_in_battle_for_two_goals,
}
# The false lines that it prints.
OVERRUNS: dict[str, Callable[[Part, Path], bool]] = {
    "neutral-retraction-in-forced-play": goes_past_retractable_move,
    "parry-series-forgets-last-move": holds_if_last_move_is_forgotten,
    "transmuting-spoils-isardam": walks_into_check_under_isardam,
    "ghost-becomes-capturable": raises_ghost_of_other_line,
    "republican-plays-on-after-mate": places_second_king,
    "parry-series-ends-in-pass": ends_with_idle_defender,
    "exact-lines-count-as-unsolved": structured_play.follows_exact_lines,
    "ending-play-of-one-side": structured_play.may_pass_ending_play,
    "ending-play-drops-constraint": structured_play.turns_on_constraint_of_ending_play,
    "joined-goal-shown-by-halves": structured_play.may_reach_half_of_goal,
}
