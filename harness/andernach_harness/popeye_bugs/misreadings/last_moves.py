"""Where Popeye looks for a check or a mate by a short cut that the rules in force do not allow."""

from andernach.model.board import men
from andernach.model.pieces import NEUTRAL
from andernach.model.position import Position
from andernach.model.stipulation import Finale, Goal
from andernach.notation.replay import Path, movers, replay
from andernach.problems.problem import Part
from andernach.referee.game import Rules
from andernach.referee.rules import (
    attempts,
    checkers,
    is_check,
    is_mate,
    is_stalemate,
    legal_moves,
    play,
    why_cannot_act,
    with_turn,
)
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    aims_at,
    all_turns,
    has_rule,
)


def _has_one_of(part: Part, *names: str) -> bool:
    return any(has_rule(part, name) for name in names)


def _paralysed_man_would_check(part: Part, position: Position) -> bool:
    return any(
        is_check(turn.position(), turn.side.opponent, part.rules)
        for turn in all_turns(position, part.rules)
        if why_cannot_act(position, turn.route.origin, part.rules)
    )


def _ends_paralysed(part: Part, path: Path) -> bool:
    """Is the line legal up to its last move, and that made by a man who cannot move?"""
    played, last = replay(part, path), path[-1]
    if not last or len(played.before) != len(path) - 1:
        return False
    position = with_turn(played.end, movers(part, path)[-1])
    return bool(why_cannot_act(position, last.origin, part.rules))


def _move_frees_checker(part: Part, position: Position) -> bool:
    """Does a man come to check who stood on an open line to the king before the move?"""
    enemy = position.turn.opponent
    waiting = {*checkers(position, enemy, Rules())} - {*checkers(position, enemy, part.rules)}
    return bool(waiting) and any(
        waiting.intersection(checkers(turn.position(), enemy, part.rules))
        for turn in all_turns(position, part.rules)
        if not turn.fault
    )


def _neutral_could_go_back_to_check(part: Part, position: Position) -> bool:
    rules = part.rules
    return is_check(position, position.turn.opponent, rules) and any(
        any(attempts(play(position, move, rules), move.target, rules, move.origin))
        for move in legal_moves(position, rules)
        if move.neutral
    )


def _mate_is_only_way_out(part: Part, position: Position) -> bool:
    """Does each of the defender's moves stalemate or mate, and are there some of both?"""
    rules = part.rules
    if position.turn is not rules.defender:
        return False
    ends = [play(position, move, rules) for move in legal_moves(position, rules)]
    others = [it for it in ends if not is_stalemate(it, rules)]
    return 0 < len(others) < len(ends) and all(is_mate(it, rules) for it in others)


MISREADINGS = {
    "checkless-mate-passes-for-stalemate": Misreading(
        lambda part: (
            has_rule(part, "ChecklessChess")
            and aims_at(part, Goal.STALEMATE)
            and part.stipulation.finale in (Finale.FORCED, Finale.HELPED_FORCED)
        ),
        _mate_is_only_way_out,
    ),
    "freed-man-gives-no-check": Misreading(
        lambda part: (
            (aims_at(part, Goal.MATE) or aims_at(part, Goal.CHECK))
            and _has_one_of(part, "Immobilio", "SingleBox")
        ),
        _move_frees_checker,
    ),
    "paralysed-man-mates": Misreading(
        lambda part: (
            (aims_at(part, Goal.MATE) and _has_one_of(part, "Immobilio", "Pepo"))
            or (aims_at(part, Goal.CHECK) and has_rule(part, "Immobilio"))
        ),
        _paralysed_man_would_check,
        spoils_line=lambda part, path: aims_at(part, Goal.MATE) or _ends_paralysed(part, path),
    ),
    "neutral-retraction-into-check": Misreading(
        lambda part: (
            has_rule(part, "LeseMajeste")
            and any(man.colour is NEUTRAL for _, man in men(part.start.board))
        ),
        _neutral_could_go_back_to_check,
    ),
}
