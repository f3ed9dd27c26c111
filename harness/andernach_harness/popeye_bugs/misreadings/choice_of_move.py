"""Where Popeye goes wrong under rules that choose among a side's moves."""

from andernach.model.board import KING_HOME, men, shifted
from andernach.model.movements import KNIGHT_STEPS, Gait
from andernach.model.pieces import ROOK
from andernach.model.position import Position
from andernach.model.registry.limits import JUST_MOVED
from andernach.problems.problem import Part
from andernach.referee.conditions.merit import StrictRating, ultra_ratings
from andernach.referee.rules import (
    attacks_on,
    is_attacked,
    legal_moves,
    play,
    royal_squares,
    why_cannot_act,
    with_turn,
)
from andernach.referee.turn import Turn
from andernach.referee.walks import Route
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


def _has_ultra_rating(part: Part) -> bool:
    return bool(ultra_ratings(part.rules))


def _castler_faces_ultra(part: Part, position: Position) -> bool:
    is_faced = any(it.binds(position.turn.opponent) for it in ultra_ratings(part.rules))
    return is_faced and (
        keeps_right_to_castle(part, position) or _reborn_castler_meets_attack(part, position)
    )


def _reborn_castler_meets_attack(part: Part, position: Position) -> bool:
    """Under Anti-Mars any rook may be a partner. Would the king start or cross under attack?"""
    side, home = position.turn, KING_HOME[position.turn]
    has_rook = any(man.kind is ROOK and man.serves(side) for _, man in men(position.board))
    if not (has_rook and has_rule(part, "AntiMarsCirce")):
        return False
    return any(
        any(attacks_on(there, at, side.opponent, part.rules))
        for king in royal_squares(position.board, side)
        for at in (king, home - 1, home, home + 1)
        if at == king or not position.board[at]
        for there in [position if at == king else Turn(position, Route(king, at)).position()]
    )


def _ultra_may_take_en_passant(part: Part, position: Position) -> bool:
    """After a double step, while the stepper's king is attacked."""
    return any(
        any(it.binds(after.turn) for it in ultra_ratings(part.rules))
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
        for rating in ultra_ratings(part.rules)
        if rating.binds(side.opponent)
    )


def _resting_man_outdoes_check(part: Part, rating: StrictRating, position: Position) -> bool:
    """Can the side to play take the king, and has a man who rests a better move?"""
    rules = part.rules
    turns = list(all_turns(position, rules))
    checks = [it for it in turns if it.victim and it.victim.is_royal and not it.fault]
    resting = (it for it in turns if why_cannot_act(position, it.route.origin, rules))
    return bool(checks) and any(
        rating.merit(position, it.move()) > rating.merit(position, checks[0].move())
        for it in resting
    )


def _rest_makes_check(part: Part, position: Position) -> bool:
    return any(
        _resting_man_outdoes_check(part, rating, after)
        for after in now_and_next(position, part.rules)
        for rating in ultra_ratings(part.rules)
        if rating.binds(after.turn)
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


def _duty_undoes_check_by_paralysed_side(part: Part, position: Position) -> bool:
    """Is the bound side's king attacked, and does only its duty keep two men from checking?"""
    rules = part.rules
    return any(
        rating.binds(side.opponent)
        and any(
            why_cannot_act(with_turn(after, side.opponent), king, rules)
            for king in royal_squares(after.board, side.opponent)
        )
        and not is_attacked(after, side, rules)
        and is_attacked(after, side, rules.without(rating.rule.name))
        for after, side in kings_now_and_next(part, position)
        for rating in ultra_ratings(rules)
    )


MISREADINGS = {
    "pepo-counts-man-whom-ultra-bars": Misreading(
        lambda part: _has_ultra_rating(part) and has_rule(part, "Pepo"),
        _duty_undoes_check_by_paralysed_side,
    ),
    "mainly-in-chess-bars-threat": Misreading(
        lambda part: part.stipulation.is_battle and has_rule(part, "MainlyInChess"),
        _only_own_men_threaten,
    ),
    "ultra-overlooks-en-passant": Misreading(_has_ultra_rating, _ultra_may_take_en_passant),
    "ultra-overlooks-make-and-take": Misreading(
        lambda part: _has_ultra_rating(part) and has_rule(part, "Make&TakeChess"),
        _duty_to_capture_undoes_check,
    ),
    "ultra-counts-resting-man": Misreading(
        lambda part: _has_ultra_rating(part) and has_rule(part, "Disparate"), _rest_makes_check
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
        lambda part: (
            _has_ultra_rating(part)
            and (has_rule(part, "PhantomChess") or has_rule(part, "PlusChess"))
        ),
        _duty_undoes_check_from_home,
    ),
    "back-home-spares-phantom-check": Misreading(
        lambda part: has_rule(part, "BackHome") and has_rule(part, "PhantomChess"),
        _duty_undoes_check_from_home,
    ),
}
