"""The positions that Popeye has wrong under rules that add to a capture or a check."""

from collections import Counter
from dataclasses import replace

from andernach.model.board import rank_for, shifted
from andernach.model.movements import Gait
from andernach.model.pieces import BLACK, PAWN, WHITE
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.rules import checkers, legal_moves
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule


def _takes_man_with_trait(part: Part, position: Position) -> bool:
    victims = (turn.victim for turn in all_turns(position, part.rules))
    return any(it and it.traits and not it.is_royal for it in victims)


def _turns_beside_own_pawn(part: Part, position: Position) -> bool:
    """Does a double step change a pawn's colour, and start beside a pawn of his old side?"""
    board, ahead = position.board, 1 if position.turn is WHITE else -1
    steps = (
        move.origin
        for move in legal_moves(position, part.rules)
        if move.kind is PAWN
        and move.new_colour
        and move.target == shifted(move.origin, 0, 2 * ahead)
    )
    beside = (shifted(at, files, 0) for at in steps for files in (-1, 1))
    neighbours = (board[at] for at in beside if at is not None)
    return any(it and it.kind is PAWN and it.serves(position.turn) for it in neighbours)


def _has_locust(part: Part) -> bool:
    return any(it.gait is Gait.LOCUST for kind in part.rules.fairies for it in kind.walk)


def _locust_lacks_contact(part: Part, position: Position) -> bool:
    """Is there a move after which only KoeKo keeps a fairy piece from checking?"""
    rules, condition = part.rules, part.rules.condition
    koeko = condition.get("KoeKo")
    assert koeko
    free = replace(rules, condition=condition.without(koeko))
    return any(
        turn.man_on(checker).kind.is_fairy
        for turn in all_turns(position, rules)
        for side in (WHITE, BLACK)
        for checker in {*checkers(turn.position(), side, free)}
        - {*checkers(turn.position(), side, rules)}
    )


def _capture_has_two_successors(part: Part, position: Position) -> bool:
    moves = legal_moves(position, part.rules)
    versions = Counter((it.origin, it.target, it.promotion) for it in moves if it.captures)
    return any(count > 1 for count in versions.values())


def _leaves_board_on_second_rank(part: Part, position: Position) -> bool:
    return any(
        it.at is None and not it.piece.kind.is_pawn and rank_for(it.side, it.route.target) == 2
        for it in all_turns(position, part.rules)
    )


MISREADINGS = {
    "relegation-changes-empty-square": Misreading(
        lambda part: has_rule(part, "RelegationChess") and has_rule(part, "Breton"),
        _leaves_board_on_second_rank,
    ),
    "kobul-king-keeps-trait": Misreading(
        lambda part: has_rule(part, "KobulKings") and bool(part.rules.traits),
        _takes_man_with_trait,
        lasts=True,
    ),
    "isardam-false-en-passant": Misreading(
        lambda part: has_rule(part, "Isardam") and not part.stipulation.ends_in_diagram,
        _turns_beside_own_pawn,
    ),
    "snek-choices-merge": Misreading(
        lambda part: (
            part.stipulation.is_battle
            and (has_rule(part, "SnekChess") or has_rule(part, "SnekCircleChess"))
        ),
        _capture_has_two_successors,
    ),
    "locust-checks-without-contact": Misreading(
        lambda part: (
            has_rule(part, "KoeKo") and has_rule(part, "Make&TakeChess") and _has_locust(part)
        ),
        _locust_lacks_contact,
    ),
}
