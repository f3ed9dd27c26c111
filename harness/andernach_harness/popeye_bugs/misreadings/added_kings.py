"""Where Popeye goes wrong under rules that put a king on the board."""

from andernach.model.board import men
from andernach.model.moves import Action, Move
from andernach.model.pieces import KING, NEUTRAL
from andernach.model.position import Position
from andernach.model.stipulation import Finale
from andernach.notation.replay import Path
from andernach.problems.problem import Part
from andernach.referee.rules import attempts, is_mate, legal_moves, play, royal_squares
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, has_rule


def _is_defended(part: Part) -> bool:
    return part.stipulation.is_battle or part.stipulation.finale is Finale.FORCED


def _has_plain_mate(part: Part, position: Position) -> bool:
    moves = (it for it in legal_moves(position, part.rules) if it.checks and not _places_king(it))
    return any(is_mate(play(position, it, part.rules), part.rules) for it in moves)


def _meets_standing_king(part: Part, position: Position) -> bool:
    """In reflex lines and a parry series, it misses no more than the mate itself."""
    if _is_defended(part):
        return any(man.is_royal for _, man in men(part.start.board))
    stipulation = part.stipulation
    asks_for_mates = stipulation.parries_defend or stipulation.finale is Finale.REFLEX
    return asks_for_mates and _has_plain_mate(part, position)


def _places_king(move: Move | None) -> bool:
    effects = move.effects if move else ()
    return any(it.action is Action.ADDED and it.kind is KING for it in effects)


def places_second_king(part: Part, path: Path) -> bool:
    """In type 1, is a placed king answered by the placing of the other?"""
    return has_rule(part, "RepublicanChess", "Type1") and sum(map(_places_king, path)) > 1


def _quiet_neutral_places_king(part: Part, position: Position) -> bool:
    enemy = position.turn.opponent
    if royal_squares(position.board, enemy):
        return False
    neutrals = (at for at, man in men(position.board) if man.colour is NEUTRAL)
    turns = (turn for at in neutrals for turn in attempts(position, at, part.rules))
    return any(
        not (it.fault or it.victim) and royal_squares(tuple(it.board), enemy) for it in turns
    )


MISREADINGS = {
    "quiet-neutral-places-no-king": Misreading(
        lambda part: has_rule(part, "RepublicanChess"), _quiet_neutral_places_king
    ),
    "republican-misses-plain-mate": Misreading(
        lambda part: has_rule(part, "RepublicanChess", "Type1"), _meets_standing_king
    ),
}
