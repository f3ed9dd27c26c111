"""Where Popeye goes wrong over men who move by way of their home squares."""

from andernach.model.board import CORNERS, KING_HOME, men
from andernach.model.moves import Path
from andernach.model.pieces import BLACK, KING, ROOK, WHITE
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.rules import legal_moves, royal_squares
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, all_turns, has_rule


def _has_two_castling_rooks(part: Part, position: Position) -> bool:
    """Has the side a rook in a corner, and another who might be reborn there?"""
    side = position.turn
    rooks = {at for at, man in men(position.board) if man.kind is ROOK and man.serves(side)}
    return len(rooks) > 1 and not rooks.isdisjoint(CORNERS[side])


def _two_men_share_a_move(part: Part, position: Position) -> bool:
    """Can two men go from one home square to one target?"""
    ways = {(it.origin, it.start, it.target) for it in legal_moves(position, part.rules)}
    return len({way[1:] for way in ways}) < len(ways)


def lost_defence_against_phantoms(part: Part, path: Path) -> bool:
    """Does a defence send a phantom by way of his home, to a square where a second goes so too?

    Popeye then counts the second man's threat twice, and the direct one as still standing.
    """
    is_defence = part.stipulation.is_battle and bool(path) and not len(path) % 2 and path[-1]
    if not (is_defence and has_rule(part, "PhantomChess")):
        return False
    played = replay(part, path)
    earlier = list(legal_moves(played.before[-1].passed(), part.rules))
    direct = {(it.origin, it.target) for it in earlier if it.via is None}
    detours = {(it.via, it.target) for it in earlier if it.via is not None}
    return any(
        (it.origin, it.target) in direct and (it.via, it.target) in detours
        for it in legal_moves(played.end, part.rules)
    )


def _castles_reborn(part: Part, position: Position) -> bool:
    moves = legal_moves(position, part.rules)
    return any(move.castles and (move.rook or move.via is not None) for move in moves)


def _two_men_share_a_castling(part: Part, position: Position) -> bool:
    castlings = [it.castling for it in legal_moves(position, part.rules) if it.castling]
    return len(set(castlings)) < len(castlings)


def _takes_king(part: Part, position: Position) -> bool:
    return any(turn.victim and turn.victim.is_royal for turn in all_turns(position, part.rules))


def _castles_against_rook(part: Part, position: Position) -> bool:
    """Can the side castle while the other has a rook?"""
    other = position.turn.opponent
    rook = any(man.kind is ROOK and man.serves(other) for _, man in men(position.board))
    return rook and any(move.castles for move in legal_moves(position, part.rules))


def _king_is_reborn_between_rooks(part: Part, position: Position) -> bool:
    """Has each side a rook to castle with, and can the king move by way of his home?"""
    sides = {man.colour for _, man in men(position.board) if man.kind is ROOK}
    kings, home = royal_squares(position.board, position.turn), KING_HOME[position.turn]
    return sides >= {WHITE, BLACK} and bool(kings) and not position.board[home]


def _moves_reborn_king(part: Part, path: Path) -> bool:
    return any(move and move.via is not None and move.kind is KING for move in path)


MISREADINGS = {
    "back-home-misplaces-reborn-king": Misreading(
        lambda part: has_rule(part, "AntiMarsCirce") and has_rule(part, "BackHome"),
        _king_is_reborn_between_rooks,
        spoils_line=_moves_reborn_king,
    ),
    "anti-mars-mixes-rooks": Misreading(
        lambda part: has_rule(part, "AntiMarsCirce"), _has_two_castling_rooks, lasts=True
    ),
    "anti-mars-castling-spoils-series": Misreading(
        lambda part: has_rule(part, "AntiMarsCirce") and bool(part.stipulation.intro),
        _castles_against_rook,
        lasts=True,
    ),
    "mars-confuses-men": Misreading(
        lambda part: (
            part.stipulation.is_battle
            and any(rule.row.file == "mars_circe" for rule in part.rules.in_force)
        ),
        _two_men_share_a_move,
    ),
    "anti-mars-misses-second-faro": Misreading(
        lambda part: has_rule(part, "AntiMarsCirce") and has_rule(part, "ArgentinianChess"),
        _two_men_share_a_castling,
    ),
    "anti-mars-castling-goal": Misreading(
        lambda part: has_rule(part, "AntiMarsCirce") and part.stipulation.goal is Goal.CASTLING,
        _castles_reborn,
    ),
    "anti-mars-reborn-king": Misreading(
        lambda part: has_rule(part, "AntiMarsCirce") and has_rule(part, "Circe", "RexInclusive"),
        _takes_king,
        lasts=True,
    ),
}
