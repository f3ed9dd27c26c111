"""Where Popeye goes wrong over a man who does not land on his victim, as a locust does not."""

from collections import defaultdict

from andernach.model.board import Square
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.rules import attacks_on, is_valid_attack, royal_squares, with_turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    kings_now_and_next,
)


def _merges_routes(part: Part) -> bool:
    return any(has_rule(part, name) for name in ("Make&TakeChess", "PhantomChess"))


def _two_moves_share_their_ends(part: Part, position: Position) -> bool:
    """Can a man reach one square by two moves that do not take the same man? Or come back?"""
    victims: dict[tuple[Square, Square], set[Square | None]] = defaultdict(set)
    for turn in all_turns(position, part.rules):
        if not turn.route.en_passant:
            victims[turn.route.origin, turn.route.target].add(turn.route.capture)
    return any(len(it) > 1 or origin == target for (origin, target), it in victims.items())


def _check_depends_on_landing(part: Part, position: Position) -> bool:
    """Would a check be judged otherwise if the checker landed on the king?"""
    return any(
        is_valid_attack(view, route, part.rules)
        != is_valid_attack(view, route._replace(target=king), part.rules)
        for after, side in kings_now_and_next(part, position)
        for view in [with_turn(after, side.opponent)]
        for king in royal_squares(after.board, side)
        for route in attacks_on(view, king, side.opponent, part.rules)
        if route.target != king
    )


MISREADINGS = {
    "moves-merged-by-landing": Misreading(_merges_routes, _two_moves_share_their_ends),
    "partial-paralysis-misplaces-locust": Misreading(
        lambda part: has_rule(part, "PartialParalysis"), _check_depends_on_landing
    ),
}
