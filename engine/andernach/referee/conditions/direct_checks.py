"""Who has given check, for the rules under which a check changes colours."""

from collections.abc import Iterator

from andernach.model.board import Square, men
from andernach.model.position import Position
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    all_routes,
    checkers,
    is_check,
    kills,
    redefined_check,
    royal_squares,
    walk_routes,
    why_no_route,
)
from andernach.referee.turn import Turn
from andernach.referee.walks import Route


def before_swap(turn: Turn) -> Position:
    """What the move has made so far, but with kings who have changed places changed back.

    The side that has moved is to move again.
    """
    after, enemy = turn.position().passed(), turn.side.opponent
    old, new = (set(royal_squares(it.board, enemy)) for it in (turn.before, after))
    taken_over = (old - new).intersection(royal_squares(after.board, turn.side))
    if not (taken_over and new - old):
        return after
    board, one, other = list(after.board), min(taken_over), min(new - old)
    board[one], board[other] = board[other], board[one]
    return after._replace(board=tuple(board))


def bears_on_checkers(rule: FairyRule) -> bool:
    return rule.rules.standings[rule.rule.name].bears_on_checkers


def _has_detours(rules: Rules) -> bool:
    return not all(map(bears_on_checkers, rules.acting_in(Phases.routes)))


def _direct_routes(position: Position, origin: Square, rules: Rules) -> Iterator[Route]:
    man = position.board[origin]
    if man is None or not _has_detours(rules):
        return iter(all_routes(position, origin, rules))
    for rule in rules.acting_in(Phases.routes):
        if bears_on_checkers(rule) and (routes := rule.routes(position, origin)) is not None:
            return iter(routes)
    return walk_routes(position, origin, man.kind, rules)


def direct_attacks(position: Position, origin: Square, rules: Rules) -> Iterator[Route]:
    """The routes by which a man attacks or guards: see `bears_on_checkers` in the levels."""
    for route in _direct_routes(position, origin, rules):
        if route.capture is not None and not why_no_route(position, route, rules):
            yield route


def is_allowed(position: Position, route: Route, rules: Rules) -> bool:
    """By the rules that bear on checkers."""
    forbidding = filter(bears_on_checkers, rules.acting_in(Phases.why_forbidden))
    return not any(it.why_forbidden(position, route) for it in forbidding)


def is_able(position: Position, origin: Square, rules: Rules) -> bool:
    """By the rules that bear on checkers."""
    disabling = filter(bears_on_checkers, rules.acting_in(Phases.why_cannot_act))
    return not any(it.why_cannot_act(position, origin) for it in disabling)


def _attacks_king_directly(position: Position, origin: Square, rules: Rules) -> bool:
    kings = royal_squares(position.board, position.turn.opponent)
    return any(
        route.capture in kings
        and is_able(position, origin, rules)
        and is_allowed(position, route, rules)
        and (not rules.plays_out_checks or kills(position, route, rules))
        for route in direct_attacks(position, origin, rules)
    )


def _direct_checkers(position: Position, rules: Rules) -> set[Square]:
    own = (at for at, man in men(position.board) if man.serves(position.turn))
    found = {at for at in own if _attacks_king_directly(position, at, rules)}
    return found if found and is_check(position, position.turn.opponent, rules) else set()


def checking_men(position: Position, rules: Rules) -> set[Square]:
    """Those of the side to move who attack the enemy king, if he is in check.

    A rule may say that he is not. Under one that does not bear on checkers, others may check.
    """
    enemy = position.turn.opponent
    disabling = rules.acting_in(Phases.why_cannot_act)
    if _has_detours(rules) or not all(map(bears_on_checkers, disabling)):
        return _direct_checkers(position, rules)
    found = set(checkers(position, enemy, rules))
    if not all(map(bears_on_checkers, rules.acting_in(Phases.why_forbidden))):
        found |= _direct_checkers(position, rules)
    return set() if found and redefined_check(position, enemy, rules) == "" else found
