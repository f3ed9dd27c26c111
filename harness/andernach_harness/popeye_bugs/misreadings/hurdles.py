"""Where Popeye goes wrong with a hurdle who moves or changes colour."""

from collections.abc import Iterator

from andernach.model.board import CORNERS, KING_HOME, Square, men
from andernach.model.moves import Action
from andernach.model.pieces import BLACK, KING, NEUTRAL, WHITE, Colour, Kind, Piece, Trait
from andernach.model.position import Position
from andernach.model.registry.rebirth_options import AWAITING_CAPTURE, WAITING
from andernach.model.stipulation import Goal
from andernach.problems.problem import Part
from andernach.referee.conditions.other_starts import PhantomChess
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attacks_on,
    is_attacked,
    is_check,
    kills,
    legal_moves,
    royal_squares,
    walk_routes,
    with_turn,
)
from andernach.referee.turn import Turn
from andernach.referee.walks import Route
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    aims_at,
    all_turns,
    has_rule,
    keeps_right_to_castle,
    kings_now_and_next,
)

_MOVING_HURDLE = frozenset({Trait.BUL, Trait.DOB})
_CHECKING_WITHOUT_HURDLE = ("grasshopper-2", "grasshopper-3", "nonstop orix")


def _moves_hurdles(part: Part, *beside: str) -> bool:
    """And is one of the rules `beside` in force, if any is named?"""
    is_beside = not beside or any(has_rule(part, name) for name in beside)
    return is_beside and not part.rules.traits.isdisjoint(_MOVING_HURDLE)


def _hops(part: Part, position: Position, *traits: Trait) -> Iterator[tuple[Turn, Piece]]:
    """Those of the men who have one of the traits, each with its hurdle."""
    for turn in all_turns(position, part.rules):
        hurdle = None if turn.route.hurdle is None else position.board[turn.route.hurdle]
        if hurdle and not turn.piece.traits.isdisjoint(traits):
            yield turn, hurdle


def _hops_royal_piece(part: Part, position: Position) -> bool:
    hops = _hops(part, position, Trait.HURDLE_COLOUR_CHANGING)
    return any(hurdle.is_royal and hurdle.kind is not KING for _, hurdle in hops)


def _hops_king_who_may_castle(part: Part, position: Position) -> bool:
    return any(
        turn.route.hurdle == KING_HOME.get(hurdle.colour)
        and keeps_right_to_castle(part, position._replace(turn=hurdle.colour))
        for turn, hurdle in _hops(part, position, Trait.DOB)
    ) or _hops_king_with_partner(part, position)


def _hops_king_with_partner(part: Part, position: Position) -> bool:
    """Under a rule by which a king castles with any man."""
    for turn, hurdle in _hops(part, position, Trait.DOB):
        if hurdle.is_royal and turn.route.hurdle is not None:
            hopped = Turn(position, turn.route).position().for_owner(turn.route.hurdle)
            for rule in part.rules.acting_in(Phases.further_routes):
                routes = rule.further_routes(hopped, turn.route.hurdle)
                if any(it.rook is not None for it in routes):
                    return True
    return False


def _hops_own_reflective_king(part: Part, position: Position) -> bool:
    side = position.turn
    if not (has_rule(part, "ReflectiveKings") or has_rule(part, f"{side.title()}ReflectiveKing")):
        return False
    return any(it.is_royal and it.serves(side) for _, it in _hops(part, position, Trait.BUL))


def _hurdle_reaches_last_rank(part: Part, position: Position) -> bool:
    """As a pawn who promotes, or as any man whose square a pawn takes when the board turns."""
    for turn, hurdle in _hops(part, position, Trait.BUL, Trait.DOB):
        for effect in turn.effects:
            if effect.action is Action.REBORN and effect.square // 8 in (0, 7):
                later = turn.board[effect.square]
                if hurdle.kind.is_pawn or (later and later.kind.is_pawn):
                    return True
    return False


def _reverse_hurdle_promotes(part: Part, position: Position) -> bool:
    return any(
        hurdle.kind.is_backward
        and any(it.action is Action.TRANSFORMED and it.square != turn.at for it in turn.effects)
        for turn, hurdle in _hops(part, position, Trait.BUL, Trait.DOB)
    )


