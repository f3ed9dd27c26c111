"""Mate and stalemate ask for something in the king's field."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from andernach.model.board import men
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.referee.conditions.all_in import is_banned
from andernach.referee.conditions.merit import StrictRating, duty_lifted
from andernach.referee.conditions.must_check import BlackChecks, MustCheck
from andernach.referee.conditions.no_capture import NoCapture
from andernach.referee.conditions.sat import Sat
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attempts,
    is_check,
    passes,
    royal_squares,
)
from andernach.referee.turn import Turn


def _ways(turn: Turn, rules: Rules) -> object:
    """What makes one move count twice, where a reading says so."""
    counts_moves = Reading.KINGS_FIELD_COUNTS_MOVES in rules.readings
    return (turn.route.target, *turn.effects) if counts_moves else None


def _moves_before_choice(position: Position, rules: Rules) -> Iterator[Turn]:
    """A move counts even if a rule of choice would rather have another."""
    judges = [
        it for it in rules.acting_in(Phases.why_unplayable) if not isinstance(it, StrictRating)
    ]
    turns = (it for at, _ in men(position.board) for it in attempts(position, at, rules))
    for turn in chain(turns, passes(position, rules)):
        is_legal = not (turn.fault or is_check(turn.position(), position.turn, rules))
        if is_legal and not any(judge.why_unplayable(turn) for judge in judges):
            yield turn


class Maff(FairyRule):
    def is_immobile(self, position: Position) -> bool:
        with duty_lifted(BlackChecks, position.turn, self.rules):
            journeys = {
                (it.route.origin, it.route.target, _ways(it, self.rules))
                for it in _moves_before_choice(position, self.rules)
            }
        kings = royal_squares(position.board, position.turn)
        return len(journeys) == 1 and min(journeys)[0] in kings


class Owu(FairyRule):
    @cached_property
    def _without_brunner(self) -> Rules:
        """That rule bars the capture of a king only for the check that would follow."""
        if not self.rules.condition.get("BrunnerChess"):
            return self.rules
        return self.rules.without("BrunnerChess")

    def _enemies(self, position: Position) -> set[object]:
        """The enemies in a king's field are those whom he could take, but for check."""
        rules, side = self._without_brunner, position.turn
        judges = self.rules.acting_in(Phases.why_unplayable)
        bans = [it for it in judges if isinstance(it, NoCapture | MustCheck | Sat)]
        heeds_ban = Reading.KINGS_FIELD_COUNTS_MOVES in rules.readings
        with duty_lifted(StrictRating, side, rules):
            return {
                (turn.route.capture, _ways(turn, rules))
                for king in royal_squares(position.board, side)
                for turn in attempts(position, king, rules, special=False)
                if turn.victim and not turn.fault
                if not any(it.why_unplayable(turn) for it in bans)
                if not (heeds_ban and is_banned(turn, rules))
            }

    def is_immobile(self, position: Position) -> bool:
        side, rules = position.turn, self.rules
        with duty_lifted(BlackChecks, side, rules), duty_lifted(StrictRating, side, rules):
            moves = _moves_before_choice(position, rules)
            return len(self._enemies(position)) == 1 and next(moves, None) is None
