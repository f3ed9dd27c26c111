"""The positions in which Popeye goes wrong under Masand or Anda."""

from andernach.model.board import Square, men
from andernach.model.moves import Action
from andernach.model.pieces import NEUTRAL, Kind, Trait
from andernach.model.position import Position
from andernach.model.rule_row import Sort
from andernach.problems.problem import Part
from andernach.referee.conditions.direct_checks import (
    before_swap,
    checking_men,
    direct_attacks,
    is_able,
)
from andernach.referee.conditions.masand import seen_men
from andernach.referee.conditions.transmuted_kings import TransmissionMenace, TransmutedKings
from andernach.referee.phases import Phases
from andernach.referee.rules import attacks_on, is_check, legal_moves, royal_squares, with_turn
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
)


def _recoloured(position: Position, squares: set[Square]) -> Position:
    board = list(position.board)
    for square, man in men(position.board):
        if square in squares and man.colour is not NEUTRAL:
            board[square] = man._replace(colour=man.colour.opponent)
    return position._replace(board=tuple(board))


def _turned_by(turn: Turn) -> set[Square]:
    return {it.square for it in turn.effects if it.action is Action.RECOLOURED and it.bystander}


def _active_checkers(part: Part, turn: Turn, position: Position) -> set[Square]:
    found = checking_men(position, part.rules)
    return found if has_rule(part, "MasandGeneralised") else found & {turn.at}


def _sight(part: Part, position: Position, checker: Square) -> set[Square]:
    """The duty to go back home, which undoes a check, keeps a man from seeing too."""
    rules = part.rules
    if not is_able(position, checker, rules) or (
        has_rule(part, "BackHome") and checker not in checking_men(position, rules)
    ):
        return set()
    return set(seen_men(position, checker, rules))


def _depends_on_order(part: Part, turn: Turn) -> bool:
    """Do other men turn if they are asked from a1 to h8, and each change bears on the next?"""
    start = _recoloured(before_swap(turn), _turned_by(turn))
    if has_rule(part, "FuddledMen"):  # the mover is fuddled only after his check has acted
        start = start._replace(lasting=turn.before.lasting)
    now = start
    checkers = _active_checkers(part, turn, start)
    at_once = {square for checker in checkers for square in _sight(part, start, checker)}
    one_by_one: set[Square] = set()
    for checker, _ in men(start.board):
        if checker not in checkers:
            continue
        for square in sorted({it.capture or 0 for it in direct_attacks(now, checker, part.rules)}):
            if square in _sight(part, now, checker):
                one_by_one.add(square)
                now = _recoloured(start, one_by_one)
        checkers = _active_checkers(part, turn, now)
    return one_by_one != at_once


def _change_bears_on_next(part: Part, position: Position) -> bool:
    turns = all_turns(position, part.rules)
    return any(_turned_by(turn) and _depends_on_order(part, turn) for turn in turns)


def _vanished_mover_uncovers_check(part: Part, position: Position) -> bool:
    return any(
        turn.at is None and is_check(turn.position(), turn.side.opponent, part.rules)
        for turn in all_turns(position, part.rules)
    )


def _moves_enemy_king(part: Part, position: Position) -> bool:
    """Is he then attacked, or would he have been on the square that he has left?"""
    rules, enemy = part.rules, position.turn.opponent
    old = royal_squares(position.board, enemy)
    for turn in all_turns(position, rules):
        after = _recoloured(before_swap(turn), _turned_by(turn))
        if not old or (new := royal_squares(after.board, enemy)) == old:
            continue
        board = list(after.board)
        board[old[0]] = position.board[old[0]]
        if new and _active_checkers(part, turn, after._replace(board=tuple(board))):
            return True
    return False


def _recolours_snek_candidate(part: Part, position: Position) -> bool:
    """Does one capture transform a man, and recolour him or another of his kind?"""

    def kinds(turn: Turn, action: Action) -> set[Kind]:
        starts = (turn.came_from(it.square) for it in turn.effects if it.action is action)
        return {man.kind for at in starts if at is not None and (man := position.board[at])}

    return any(
        turn.victim and kinds(turn, Action.TRANSFORMED) & kinds(turn, Action.RECOLOURED)
        for turn in all_turns(position, part.rules)
    )


