"""Under Transmission Menace, Popeye keeps only one of two moves to a square."""

from andernach.model.moves import Move
from andernach.model.position import Position
from andernach.notation.replay import Path, replay
from andernach.problems.problem import Part
from andernach.referee.game import Rules
from andernach.referee.rules import attempts, walk_routes
from andernach_harness.popeye_bugs.misreadings.entry import has_rule


def _is_second_move(position: Position, move: Move, rules: Rules) -> bool:
    man = position.board[move.origin]
    if man is None or move.castles:
        return False
    routes = (turn.route for turn in attempts(position, move.origin, rules))
    ways = {(it.capture, it.castling) for it in routes if it.target == move.target}
    is_own = any(
        (it.target, it.capture is not None) == (move.target, move.captures)
        for it in walk_routes(position, move.origin, man.kind, rules)
        if not it.castling
    )
    return len(ways) > 1 and not is_own


def has_second_move_to_square(part: Part, path: Path) -> bool:
    """Does a lent walk go where its man can also go with another victim or none, or castle?"""
    if not has_rule(part, "TransmissionMenace"):
        return False
    return any(
        move and _is_second_move(position, move, part.rules)
        for position, move in zip(replay(part, path).before, path, strict=False)
    )
