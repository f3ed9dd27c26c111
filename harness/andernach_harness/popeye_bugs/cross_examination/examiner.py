"""Finds how Popeye contradicts itself on a disputed line, where two rules meet.

A line is taken apart into its moves, and each is put to Popeye in a diagram of its own. The line is
accounted for only if Popeye, in some wording, says of every one of them what we say.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from andernach.model.board import Square, men
from andernach.model.goals import Goal
from andernach.model.moves import Move, Path, Shape
from andernach.model.pieces import KING, NEUTRAL, Colour
from andernach.model.position import Position
from andernach.model.registry.symmetry import Symmetry
from andernach.model.rule_row import Sort
from andernach.model.stipulation import Finale
from andernach.notation.replay import movers, replay
from andernach.problems.problem import Options, Part, Problem
from andernach.problems.symmetry import symmetry_of
from andernach.referee.game import Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    is_check,
    redefined_check,
    royal_squares,
    turn_of,
    with_turn,
)
from andernach.search.protocol import Clock
from andernach_harness.popeye_bugs.cross_examination.diagrams import (
    LEFT_TO_RIGHT,
    SIDE_TO_SIDE,
    as_diagram,
    reflected,
    with_erlkings,
    without_castling,
)
from andernach_harness.popeye_bugs.cross_examination.questioner import MoveLists, Questioner

Squares = tuple[Square, Square]  # a move's origin and target

_GOALS_OF_ONE_MOVE = (Goal.ANY_MOVE, Goal.CAPTURE, Goal.CHECK, Goal.CASTLING, Goal.EN_PASSANT)
_GOALS_OF_NO_MOVE = (Goal.MATE, Goal.STALEMATE)


class Contradiction(StrEnum):
    """Under their names in docs/popeye.md. Of several in one line, the last is named."""

    AS_DIAGRAM = "differs-as-diagram"
    REFLECTED = "differs-when-reflected"
    WITHOUT_CASTLING = "differs-without-castling"
    KING_TAKEN = "takes-unchecked-king"
    CHECK_WITHOUT_CAPTURE = "checks-without-capture"


def _all_of(found: Iterable[Contradiction | None]) -> Contradiction | None:
    named = Contradiction.AS_DIAGRAM
    for it in found:
        if it is None:
            return None
        named = max(named, it, key=list(Contradiction).index)
    return named


def _between(moves: Iterable[Move], squares: Squares) -> set[Move]:
    return {it for it in moves if (it.origin, it.target) == squares}


def _agree(lists: MoveLists | None, squares: Squares, count: int) -> bool:
    """Both have the same moves between the squares, and as many as we had at first."""
    if lists is None:
        return False
    ours = _between(lists.ours, squares)
    return len(ours) == count and ours == _between(lists.popeyes, squares)


def _is_plain_play(part: Part) -> bool:
    """Is a line a solution just because its moves are legal, and the last reaches the goal?"""
    stipulation, options = part.stipulation, part.options
    of_diagram = Options(
        duplex=options.duplex,
        double_step=options.double_step,
        no_castling=options.no_castling,
        kingless=options.kingless,
    )
    return (
        stipulation.goal in (*_GOALS_OF_ONE_MOVE, *_GOALS_OF_NO_MOVE)
        and stipulation.finale in (Finale.OWN, Finale.HELPED)
        and not (stipulation.structure or stipulation.parries_defend)
        and (stipulation.plies == 1 or not stipulation.is_battle)
        and replace(options, variation=False) == of_diagram
    )


def _has_two_rules(part: Part) -> bool:
    """A bug in a rule by itself is worth an entry of its own, so it is left to be found."""
    has_neutrals = any(man.colour is NEUTRAL for _, man in men(part.start.board))
    return len(part.rules.in_force) + has_neutrals > 1


def _checks_are_plain_captures(rules: Rules) -> bool:
    """Not where a rule treats kings apart, or bars moves that would still be checks."""
    bars_moves = (
        rules.acting_in(Phases.remaining)
        or rules.acting_in(Phases.why_unplayable)
        or rules.acting_in(Phases.continuations)
    )
    return not bars_moves and not any(
        it.row.sort is Sort.CHECK or "King" in it.name or "RexInclusive" in it.options
        for it in rules.in_force
    )


class Examiner:
    def __init__(self, part: Part, questioner: Questioner, clock: Clock) -> None:
        self._part, self._rules, self._ask = part, part.rules, questioner
        self._clock = clock

    def of_line(self, path: Path, is_ours: bool) -> Contradiction | None:
        """Of a line that only we have, or that only Popeye has. May raise `Stopped`."""
        part = self._part
        if not (_is_plain_play(part) and _has_two_rules(part) and all(path)):
            return None
        played = replay(part, path)
        if played.fault:
            at = len(played.before)
            move, side = path[at], movers(part, path)[at]
            assert move
            return self._of_move(with_turn(played.end, side), (move.origin, move.target))
        ends_in_no_move = part.stipulation.goal in _GOALS_OF_NO_MOVE
        if not (is_ours or ends_in_no_move):
            return None
        steps = (
            self._of_move(before, (move.origin, move.target))
            for before, move in zip(played.before, path, strict=True)
            if move
        )
        found = _all_of(steps)
        if found and ends_in_no_move:
            return _all_of([found, self._of_mobility(played.end, is_ours)])
        return found

    def _of_mobility(self, position: Position, is_goal: bool) -> Contradiction | None:
        """Does Popeye grant that the side has no move, or if it is no goal, one of its moves?"""
        lists = self._ask.moves(as_diagram(self._part, position))
        if lists is None or bool(lists.ours) == is_goal:
            return None
        moves = lists.popeyes if is_goal else lists.ours
        found = (
            self._of_move(position, it) for it in sorted({(m.origin, m.target) for m in moves})
        )
        return _all_of(found) if is_goal else next(filter(None, found), None)

    def _of_move(self, position: Position, squares: Squares) -> Contradiction | None:
        self._clock.check(0)
        diagram = as_diagram(self._part, position)
        lists = self._ask.moves(diagram)
        if diagram is None or lists is None:
            return None
        ours, theirs = (_between(it, squares) for it in lists)
        if any(turn_of(position, it, self._rules) is None for it in ours):
            return None  # the diagram allows other promotions
        if ours == theirs:
            return Contradiction.AS_DIAGRAM
        for name, other, there in self._rewordings(diagram, squares, ours | theirs):
            if _agree(self._ask.moves(other), there, len(ours)):
                return name
        disputed = sorted(
            {it._replace(checks=False) for it in ours ^ theirs}, key=lambda it: it.order
        )
        return _all_of(self._of_checks(position, diagram, it, lists) for it in disputed)

    def _rewordings(
        self, diagram: Problem, squares: Squares, moves: set[Move]
    ) -> Iterator[tuple[Contradiction, Problem, Squares]]:
        origin, target = squares
        castles, plain = any(it.castles for it in moves), without_castling(diagram)
        part = diagram.first_part()
        if part.start.unmoved and not castles:
            yield Contradiction.WITHOUT_CASTLING, plain, squares
        for symmetry, how in ((Symmetry.FILES, LEFT_TO_RIGHT), (Symmetry.COLOURS, SIDE_TO_SIDE)):
            if symmetry in symmetry_of(part):
                passes = any(it.shape is Shape.PASS for it in moves)  # which has no squares
                there = squares if passes else (how.of(origin), how.of(target))
                yield Contradiction.REFLECTED, reflected(diagram, how), there

    def _of_checks(
        self, position: Position, diagram: Problem, move: Move, lists: MoveLists
    ) -> Contradiction | None:
        """Is the dispute about whether a king is attacked after the move?"""
        turn, side = turn_of(position, move, self._rules), position.turn
        if turn is None or turn.fault or move.shape is not Shape.JOURNEY:
            return None
        after, marked = turn.position(), {move, move._replace(checks=True)}
        is_ours, is_popeyes = (bool(marked & it) for it in lists)
        if is_ours and is_popeyes:
            return self._of_attack(after.again(), side.opponent)
        if is_popeyes:
            return self._of_attack(after, side) if is_check(after, side, self._rules) else None
        unbound = self._ask.moves(with_erlkings(diagram, side))
        # With other effects it would be another position in which Popeye sees the check.
        if unbound and any(
            it._replace(kind=move.kind, checks=False) == move for it in unbound.popeyes
        ):
            return self._of_attack(after, side)
        return None

    def _of_attack(self, position: Position, side: Colour) -> Contradiction | None:
        """Popeye has denied what we say of a check to `side`, whose opponent is to move."""
        self._clock.check(0)
        diagram, kings = as_diagram(self._part, position), royal_squares(position.board, side)
        if diagram is None or len(kings) != 1:
            return None
        answer = self._ask.about_check(diagram, kings[0])
        checks = is_check(position, side, self._rules)
        if answer is None or answer.rejects == checks:
            return answer and Contradiction.AS_DIAGRAM
        if redefined_check(position, side, self._rules) is not None:
            return None
        if checks:
            return Contradiction.KING_TAKEN if answer.takes_king else None
        is_spared = self._spares_erlking(diagram, kings[0], side)
        return Contradiction.CHECK_WITHOUT_CAPTURE if is_spared else None

    def _spares_erlking(self, diagram: Problem, king: Square, side: Colour) -> bool:
        """Does Popeye have no capture of a man in the king's place, pinned attackers included?"""
        man = diagram.board[king]
        if not man or man.kind is not KING or not _checks_are_plain_captures(self._rules):
            return False
        for sides in ((side,), (side, side.opponent)):
            lists = self._ask.moves(with_erlkings(diagram, *sides))
            if lists is None or any(_takes(it, king) for it in lists.ours | lists.popeyes):
                return False
        return True


def _takes(move: Move, square: Square) -> bool:
    return move.captures and square in (move.target, move.capture_square)
