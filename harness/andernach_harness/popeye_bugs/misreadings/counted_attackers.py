"""Where Popeye goes wrong under rules that count a man's attackers."""

from collections import Counter

from andernach.model.board import Board, Square, men
from andernach.model.movements import Gait
from andernach.model.pieces import BLACK, WHITE, Colour
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.conditions.danger_circe import DangerCirce
from andernach.referee.conditions.home_squares import game_array_square
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    all_routes,
    attacks_on,
    attempts,
    is_attacked,
    is_check,
    is_immobile,
    legal_moves,
    play,
    royal_squares,
    walk_routes,
)
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    kings_now_and_next,
    now_and_next,
)


def _mate_test_miscounts(part: Part, position: Position) -> bool:
    """It counts the capturers among the moves of one man at a time."""
    moves = list(legal_moves(position, part.rules))
    if moves:
        return all(move.captures for move in moves)
    return is_check(position, position.turn, part.rules) and any(
        turns and all(it.victim for it in turns)
        for at, _ in men(position.board)
        for turns in [list(attempts(position, at, part.rules))]
    )


def _phantom_attacks_twice(part: Part, position: Position) -> bool:
    """Does a man attack an enemy both from his square and from his home, which may be the same?"""
    for view in (position, position.again()):
        for origin, man in men(view.board):
            home = game_array_square(man.kind, view.turn, origin, on_file=False)
            if man.serves(view.turn) and (home == origin or not view.board[home]):
                board = list(view.board)
                board[origin], board[home] = None, man
                starts = ((view, origin), (view._replace(board=tuple(board)), home))
                victims = Counter(
                    route.capture
                    for seen, at in starts
                    for route in walk_routes(seen, at, man.kind, part.rules)
                    if route.capture is not None
                    and (victim := seen.board[route.capture])
                    and victim.serves(view.turn.opponent)
                )
                if any(count > 1 for count in victims.values()):
                    return True
    return False


def _captures_from_two_starts(part: Part, position: Position) -> bool:
    plain = part.rules.without("MultiCaptures")
    starts = {
        (it.route.origin, it.route.capture, it.route.start)
        for view in (position, position.again())
        for it in all_turns(view, plain)
        if it.victim
    }
    return len({it[:2] for it in starts}) < len(starts)


def _way_home_repeats_attack(part: Part, position: Position) -> bool:
    """Does a man in danger attack an enemy on his home square by his own walk too?"""
    dangers = [it for it in part.rules.acting_in(Phases.routes) if isinstance(it, DangerCirce)]
    return any(
        victim.serves(view.turn.opponent)
        and any(it.capture == home for it in walk_routes(view, at, man.kind, part.rules))
        for after in now_and_next(position, part.rules)
        for view in (after, after.again())
        for at, man in men(view.board)
        if man.serves(view.turn)
        for home in (it.refuge(view, at) for it in dangers)
        if home is not None and (victim := view.board[home])
    )


def _checkable_men(part: Part, board: Board, side: Colour) -> list[Square]:
    if not has_rule(part, "ExtinctionChess"):
        return royal_squares(board, side)
    kinds = Counter(man.kind for _, man in men(board) if man.serves(side))
    return [at for at, man in men(board) if man.serves(side) and kinds[man.kind] == 1]


def _promoting_pawn_comes_to_attack_king(part: Part, position: Position) -> bool:
    rules = part.rules
    following = (turn.position() for turn in all_turns(position, rules) if not turn.fault)
    return any(
        (man := it.board[route.origin]) and route.target in rules.promotion_squares(man.kind, side)
        for it in (position, *following)
        for side in (WHITE, BLACK)
        for victim in _checkable_men(part, it.board, side.opponent)
        for route in attacks_on(it, victim, side, rules)
    )


def _borrower_is_miscounted(part: Part, position: Position) -> bool:
    """Does an orphan attack a man who can mate, or a friend reach him by a walk that he lacks?"""
    rules, view = part.rules, position.again()
    own = [(at, man) for at, man in men(view.board) if man.serves(view.turn)]
    miscounted: set[Square | None] = set()
    for at, man in own:
        if not man.kind.borrows:
            continue
        attacked = {it.capture for it in all_routes(view, at, rules)}
        if man.kind.gait is Gait.ORPHAN:
            miscounted |= attacked
        else:
            walks = (walk_routes(view, at, other.kind, rules) for _, other in own)
            miscounted |= {it.capture for routes in walks for it in routes} - attacked
    return any(
        is_immobile(play(position, move, rules), rules)
        for move in (legal_moves(position, rules) if miscounted - {None} else ())
        if move.checks and move.origin in miscounted
    )


def _meets_check(part: Part, position: Position) -> bool:
    views = kings_now_and_next(part, position)
    return any(is_attacked(after, side, part.rules) for after, side in views)


MISREADINGS = {
    "pepo-sees-no-central-check": Misreading(
        lambda part: has_rule(part, "Pepo") and has_rule(part, "CentralChess"), _meets_check
    ),
    "amu-miscounts-borrowers": Misreading(
        lambda part: has_rule(part, "AMU") and any(it.borrows for it in part.rules.fairies),
        _borrower_is_miscounted,
    ),
    "pepo-miscounts-promoting-pawn": Misreading(
        lambda part: (
            has_rule(part, "Pepo")
            and (part.rules.plays_out_checks or has_rule(part, "ExtinctionChess"))
        ),
        _promoting_pawn_comes_to_attack_king,
    ),
    "multicaptures-misjudges-mate": Misreading(
        lambda part: (
            has_rule(part, "MultiCaptures")
            and any(aim.goal.row.immobilises for aim in part.stipulation.aims)
        ),
        _mate_test_miscounts,
    ),
    "way-home-counts-twice": Misreading(
        lambda part: (
            has_rule(part, "DangerCirce")
            and (has_rule(part, "MultiCaptures") or has_rule(part, "CASTchess"))
        ),
        _way_home_repeats_attack,
    ),
    "plus-man-counts-twice": Misreading(
        lambda part: has_rule(part, "PlusChess") and has_rule(part, "MultiCaptures"),
        _captures_from_two_starts,
    ),
    "phantom-counts-twice": Misreading(
        lambda part: (
            has_rule(part, "PhantomChess")
            and (has_rule(part, "MultiCaptures") or has_rule(part, "AMU"))
        ),
        _phantom_attacks_twice,
    ),
}
