"""Where Popeye's attacks and its moves disagree about a man who captures from another square."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from andernach.model.board import Square, men
from andernach.model.pieces import BLACK, WHITE, Colour
from andernach.model.position import Position
from andernach.model.registry.levels import LEVELS
from andernach.problems.problem import Part
from andernach.referee.conditions.mars_circe import MarsCirce
from andernach.referee.conditions.other_starts import PhantomChess, PlusChess
from andernach.referee.conditions.paralysis import Paralysis
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    all_routes,
    attacks_on,
    checkers,
    is_attacked,
    is_valid_attack,
    may_take,
    royal_squares,
    walk_routes,
    with_turn,
)
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    all_turns,
    has_rule,
    kings_now_and_next,
)

_STARTS_ELSEWHERE = ("MarsCirce", "PhantomChess", "PlusChess")


def _starts_elsewhere(part: Part) -> bool:
    return any(has_rule(part, name) for name in _STARTS_ELSEWHERE)


def _observing_levels(part: Part) -> set[int]:
    """Those of the rules that go by attacks and guards."""
    levels = (LEVELS[it.name] for it in part.rules.in_force if it.name in LEVELS)
    return {it for it in levels if it <= LEVELS["CentralChess"]}


def _heeds_neighbours(part: Part) -> bool:
    """Does a rule make a capture depend on the other men? Paralysis is judged rightly."""
    return part.rules.lends_walks or bool(_observing_levels(part) - {LEVELS["Madrasi"]})


def _start_bears_on_check(part: Part) -> bool:
    """A rule of squares is asked about the wrong one only for a phantom."""
    of_squares = ("GridChess", "MonochromChess", "BichromChess", "NewKoeko")
    confines = any(has_rule(part, it) for it in of_squares)
    return (_starts_elsewhere(part) and _heeds_neighbours(part)) or (
        confines and has_rule(part, "PhantomChess")
    )


def _starts(position: Position, origin: Square, rules: Rules) -> Iterator[Square | None]:
    """The squares from which a man captures, if he is taken for one of his own kind."""
    man = position.board[origin]
    assert man
    for rule in rules.acting_in(Phases.routes):
        if isinstance(rule, MarsCirce):
            yield rule.home_as(position, origin, man.kind) if rule.concerns(man) else origin
        elif isinstance(rule, PhantomChess):
            yield from (origin, *rule.starts(position, origin, man.kind))


def _checkers_from_there(position: Position, side: Colour, rules: Rules) -> Iterator[Square]:
    """Each enemy is put on his starting square, and only then are the other rules asked."""
    position, plain = with_turn(position, side.opponent), rules.without(*_STARTS_ELSEWHERE)
    kings = royal_squares(position.board, side)
    for origin, man in men(position.board):
        for start in _starts(position, origin, rules) if man.serves(position.turn) else ():
            board = list(position.board)
            board[origin] = None
            if start is None or board[start]:
                continue
            board[start] = man
            moved = position._replace(board=tuple(board))
            routes = (it for it in all_routes(moved, start, plain) if it.capture in kings)
            if rules.condition.get("NewKoeko"):  # contact shows only when the capture is played
                if start in checkers(moved, side, plain):
                    yield origin
            elif any(is_valid_attack(moved, it, rules) for it in routes):
                yield origin


def _check_depends_on_start(part: Part, position: Position) -> bool:
    return any(
        {*checkers(after, side, part.rules)} != {*_checkers_from_there(after, side, part.rules)}
        for after, side in kings_now_and_next(part, position)
    )


def _attacking_starts(
    position: Position, king: Square, rules: Rules
) -> Iterator[tuple[Square, Square]]:
    """Each man of the side to move, with each square from which he would attack the king."""
    for origin, man in men(position.board):
        for start in _starts(position, origin, rules) if man.serves(position.turn) else ():
            board = list(position.board)
            board[origin] = None
            if start is not None and not board[start]:
                board[start] = man
                routes = walk_routes(position._replace(board=tuple(board)), start, man.kind, rules)
                if any(it.capture == king for it in routes):
                    yield origin, start


def _starts_are_not_men(part: Part, position: Position) -> bool:
    """Do two men attack a king from one square, or one man from two?"""
    for after, side in kings_now_and_next(part, position):
        for king in royal_squares(after.board, side):
            found = set(_attacking_starts(with_turn(after, side.opponent), king, part.rules))
            if (len({at for at, _ in found}) > 1) != (len({start for _, start in found}) > 1):
                return True
    return False


def _seen_by_like_men(position: Position) -> set[Square]:
    """Whom a man attacks or guards from his own square, if his side has a second of his kind."""
    count = Counter((man.colour, man.kind) for _, man in men(position.board))
    return {
        route.capture
        for at, man in men(position.board)
        for side in filter(man.serves, (WHITE, BLACK))
        if count[man.colour, man.kind] > 1
        for route in all_routes(with_turn(position, side), at, Rules())
        if route.capture is not None
    }


def _like_man_paralyses(part: Part, position: Position) -> bool:
    rules = part.rules.without(*_STARTS_ELSEWHERE).acting_in(Phases.follows)
    paralyses = [it for it in rules if isinstance(it, Paralysis)]
    return any(
        it.paralysis(after, at, side)
        for after, side in kings_now_and_next(part, position)
        for at in (_seen_by_like_men(after) if paralyses else ())
        if (man := after.board[at]) and man.serves(side)
        for it in paralyses
    )


def _like_man_decides_move(part: Part, position: Position) -> bool:
    """Does a move now, or a check next, depend on whether such a man counts from his own square?"""
    rules, plain = part.rules, part.rules.without(*_STARTS_ELSEWHERE)
    asked = [(position, it.route) for it in all_turns(position, rules)]
    asked += (
        (with_turn(after, side.opponent), route)
        for after, side in kings_now_and_next(part, position)
        for king in royal_squares(after.board, side)
        for route in attacks_on(after, king, side.opponent, rules)
    )
    return any(
        is_valid_attack(now, route, rules) != is_valid_attack(now, route, plain)
        and not _seen_by_like_men(now).isdisjoint((route.origin, route.capture))
        for now, route in asked
    )


def _has_second_starts(part: Part) -> bool:
    return has_rule(part, "PhantomChess") or has_rule(part, "PlusChess")


def _like_man_would_check(position: Position, side: Colour, rules: Rules) -> bool:
    """With one enemy put on his other square, would a second check by the same walk?"""
    position, plain = with_turn(position, side.opponent), rules.without(*_STARTS_ELSEWHERE)
    for origin, man in men(position.board):
        for start in _starts(position, origin, rules) if man.serves(position.turn) else ():
            if start is None or position.board[start]:
                continue
            board = list(position.board)
            board[origin], board[start] = None, man
            moved = position._replace(board=tuple(board))
            if any(at != start for at in checkers(moved, side, plain.walking_as(man.kind))):
                return True
    return False


def _displaced_man_makes_check(part: Part, position: Position) -> bool:
    return any(
        _like_man_would_check(after, side, part.rules) and not is_attacked(after, side, part.rules)
        for after, side in kings_now_and_next(part, position)
    )


def _used_starts(position: Position, rules: Rules) -> Iterator[Square]:
    """The squares on which the men of either side are put for their moves."""
    for view in (position, position.passed()):
        for rule, (origin, man) in product(rules.acting_in(Phases.routes), men(view.board)):
            if isinstance(rule, PlusChess) and man.serves(view.turn):
                yield from rule.starts(view, origin, man.kind)
            elif isinstance(rule, MarsCirce) and man.serves(view.turn):
                routes = (it for it in all_routes(view, origin, rules) if may_take(view, it, rules))
                if rule.captures_from_home:
                    yield from (it.start for it in routes if it.capture is not None)
                elif (home := rule.home_as(view, origin, man.kind)) is not None:
                    yield home  # also if it is taken, for he is put there once it is free


def _stands_on_used_start(part: Part, position: Position) -> bool:
    """Does a man stand on such a square, and stay there while another attacks a king?

    The loss lasts, but to excuse all later play would hide every fault. That is cross-examined.
    """
    exposed = {at for at in _used_starts(position, part.rules) if position.board[at]}
    return bool(exposed) and any(
        after.board[at] == position.board[at]
        for after, side in kings_now_and_next(part, position)
        for king in royal_squares(after.board, side)
        for attack in attacks_on(after, king, side.opponent, part.rules)
        for at in exposed - {attack.origin}
    )


def _check_test_can_wipe(part: Part) -> bool:
    """Only the pairs under which it was seen."""
    if has_rule(part, "AntiMarsCirce"):
        seen = ("AntiCirce", "Isardam", "Leffie", "BrunnerChess", "ContactGridChess", "PADChess")
        return any(has_rule(part, it) for it in seen)
    is_reborn = has_rule(part, "MarsCirce") or has_rule(part, "PlusChess")
    return is_reborn and has_rule(part, "AntiCirce")


MISREADINGS = {
    "mars-observer-mixed-up": Misreading(
        lambda part: has_rule(part, "MarsCirce") and bool(_observing_levels(part)),
        lambda part, it: _like_man_paralyses(part, it) or _like_man_decides_move(part, it),
    ),
    "pepo-counts-starts": Misreading(
        lambda part: _starts_elsewhere(part) and has_rule(part, "Pepo"), _starts_are_not_men
    ),
    "check-judged-from-home": Misreading(_start_bears_on_check, _check_depends_on_start),
    "phantom-at-home-is-hurdle": Misreading(_has_second_starts, _displaced_man_makes_check),
    "check-test-wipes-man": Misreading(_check_test_can_wipe, _stands_on_used_start),
}
