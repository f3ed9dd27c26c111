"""Where Popeye goes wrong under rules that choose among a side's moves."""

from andernach.model.board import shifted
from andernach.model.movements import KNIGHT_STEPS, Gait
from andernach.model.position import Position
from andernach.model.registry.limits import JUST_MOVED
from andernach.problems.problem import Part
from andernach.referee.conditions.merit import StrictRating
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attacks_on,
    is_attacked,
    legal_moves,
    play,
    royal_squares,
    with_turn,
)
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    keeps_right_to_castle,
    kings_now_and_next,
    now_and_next,
)


def _castles_while_attacked(part: Part, position: Position) -> bool:
    rules, enemy = part.rules, position.turn.opponent
    castlings = (it for it in legal_moves(position, rules) if it.castles)
    return any(any(attacks_on(position, it.origin, enemy, rules)) for it in castlings)


def _mao_strays(part: Part, position: Position) -> bool:
    """Has a mao or moa a move that does not end a knight's move away?"""
    return any(
        turn.mover
        and turn.mover.kind.gait is Gait.BENT_LEAPER
        and all(shifted(turn.route.origin, *step) != turn.route.target for step in KNIGHT_STEPS)
        for turn in all_turns(position, part.rules)
    )


def ultra_ratings(part: Part) -> list[StrictRating]:
    limits = part.rules.acting_in(Phases.why_forbidden)
    return [it for it in limits if isinstance(it, StrictRating) and it.is_ultra]


def _has_ultra_rating(part: Part) -> bool:
    return bool(ultra_ratings(part))


def _castler_faces_ultra(part: Part, position: Position) -> bool:
    is_faced = any(it.binds(position.turn.opponent) for it in ultra_ratings(part))
    return is_faced and keeps_right_to_castle(part, position)


def _ultra_may_take_en_passant(part: Part, position: Position) -> bool:
    """After a double step, while the stepper's king is attacked."""
    return any(
        any(it.binds(after.turn) for it in ultra_ratings(part))
        and any(turn.route.en_passant for turn in all_turns(after, part.rules))
        and any(
            any(attacks_on(after, king, after.turn, part.rules))
            for king in royal_squares(after.board, after.turn.opponent)
        )
        for after in now_and_next(position, part.rules)
        if after.double_step is not None
    )


def _only_captures_undo_check(part: Part, rating: StrictRating, position: Position) -> bool:
    """Has the side to play better moves than taking the king, and do they all take another man?"""
    rules, side = part.rules, position.turn
    checks = [
        rating.merit(position, Turn(position, route).move())
        for king in royal_squares(position.board, side.opponent)
        for route in attacks_on(position, king, side, rules)
    ]
    if not checks:
        return False
    rivals = (it for it in all_turns(position, rules) if not it.is_barred)
    better = [it for it in rivals if rating.merit(position, it.move()) > max(checks)]
    return bool(better) and all(it.victim for it in better)


def _duty_to_capture_undoes_check(part: Part, position: Position) -> bool:
    return any(
        _only_captures_undo_check(part, rating, with_turn(after, side.opponent))
        for after, side in kings_now_and_next(part, position)
        for rating in ultra_ratings(part)
        if rating.binds(side.opponent)
    )


def _may_castle(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules)
    return keeps_right_to_castle(part, position) or any(it.route.castling for it in turns)


def _duty_undoes_check_from_home(part: Part, position: Position) -> bool:
    return any(
        route.via is not None and not is_attacked(after, side, part.rules)
        for after, side in kings_now_and_next(part, position)
        for king in royal_squares(after.board, side)
        for route in attacks_on(after, king, side.opponent, part.rules)
    )


def _only_own_men_threaten(part: Part, position: Position) -> bool:
    """Then Popeye has a zugzwang, and shows every defence."""
    idle = position.passed()
    if idle.turn is not part.start.turn or not position.recall(JUST_MOVED):
        return False
    movers = [
        idle.board[move.origin]
        for move in legal_moves(idle, part.rules)
        if part.at_goal(play(idle, move, part.rules), move, idle)
    ]
    return bool(movers) and all(man and man.serves(idle.turn) for man in movers)


MISREADINGS = {
    "mainly-in-chess-bars-threat": Misreading(
        lambda part: part.stipulation.is_battle and has_rule(part, "MainlyInChess"),
        _only_own_men_threaten,
    ),
    "ultra-overlooks-en-passant": Misreading(_has_ultra_rating, _ultra_may_take_en_passant),
    "ultra-overlooks-make-and-take": Misreading(
        lambda part: _has_ultra_rating(part) and has_rule(part, "Make&TakeChess"),
        _duty_to_capture_undoes_check,
    ),
    "ultra-spoilt-by-castling": Misreading(_has_ultra_rating, _castler_faces_ultra),
    "mao-has-one-length": Misreading(
        lambda part: any(rule.name.endswith("mummer") for rule in part.rules.in_force), _mao_strays
    ),
    "back-home-bars-castling": Misreading(
        lambda part: has_rule(part, "BackHome"), _castles_while_attacked
    ),
    "back-home-spoilt-by-castling": Misreading(
        lambda part: has_rule(part, "BackHome"), _may_castle
    ),
    "ultra-spares-phantom-check": Misreading(
        lambda part: _has_ultra_rating(part) and has_rule(part, "PhantomChess"),
        _duty_undoes_check_from_home,
    ),
    "back-home-spares-phantom-check": Misreading(
        lambda part: has_rule(part, "BackHome") and has_rule(part, "PhantomChess"),
        _duty_undoes_check_from_home,
    ),
}
