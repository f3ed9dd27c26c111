"""Where Popeye has a rule right by itself, and wrong beside a second one."""

from collections import Counter

from andernach.model.board import men
from andernach.model.moves import Action
from andernach.model.pieces import BLACK, WHITE, Colour, Trait
from andernach.model.position import Position
from andernach.model.registry.routes import EXCHANGED
from andernach.notation.replay import Path, steps_along
from andernach.problems.problem import Part
from andernach.referee.conditions.merit import ultra_ratings
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    all_routes,
    attacks_on,
    is_attacked,
    is_check,
    kills,
    legal_moves,
    royal_squares,
    turn_of,
    why_cannot_act,
    with_turn,
)
from andernach_harness.popeye_bugs.misreadings.attacked_kings import could_take_king
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    kings_now_and_next,
    now_and_next,
)


def _has_file(part: Part, *files: str) -> bool:
    return any(rule.row.file in files for rule in part.rules.in_force)


def _aims_to_immobilise(part: Part) -> bool:
    return any(aim.goal.row.immobilises for aim in part.stipulation.aims)


def _ultra_side_recolours(part: Part, position: Position) -> bool:
    """Does a move recolour a man, where the mover or a magic piece is of a bound side?"""
    sides = [side for side in (WHITE, BLACK) for it in ultra_ratings(part.rules) if it.binds(side)]
    magic = (man for _, man in men(position.board) if Trait.MAGIC in man.traits)
    if not any(man.serves(side) for man in magic for side in sides) and not (
        position.turn in sides and _has_file(part, "masand")
    ):
        return False
    turns = all_turns(position, part.rules)
    return any(it.action is Action.RECOLOURED for turn in turns for it in turn.effects)


def _ban_on_exchange_makes_check(part: Part, position: Position) -> bool:
    return any(
        is_check(after, side, part.rules)
        != is_check(after.remembering(EXCHANGED, frozenset()), side, part.rules)
        for after, side in kings_now_and_next(part, position)
        if after.recall(EXCHANGED)
    )


def _only_some_attackers_can_take(part: Part, position: Position) -> bool:
    rules = part.rules
    for after, side in kings_now_and_next(part, position):
        view = with_turn(after, side.opponent)
        able = {
            not why_cannot_act(view, route.origin, rules) and kills(view, route, rules)
            for king in royal_squares(view.board, side)
            for route in attacks_on(view, king, view.turn, rules)
        }
        if len(able) > 1:
            return True
    return False


def _own_king_undoes_check(part: Part, position: Position) -> bool:
    """Would it be check, if the side that attacks had no king?"""
    return any(
        is_attacked(after._replace(board=board), side, part.rules)
        and not is_attacked(after, side, part.rules)
        for after, side in kings_now_and_next(part, position)
        for kings in [royal_squares(after.board, side.opponent)]
        for board in [tuple(None if at in kings else it for at, it in enumerate(after.board))]
    )


def _takes_by_two_routes(part: Part, position: Position) -> bool:
    """Has a man two routes to the capture of one enemy?"""
    return any(
        count > 1 and (victim := view.board[square]) and victim.serves(view.turn.opponent)
        for after in now_and_next(position, part.rules)
        for view in (after, after.again())
        for at, man in men(view.board)
        if man.serves(view.turn)
        for square, count in Counter(it.capture for it in all_routes(view, at, part.rules)).items()
        if square is not None
    )


def _castles_beside_king(part: Part, position: Position) -> bool:
    rules, side = part.rules, position.turn
    enemy_kings = royal_squares(position.board, side.opponent)
    return any(
        any(it.origin in enemy_kings for it in attacks_on(position, king, side.opponent, rules))
        and any(
            any(True for _ in it.further_routes(position, king))
            for it in rules.acting_in(Phases.further_routes)
        )
        for king in royal_squares(position.board, side)
    )