def _attacks_on_king(part: Part, position: Position, side: Colour) -> Iterator[tuple[Route, Piece]]:
    """Those on the king of `side`, each with its man."""
    for king in royal_squares(position.board, side):
        for route in attacks_on(position, king, side.opponent, part.rules):
            if man := position.board[route.origin]:
                yield route, man


def _hops_onto_king(part: Part, position: Position, side: Colour) -> list[Route]:
    attacks = _attacks_on_king(part, position, side)
    return [route for route, man in attacks if not man.traits.isdisjoint(_MOVING_HURDLE)]


def _stuck_hurdle_shields_castler(part: Part, position: Position) -> bool:
    return keeps_right_to_castle(part, position) and any(
        not kills(position.again(), route, part.rules)
        for route in _hops_onto_king(part, position, position.turn)
    )


def _hopper_attacks_castling_side(part: Part, position: Position) -> bool:
    """Any man of a side whose king has a free way to an unmoved rook."""
    king = KING_HOME[position.turn]
    rooks = position.unmoved.intersection(CORNERS[position.turn])
    ways = (position.board[min(king, it) + 1 : max(king, it)] for it in rooks)
    if not keeps_right_to_castle(part, position) or all(map(any, ways)):
        return False
    return any(turn.victim for turn, _ in _hops(part, position.again(), *_MOVING_HURDLE))


def _two_hoppers_attack_king(part: Part, position: Position) -> bool:
    return any(
        _hops_onto_king(part, it, side)
        and sum(route.hurdle is not None for route, _ in _attacks_on_king(part, it, side)) > 1
        for it, side in kings_now_and_next(part, position)
    )


def _hopper_attacks_counted_square(part: Part, position: Position) -> bool:
    """The king's own square is counted only with a number, or under the strict rule."""
    plain = part.rules.condition.get("SAT")
    return (plain is None or bool(plain.numbers)) and any(
        _hops_onto_king(part, it, side) for it, side in kings_now_and_next(part, position)
    )


def _check_depends_on_oscillating_king(part: Part, position: Position) -> bool:
    for it, side in kings_now_and_next(part, position):
        if not has_rule(part, f"{side.opponent.title()}OscillatingKings"):
            continue
        view, own = with_turn(it, side.opponent), royal_squares(it.board, side.opponent)
        board = tuple(None if at in own else man for at, man in enumerate(view.board))
        for route in _hops_onto_king(part, it, side):
            without = kills(view._replace(board=board), route, part.rules)
            if kills(view, route, part.rules) != without:
                return True
    return False


def _hops_super_transmuted_king(part: Part, position: Position) -> bool:
    return any(
        hurdle.is_royal
        and has_rule(part, f"{hurdle.colour.title()}SuperTransmutingKing")
        and is_attacked(Turn(position, turn.route).position(), hurdle.colour, part.rules)
        for turn, hurdle in _hops(part, position, *_MOVING_HURDLE)
    )


def _has_odd_rebirth(turn: Turn, promoted: Square) -> bool:
    """Does a rebirth that is due fail, or take the square of the promoted man?"""
    reborn = [it.square for it in turn.effects if it.action is Action.ADDED]
    is_due = turn.before.recall(WAITING) or (turn.victim and turn.before.recall(AWAITING_CAPTURE))
    is_lost = (turn.victim and not turn.victim_returns) or (is_due and not reborn)
    return bool(is_lost) or promoted in reborn


def _promotes_with_odd_rebirth(part: Part, position: Position) -> bool:
    return any(
        _has_odd_rebirth(turn, effect.square)
        for turn in all_turns(position, part.rules)
        for effect in turn.effects
        if effect.action is Action.MARKED and not effect.traits.isdisjoint(_MOVING_HURDLE)
    )


def _hoppers_at_home(
    part: Part, position: Position, side: Colour
) -> Iterator[tuple[Square, Square, Position]]:
    """Each hopper of `side` whose home is empty: his square, his home, and the board then."""
    view = with_turn(position, side)
    phantoms = [it for it in part.rules.acting_in(Phases.routes) if isinstance(it, PhantomChess)]
    for origin, man in men(view.board):
        if man.serves(side) and man.kind.hops_one_hurdle:
            for home in (at for it in phantoms for at in it.starts(view, origin, man.kind)):
                if not view.board[home]:
                    board = list(view.board)
                    board[origin], board[home] = None, man
                    yield origin, home, view._replace(board=tuple(board))


