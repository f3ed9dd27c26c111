"""Where Popeye has an exchange of two men, or of the roles, wrong."""

from itertools import dropwhile, pairwise

from andernach.model.board import CORNERS, KING_HOME
from andernach.model.moves import ROLE_EXCHANGE, Action, Shape
from andernach.model.pieces import WHITE
from andernach.model.position import Position
from andernach.model.stipulation import Finale, Goal
from andernach.notation.replay import Path, movers
from andernach.problems.problem import Part
from andernach.referee.conditions.wormholes import enters_wormhole
from andernach.referee.goals import Arrival
from andernach.referee.rules import legal_moves, play, royal_squares
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, aims_at, all_turns, has_rule


def _exchange_misses_goal(part: Part, position: Position) -> bool:
    rules, aim = part.rules, part.stipulation.aim
    missing = {
        move.shape
        for move in legal_moves(position, rules)
        if part.miss(Arrival(play(position, move, rules), move, position), aim)
    }
    return Shape.EXCHANGE in missing


def exchanges_before_square(part: Part, path: Path) -> bool:
    """Does a line to a target square or the last rank have an exchange before its last move?"""
    early = [at for at, it in enumerate(path[:-1]) if it and it.shape is Shape.EXCHANGE]
    if not early or part.stipulation.is_battle:
        return False
    sides = movers(part, path)
    by_last_mover = any(sides[at] is sides[-1] for at in early)
    return aims_at(part, Goal.SQUARE) or (aims_at(part, Goal.LAST_RANK) and by_last_mover)


def exchanges_roles_before_square(part: Part, path: Path) -> bool:
    """Does White exchange roles on his own way to a target square?"""
    stipulation = part.stipulation
    if not (aims_at(part, Goal.SQUARE) and has_rule(part, "RoleExchange")):
        return False
    if stipulation.is_battle:
        is_whites, early = part.start.turn is WHITE and stipulation.finale is Finale.OWN, path
    else:
        is_whites, early = movers(part, path)[-1] is WHITE, path[:-1]
    return is_whites and any(it and ROLE_EXCHANGE in it.effects for it in early)


def _has_exchange_and_kiss(part: Part, position: Position) -> bool:
    rules, aim = part.rules, part.stipulation.aim
    moves = list(legal_moves(position, rules))
    return any(move.shape is Shape.EXCHANGE for move in moves) and any(
        not part.miss(Arrival(play(position, move, rules), move, position), aim) for move in moves
    )


def _exchanges_men(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules)
    exchanges = (it for it in turns if it.route.shape is Shape.EXCHANGE)
    return any(not it.man_on(it.route.origin).is_royal for it in exchanges)


def _king_changes_by_exchange(part: Part, position: Position) -> bool:
    return any(
        move.shape is Shape.EXCHANGE and any(it.action is Action.TRANSFORMED for it in move.effects)
        for move in legal_moves(position, part.rules)
    )


def _exchanges_beside_substitution(part: Part, position: Position) -> bool:
    moves = legal_moves(position, part.rules)
    substitutes = any(
        it.target % 8 in (0, 7) and it.shape is Shape.JOURNEY and it.effects for it in moves
    )
    return substitutes and _exchanges_men(part, position)


def _has_lost_right_of_diagram(part: Part, position: Position) -> bool:
    """Does the king stand at home, without a right to castle that his side had in the diagram?"""
    home, had = KING_HOME[position.turn], part.start.unmoved
    corners = had.intersection(CORNERS[position.turn]) if home in had else ()
    is_at_home = home in royal_squares(position.board, position.turn)
    return is_at_home and any(not {home, it} <= position.unmoved for it in corners)


def _castles_after_role_exchange(part: Part, path: Path) -> bool:
    since = dropwhile(lambda move: ROLE_EXCHANGE not in move.effects, filter(None, path))
    return any(move.castles for move in since)


def _exchange_follows_wormhole_move(part: Part, position: Position) -> bool:
    """Can a man exchange, while the last one before him who can move may enter a wormhole?"""
    turns = list(all_turns(position, part.rules))
    entering = {it.route.origin for it in turns if enters_wormhole(it, part.rules)}
    exchanging = {it.route.origin for it in turns if it.route.shape is Shape.EXCHANGE}
    in_order = pairwise(sorted({it.route.origin for it in turns}))
    return any(first in entering and second in exchanging for first, second in in_order)


def _has_exchange(part: Part, path: Path) -> bool:
    return any(move and move.shape is Shape.EXCHANGE for move in path)


MISREADINGS = {
    "exchange-repeats-wormhole": Misreading(
        lambda part: has_rule(part, "MessignyChess") and has_rule(part, "Wormholes"),
        _exchange_follows_wormhole_move,
        spoils_line=_has_exchange,
    ),
    "role-exchange-leaves-castling": Misreading(
        lambda part: has_rule(part, "RoleExchange"),
        _has_lost_right_of_diagram,
        spoils_line=_castles_after_role_exchange,
    ),
    "exchange-stops-football": Misreading(
        lambda part: has_rule(part, "MessignyChess") and has_rule(part, "Football"),
        _exchanges_beside_substitution,
    ),
    "exchange-misnames-king": Misreading(
        lambda part: (
            has_rule(part, "MessignyChess")
            and any(has_rule(part, f"{side}SuperTransmutingKing") for side in ("White", "Black"))
        ),
        _king_changes_by_exchange,
    ),
    "exchange-changes-colour": Misreading(
        lambda part: (
            has_rule(part, "MessignyChess")
            and (has_rule(part, "AntiAndernachChess") or has_rule(part, "ChameleonPursuit"))
        ),
        _exchanges_men,
    ),
    "forced-exchange-reaches-square": Misreading(
        lambda part: (
            has_rule(part, "MessignyChess")
            and aims_at(part, Goal.SQUARE)
            and (part.stipulation.ends_forced or part.stipulation.is_self_play)
        ),
        _exchange_misses_goal,
    ),
    "exchange-misjudges-kiss": Misreading(
        lambda part: has_rule(part, "MessignyChess") and aims_at(part, Goal.KISS),
        _has_exchange_and_kiss,
    ),
}