def _king_arrives_beside_king(part: Part, position: Position) -> bool:
    """Does a royal mover attack the enemy king, with no check, where a check would recolour?"""
    rules, enemy = part.rules, position.turn.opponent
    for turn in all_turns(position, rules):
        if turn.at is None or not turn.piece.is_royal:
            continue
        after = _recoloured(before_swap(turn), _turned_by(turn))
        attackers = {
            it.origin
            for king in royal_squares(after.board, enemy)
            for it in attacks_on(after, king, turn.side, rules)
        }
        acting = attackers if has_rule(part, "MasandGeneralised") else {turn.at}
        is_idle = turn.at in attackers and turn.at not in checking_men(after, rules)
        if is_idle and any(set(seen_men(after, at, rules)) for at in acting):
            return True
    return False


def _shields_like_man(part: Part, position: Position) -> bool:
    """Does a checker stand between the king and a man who is, or turns, of his kind and side?"""
    rules = part.rules
    for turn in all_turns(position, rules):
        start = _recoloured(before_swap(turn), _turned_by(turn))
        for checker in checking_men(start, rules):
            for view in (start, before_swap(turn)):
                board = list(view.board)
                man, board[checker] = start.board[checker], None
                lifted = view._replace(board=tuple(board))
                behind = checking_men(lifted, rules) - checking_men(view, rules)
                if man and any(it.kind is man.kind for at, it in men(lifted.board) if at in behind):
                    return True
    return False


def _checks_recolour(part: Part) -> bool:
    return any(it.row.file in ("masand", "anda") for it in part.rules.in_force)


def _king_lenders(part: Part) -> list[TransmutedKings]:
    acting = (it for it in part.rules.acting_in(Phases.routes) if isinstance(it, TransmutedKings))
    return [it for it in acting if not isinstance(it, TransmissionMenace)]


def _can_check_to_recolour(part: Part, position: Position) -> bool:
    """Has the side to move a direct check, legal or not, by a man whom Masand or Anda heeds?"""
    rules = (it for it in part.rules.in_force if it.row.file in ("masand", "anda"))
    heeds_all = any(it.row.sort is not Sort.TRAIT for it in rules)
    return any(
        (heeds_all or turn.piece.traits & {Trait.ANDA, Trait.ANDA_INVERSE})
        and not turn.piece.is_royal
        and turn.at in checking_men(before_swap(turn), part.rules)
        for turn in all_turns(position, part.rules)
    )


def _king_borrows_beside_checker(part: Part, position: Position) -> bool:
    """Do borrowed walks change the king's legal moves, where his side has such a check to try?"""
    kings, lenders = royal_squares(position.board, position.turn), _king_lenders(part)
    if not any(it.lent_kinds(position, king) for it in lenders for king in kings):
        return False
    plain = part.rules.without(*(it.rule.name for it in lenders))
    if {*legal_moves(position, part.rules)} == {*legal_moves(position, plain)}:
        return False
    tried = (position, with_turn(part.start, position.turn))
    return any(_can_check_to_recolour(part, it) for it in tried)


def _beside_second_rule(part: Part, name: str) -> bool:
    return has_rule(part, name) and len(part.rules.in_force) > 1


MISREADINGS = {
    "masand-goes-by-squares": Misreading(
        lambda part: has_rule(part, "MasandGeneralised"), _change_bears_on_next
    ),
    "masand-heeds-its-own-changes": Misreading(
        lambda part: _beside_second_rule(part, "Masand"), _change_bears_on_next
    ),
    "masand-after-kamikaze": Misreading(
        lambda part: _beside_second_rule(part, "Masand"), _vanished_mover_uncovers_check
    ),
    "masand-miscounts-moved-king": Misreading(
        lambda part: (
            any(it.row.file == "masand" for it in part.rules.in_force)
            and any(has_rule(part, it) for it in ("Pepo", "SAT", "StrictSAT"))
        ),
        _king_arrives_beside_king,
    ),
    "masand-sees-through-phantom": Misreading(
        lambda part: has_rule(part, "MasandGeneralised") and has_rule(part, "PhantomChess"),
        _shields_like_man,
    ),
    "moved-king-is-not-checked": Misreading(_checks_recolour, _moves_enemy_king),
    "direct-check-stops-borrowing": Misreading(
        lambda part: _checks_recolour(part) and bool(_king_lenders(part)),
        _king_borrows_beside_checker,
    ),
    "snek-heeds-later-colours": Misreading(
        lambda part: (
            (_checks_recolour(part) or Trait.MAGIC in part.rules.traits)
            and (has_rule(part, "SnekChess") or has_rule(part, "SnekCircleChess"))
        ),
        _recolours_snek_candidate,
    ),
}
