"""Where Popeye misjudges whether a man who has borrowed a walk guards a square."""

from collections.abc import Iterator

from andernach.model.board import Square, men
from andernach.model.pieces import BISHOP, BLACK, QUEEN, ROOK, WHITE, Colour
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.conditions.sat import Sat
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import all_routes, attacks_on, may_take, royal_squares, with_turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    has_rule,
    kings_now_and_next,
)

_ONE_TRANSMUTED_KING = ("WhiteTransmutedKing", "BlackTransmutedKing")


def _sat(rules: Rules) -> Sat | None:
    return next((it for it in rules.acting_in(Phases.check) if isinstance(it, Sat)), None)


def _has_rook_or_bishop(position: Position, *sides: Colour) -> bool:
    return any(
        man.kind in (ROOK, BISHOP) and any(map(man.serves, sides)) for _, man in men(position.board)
    )


def _moves_as_queen(position: Position, square: Square, side: Colour, rules: Rules) -> bool:
    view = with_turn(position, side)
    return any(QUEEN in it.borrowed(view, square) for it in rules.acting_in(Phases.borrowed))


def _flights_by_own_walks(
    part: Part, position: Position, side: Colour, lending: tuple[str, ...]
) -> tuple[set[Square], set[Square], int]:
    """The king's flights, those that he would have without these rules, and how many are check."""
    sat, plain = _sat(part.rules), _sat(part.rules.without(*lending))
    assert sat and plain
    return sat.flights(position, side), plain.flights(position, side), sat.flights_of_a_check(side)


def _queenly_king_alone_parries(part: Part, position: Position) -> bool:
    """Would there be a check, but for the flights that the enemy king guards as a queen?"""
    for after, side in kings_now_and_next(part, position):
        view = with_turn(after, side)
        board = tuple(None if it and it.is_royal and it.serves(side) else it for it in view.board)
        if _has_rook_or_bishop(after, WHITE, BLACK) and any(
            _moves_as_queen(view._replace(board=board), king, side.opponent, part.rules)
            for king in royal_squares(board, side.opponent)
        ):
            flights, plain, enough = _flights_by_own_walks(part, after, side, _ONE_TRANSMUTED_KING)
            if len(flights) < enough <= len(flights | plain):
                return True
    return False


def _given_up_walk_parries(part: Part, position: Position) -> bool:
    """Is there a check only by flights that a man would guard with the walk he has given up?"""
    for after, side in kings_now_and_next(part, position):
        flights, plain, enough = _flights_by_own_walks(part, after, side, ("CheekToCheek",))
        if len(flights & plain) < enough <= len(flights):
            return True
    return False


def _guards_that_count(part: Part, position: Position, side: Colour) -> Iterator[set[Square]]:
    """For each man of `side` whose capture, or capturing, turns on a guard: who guards him."""
    view, is_victims = with_turn(position, side), has_rule(part, "AntiGuards")
    for square, man in men(view.board):
        if is_victims:
            matters = man.serves(side) and any(attacks_on(view, square, side.opponent, part.rules))
        else:
            matters = man.serves(side) and any(
                it.capture is not None and may_take(view, it, part.rules)
                for it in all_routes(view, square, part.rules)
            )
        if matters:
            yield {it.origin for it in attacks_on(view, square, side, part.rules)}


def _is_or_becomes_queen(position: Position, square: Square, side: Colour, rules: Rules) -> bool:
    """Has the man borrowed a queen's walk, or is he a queen who has borrowed another?"""
    view, man = with_turn(position, side), position.board[square]
    kinds = [kind for it in rules.acting_in(Phases.borrowed) for kind in it.borrowed(view, square)]
    return bool(man and man.serves(side) and kinds) and QUEEN in (man and man.kind, *kinds)


def _borrowed_queen_alone_guards(part: Part, position: Position) -> bool:
    return any(
        guards and all(_is_or_becomes_queen(after, it, side, part.rules) for it in guards)
        for after, side in kings_now_and_next(part, position)
        if _has_rook_or_bishop(after, side)
        and any(_is_or_becomes_queen(after, at, side, part.rules) for at, _ in men(after.board))
        for guards in _guards_that_count(part, after, side)
    )


def _borrowed_queen_alone_attacks(part: Part, position: Position) -> bool:
    for after, side in kings_now_and_next(part, position):
        view = with_turn(after, side)
        for square, man in men(view.board) if _has_rook_or_bishop(after, side) else ():
            attacks = (
                attacks_on(view, square, side, part.rules) if man.serves(side.opponent) else ()
            )
            queens = [_is_or_becomes_queen(after, it.origin, side, part.rules) for it in attacks]
            if queens and all(queens):
                return True
    return False


def _has_one_of(part: Part, *names: str) -> bool:
    return any(rule.name in names for rule in part.rules.in_force)


MISREADINGS = {
    "transmuted-king-guards-no-flight": Misreading(
        lambda part: (
            bool(_sat(part.rules)) and sum(has_rule(part, it) for it in _ONE_TRANSMUTED_KING) == 1
        ),
        _queenly_king_alone_parries,
    ),
    "cheek-to-cheek-false-guard": Misreading(
        lambda part: bool(_sat(part.rules)) and has_rule(part, "CheekToCheek"),
        _given_up_walk_parries,
    ),
    "nanna-queen-attacks-nobody": Misreading(
        lambda part: (
            has_rule(part, "NannaChess")
            and _has_one_of(part, "Functionary", "FunctionaryChess", "ProvocationChess")
        ),
        _borrowed_queen_alone_attacks,
    ),
    "nanna-queen-guards-nobody": Misreading(
        lambda part: (
            has_rule(part, "NannaChess") and _has_one_of(part, "Patrol", "Lortap", "AntiGuards")
        ),
        _borrowed_queen_alone_guards,
    ),
}