def _has_partner_at_odd_distance(part: Part, position: Position) -> bool:
    return any(
        (route.origin - route.rook) % 2 or (route.origin // 8 - route.rook // 8) % 2
        for king in royal_squares(position.board, position.turn)
        for rule in part.rules.acting_in(Phases.further_routes)
        for route in rule.further_routes(position, king)
        if route.rook is not None
    )


def _only_captures_parry(part: Part, position: Position) -> bool:
    moves = list(legal_moves(position, part.rules))
    in_check = is_check(position, position.turn, part.rules)
    return in_check and bool(moves) and all(move.captures for move in moves)


def _transmutes_under_isardam(part: Part) -> bool:
    return has_rule(part, "Isardam") and _aims_to_immobilise(part) and bool(transmuting_sides(part))


def transmuting_sides(part: Part) -> list[Colour]:
    return [it for it in (WHITE, BLACK) if has_rule(part, f"{it.title()}SuperTransmutingKing")]


def _transmuting_side_attacks_king(part: Part, position: Position) -> bool:
    return any(
        any(attacks_on(position, king, side, part.rules))
        for side in transmuting_sides(part)
        for king in royal_squares(position.board, side.opponent)
    )


def walks_into_check_under_isardam(part: Part, path: Path) -> bool:
    """Is the line's first illegal move one into a check by the side of a supertransmuting king?"""
    if not _transmutes_under_isardam(part):
        return False
    legal = [(index + 1, after) for index, _, _, after in steps_along(part, path)]
    count, position = legal[-1] if legal else (0, part.start)
    move = next(filter(None, path[count:]), None)
    turns = (move and turn_of(it, move, part.rules) for it in (position, position.again()))
    return any(
        turn.side.opponent in transmuting_sides(part)
        and is_attacked(turn.position(), turn.side, part.rules)
        for turn in turns
        if turn and not turn.fault
    )


MISREADINGS = {
    "ultra-recolours-too-few": Misreading(
        lambda part: bool(ultra_ratings(part.rules)) and _has_file(part, "magic", "masand"),
        _ultra_side_recolours,
    ),
    "ultra-counts-banned-exchange": Misreading(
        lambda part: bool(ultra_ratings(part.rules)) and has_rule(part, "MessignyChess"),
        _ban_on_exchange_makes_check,
    ),
    "maff-counts-capture-of-king": Misreading(
        lambda part: bool(ultra_ratings(part.rules)) and has_rule(part, "MAFF"), could_take_king
    ),
    "pepo-counts-unable-man": Misreading(
        lambda part: (
            has_rule(part, "Pepo")
            and (Trait.PARALYSING in part.rules.traits or has_rule(part, "BrunnerChess"))
        ),
        _only_some_attackers_can_take,
    ),
    "pepo-overlooks-own-king": Misreading(
        lambda part: has_rule(part, "Pepo") and _has_file(part, "woozles", "back_home"),
        _own_king_undoes_check,
    ),
    "cast-counts-routes": Misreading(
        lambda part: has_rule(part, "CASTchess"), _takes_by_two_routes
    ),
    "partial-paralysis-spoilt-by-castling": Misreading(
        lambda part: has_rule(part, "PartialParalysis") and _has_file(part, "free_castling"),
        _castles_beside_king,
    ),
    "free-castling-mismeasured": Misreading(
        lambda part: (
            _has_file(part, "free_castling")
            and any(rule.name.endswith("mummer") for rule in part.rules.in_force)
        ),
        _has_partner_at_odd_distance,
    ),
    "mars-diagram-false-mate": Misreading(
        lambda part: (
            has_rule(part, "MarsCirce", "Diagram")
            and (part.rules.plays_out_checks or has_rule(part, "PADChess"))
            and _aims_to_immobilise(part)
        ),
        _only_captures_parry,
    ),
    "transmuting-spoils-isardam": Misreading(
        _transmutes_under_isardam,
        _transmuting_side_attacks_king,
    ),
}
