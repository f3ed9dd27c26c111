"""Where Popeye goes wrong under Bicaptures, as if it made a side's other men neutral for a time."""

from collections.abc import Iterator
from itertools import chain

from andernach.model.board import Square, men
from andernach.model.moves import Shape
from andernach.model.pieces import NEUTRAL
from andernach.model.position import Position
from andernach.model.stipulation import Goal
from andernach.notation.replay import replay
from andernach.problems.problem import Part
from andernach.referee.rules import attempts, can_move
from andernach.referee.turn import Turn
from andernach_harness.popeye_bugs.misreadings.entry import (
    Misreading,
    aims_at,
    all_turns,
    has_rule,
    our_solutions,
    our_variations,
)


def _has_bicaptures(part: Part) -> bool:
    return has_rule(part, "Bicaptures")


def _is_asked_for_immobility(part: Part) -> bool:
    stipulation = part.stipulation
    immobilises = any(aim.goal.row.immobilises for aim in stipulation.aims)
    return _has_bicaptures(part) and (
        immobilises
        or aims_at(part, Goal.AUTO_STALEMATE)
        or stipulation.is_battle
        or stipulation.ends_forced
    )


def _lone_king_is_stuck(part: Part, position: Position) -> bool:
    own = [man for _, man in men(position.board) if man.serves(position.turn)]
    return len(own) == 1 and own[0].is_royal and not can_move(position, part.rules)


def _meets_stuck_lone_king(part: Part, position: Position) -> bool:
    """Here or, if this is the diagram, at the end of a solution, which may lie far off."""
    lines = our_variations if part.stipulation.is_battle else our_solutions
    solutions = lines(part) if position == part.start else ()
    ends = (replay(part, it).end for it in solutions)
    return any(
        _lone_king_is_stuck(part, view)
        for it in chain([position], ends)
        for view in (it, it.again())
    )


def _journeys(turns: Iterator[Turn]) -> set[tuple[Square, Shape]]:
    return {(it.route.target, it.route.shape) for it in turns if not it.fault}


def _own_man_changes_moves(part: Part, position: Position) -> bool:
    """Would a man have other moves if the rest of his side were neutral?"""
    for origin, mover in men(position.board):
        if mover.colour is position.turn:
            board = tuple(
                man._replace(colour=NEUTRAL)
                if man and at != origin and man.colour is mover.colour and not man.is_royal
                else man
                for at, man in enumerate(position.board)
            )
            views = (position, position._replace(board=board))
            usual, altered = (_journeys(attempts(it, origin, part.rules)) for it in views)
            if usual != altered:
                return True
    return False


def _may_take_spare_own_man(part: Part, position: Position) -> bool:
    side = position.turn
    now, wanted = (
        sum(man.colour is side for _, man in men(board))
        for board in (position.board, part.setting.board)
    )
    victims = (turn.victim for turn in all_turns(position, part.rules))
    return now > wanted and any(it and it.colour is side for it in victims)


MISREADINGS = {
    "bicaptures-diagram-unreached": Misreading(
        lambda part: _has_bicaptures(part) and part.stipulation.ends_in_diagram,
        _may_take_spare_own_man,
    ),
    "bicaptures-takes-friend-for-enemy": Misreading(
        lambda part: _has_bicaptures(part) and len(part.rules.in_force) > 1, _own_man_changes_moves
    ),
    "bicaptures-leaves-king-neutral": Misreading(
        _is_asked_for_immobility, _meets_stuck_lone_king, lasts=True
    ),
}
