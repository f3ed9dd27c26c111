"""Checks and mates that Popeye does not look for in the last move of a line."""

from collections.abc import Callable

from andernach.model.moves import Move, Path
from andernach.model.pieces import BLACK, KING, WHITE
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.game import Rules
from andernach.referee.rules import checkers, royal_squares
from andernach_harness.popeye_bugs.misreadings.entry import aims_at, has_rule

_Test = Callable[[Part, Position, Move, Position], bool]


def _of_last_move(test: _Test) -> Callable[[Part, Path], bool]:
    """The test is given the last move of a line to check or mate, between its two positions."""

    def holds(part: Part, path: Path) -> bool:
        last = path[-1] if path else None
        if not (last and (aims_at(part, Goal.CHECK) or aims_at(part, Goal.MATE))):
            return False
        played = replay(part, path)
        return not played.fault and test(part, played.before[-1], last, played.end)

    return holds


def _promotes_on_line_of_battery(part: Part, before: Position, move: Move, after: Position) -> bool:
    """Does a pawn promote on the file between the enemy king and a man who aims at him?"""
    file, enemy = move.origin % 8, before.turn.opponent
    if not (move.kind.is_pawn and move.promotion and move.target % 8 == file):
        return False
    board = tuple(None if at == move.origin else man for at, man in enumerate(before.board))
    opened = set(checkers(before._replace(board=board), enemy, part.rules))
    return any(it % 8 == file for it in royal_squares(board, enemy)) and any(
        it % 8 == file for it in opened.difference(checkers(after, enemy, part.rules))
    )


def _black_king_checks_edgemover(part: Part, before: Position, move: Move, after: Position) -> bool:
    return (
        has_rule(part, "WhiteEdgemover")
        and before.turn is BLACK
        and move.kind is KING
        and set(checkers(after, WHITE, part.rules)) == {move.target}
    )


def _neutral_lets_checker_rest(part: Part, before: Position, move: Move, after: Position) -> bool:
    """Does a neutral officer's quiet move end the rest of a man who already aims at the king?"""
    if not (has_rule(part, "FuddledMen") and aims_at(part, Goal.MATE) and move.neutral):
        return False
    enemy = before.turn.opponent
    waiting = set(checkers(before, enemy, Rules()))
    is_reversible = not (move.captures or move.kind.is_pawn)
    return is_reversible and not waiting.isdisjoint(checkers(after, enemy, part.rules))


# Under their names in docs/popeye.md.
UNSEEN_CHECKS = {
    "promotion-in-battery-missed": _of_last_move(_promotes_on_line_of_battery),
    "edgemover-loses-check-by-king": _of_last_move(_black_king_checks_edgemover),
    "neutral-retraction-ignores-rest": _of_last_move(_neutral_lets_checker_rest),
}
