"""Popeye's bugs by which it misses true play. Each test holds for just the lines that are lost."""

from collections import Counter
from collections.abc import Callable

from andernach.model.board import men, rank_for, shifted
from andernach.model.conditions import Condition
from andernach.model.movements import LINES
from andernach.model.pieces import BLACK, KING, PAWN, WHITE, Colour, Piece
from andernach.model.stipulation import Goal
from andernach.notation.replay import Path, replay
from andernach.problems.problem import Part
from andernach.referee.rules import legal_moves, royal_squares


def _pawn_comes_home(part: Part, path: Path, side: Colour) -> bool:
    """Is a pawn whom the diagram shows on his second rank away from it at some time?"""
    pawn = Piece(side, PAWN)
    homes = [at for at, man in men(part.setting.board) if man == pawn and rank_for(side, at) == 2]
    return any(it.board[home] != pawn for it in replay(part, path).before for home in homes)


def lost_in_super_proof_game(part: Part, path: Path) -> bool:
    setting = part.setting
    if setting.stipulation.goal is not Goal.DIAGRAM:
        return False
    count = Counter(man.colour for _, man in men(setting.board))
    if Condition.ANDERNACH in setting.condition and max(count.values()) > 16:
        return True  # also where magic squares, say, do what Anti-Andernach does
    return Condition.SUPER_ANDERNACH in setting.condition and any(
        count[side.opponent] == 16 and _pawn_comes_home(part, path, side) for side in (WHITE, BLACK)
    )


def lost_check_of_neutral_king(part: Part, path: Path) -> bool:
    """Does the line reach the goal `+` by a move of the neutral king?"""
    last = path[-1]
    to_check = part.stipulation.goal is Goal.CHECK
    return to_check and last is not None and last.neutral and last.kind is KING and last.checks


def lost_mate_beside_king(part: Part, path: Path) -> bool:
    """Does the line end in a king's check from a square beside the other king?"""
    last = path[-1]
    if last is None or last.kind is not KING or not last.checks:
        return False
    end = replay(part, path).end
    beside = {shifted(last.target, *step) for step in LINES}
    return part.stipulation.goal is Goal.MATE and not beside.isdisjoint(
        royal_squares(end.board, end.turn)
    )


def lost_retractable_move(part: Part, path: Path) -> bool:
    """Is the forcing move a neutral's, which the other side could take back?"""
    forcing = path[-2] if len(path) > 1 else None
    if forcing is None or not forcing.neutral or not part.stipulation.genre.ends_forced:
        return False
    replies = legal_moves(replay(part, path).before[-1], part.rules)
    return any((it.origin, it.target) == (forcing.target, forcing.origin) for it in replies)


# Under their names in docs/popeye.md.
LOSSES: dict[str, Callable[[Part, Path], bool]] = {
    "super-andernach-proof-games": lost_in_super_proof_game,
    "neutral-king-gives-no-check": lost_check_of_neutral_king,
    "king-mates-beside-king": lost_mate_beside_king,
    "neutral-retraction-in-forced-play": lost_retractable_move,
}