def _stuck_hop_has_second_way(part: Part, position: Position) -> bool:
    for it, side in kings_now_and_next(part, position):
        view = with_turn(it, side.opponent)
        hops = _hops_onto_king(part, it, side)
        stuck = {hop.origin: hop.capture for hop in hops if not kills(view, hop, part.rules)}
        for origin, home, moved in _hoppers_at_home(part, it, side.opponent) if stuck else ():
            man = moved.board[home]
            routes = walk_routes(moved, home, man.kind, part.rules) if man else ()
            if origin in stuck and any(route.capture == stuck[origin] for route in routes):
                return True
    return False


def _is_hurdle_unknown(kind: Kind) -> bool:
    return kind.name in _CHECKING_WITHOUT_HURDLE or not kind.hops_one_hurdle


def _attacks_with_unknown_hurdle(part: Part, position: Position) -> bool:
    return any(
        _is_hurdle_unknown(man.kind) and not man.traits.isdisjoint(_MOVING_HURDLE)
        for it, side in kings_now_and_next(part, position)
        for _, man in _attacks_on_king(part, it, side)
    )


def _only_hurdle_answers(part: Part, position: Position) -> bool:
    """After a hop over a neutral that leaves both sides in check."""
    for turn, hurdle in _hops(part, position, *_MOVING_HURDLE):
        after = turn.position()
        if hurdle.colour is NEUTRAL and all(
            is_check(after, it, part.rules) for it in (WHITE, BLACK)
        ):
            moved = {it.square for it in turn.effects if it.source == turn.route.hurdle}
            answering = {it.origin for it in legal_moves(after, part.rules)}
            if answering and answering <= moved:
                return True
    return False


MISREADINGS = {
    "check-forgets-hurdle": Misreading(_moves_hurdles, _attacks_with_unknown_hurdle),
    "checkless-misses-answer-by-hurdle": Misreading(
        lambda part: _moves_hurdles(part, "ChecklessChess") and aims_at(part, Goal.DOUBLE_MATE),
        _only_hurdle_answers,
    ),
    "phantom-checks-past-stuck-hurdle": Misreading(
        lambda part: _moves_hurdles(part, "PhantomChess"), _stuck_hop_has_second_way
    ),
    "stuck-hurdle-hides-checks": Misreading(_moves_hurdles, _stuck_hurdle_shields_castler),
    "assassin-hop-spoils-castling": Misreading(
        lambda part: _moves_hurdles(part) and has_rule(part, "Circe", "Assassin"),
        _hopper_attacks_castling_side,
    ),
    "pepo-misses-second-hopper": Misreading(
        lambda part: _moves_hurdles(part, "Pepo"), _two_hoppers_attack_king
    ),
    "sat-counts-moves-of-hurdle": Misreading(
        lambda part: _moves_hurdles(part, "SAT", "StrictSAT"), _hopper_attacks_counted_square
    ),
    "hurdle-overlooks-oscillating-king": Misreading(
        lambda part: _moves_hurdles(part, "WhiteOscillatingKings", "BlackOscillatingKings"),
        _check_depends_on_oscillating_king,
    ),
    "transmuted-hurdle-stops-hops": Misreading(
        lambda part: _moves_hurdles(part, "WhiteSuperTransmutingKing", "BlackSuperTransmutingKing"),
        _hops_super_transmuted_king,
    ),
    "promoted-hopper-loses-trait": Misreading(
        lambda part: _moves_hurdles(part, "Circe"), _promotes_with_odd_rebirth
    ),
    "reverse-hurdle-stays-pawn": Misreading(_moves_hurdles, _reverse_hurdle_promotes),
    "royal-hurdle-changes-colour": Misreading(
        lambda part: Trait.HURDLE_COLOUR_CHANGING in part.rules.traits,
        _hops_royal_piece,
    ),
    "hurdle-castles-without-rook": Misreading(
        lambda part: Trait.DOB in part.rules.traits, _hops_king_who_may_castle
    ),
    "reflective-hurdle-stays-king": Misreading(
        lambda part: Trait.BUL in part.rules.traits, _hops_own_reflective_king
    ),
    "hurdle-promotes-after-board-turns": Misreading(
        lambda part: _moves_hurdles(part, "ActuatedRevolvingBoard"), _hurdle_reaches_last_rank
    ),
}
