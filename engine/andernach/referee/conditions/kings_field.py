"""Mate and stalemate ask for something in the king's field."""

from dataclasses import replace
from functools import cached_property

from andernach.model.board import men
from andernach.model.conditions import Condition
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.referee.conditions.all_in import is_banned
from andernach.referee.conditions.merit import StrictRating
from andernach.referee.conditions.must_check import BlackChecks, MustCheck, duty_lifted
from andernach.referee.conditions.no_capture import NoCapture
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attempts,
    can_move,
    is_check,
    passes,
    royal_squares,
)
from andernach.referee.turn import Turn


def _ways(turn: Turn, rules: Rules) -> object:
    """What makes one move count twice, where a reading says so."""
    counts_moves = Reading.KINGS_FIELD_COUNTS_MOVES in rules.readings
    return (turn.route.target, *turn.effects) if counts_moves else None


class _KingsField(FairyRule):
    def _holds(self, position: Position) -> bool:
        raise NotImplementedError

    def is_immobile(self, position: Position) -> bool:
        with duty_lifted(BlackChecks, position.turn, self.rules):
            return self._holds(position)


class Maff(_KingsField):
    def _holds(self, position: Position) -> bool:
        """A move counts even if a rule of choice would rather have another."""
        rules, side = self.rules, position.turn
        turns = [it for at, _ in men(position.board) for it in attempts(position, at, rules)]
        judges = [
            it for it in rules.acting_in(Phases.why_unplayable) if not isinstance(it, StrictRating)
        ]
        journeys = {
            (it.route.origin, it.route.target, _ways(it, rules))
            for it in (*turns, *passes(position, rules))
            if not (it.fault or is_check(it.position(), side, rules))
            and not any(judge.why_unplayable(it) for judge in judges)
        }
        return len(journeys) == 1 and min(journeys)[0] in royal_squares(position.board, side)


class Owu(_KingsField):
    @cached_property
    def _without_brunner(self) -> Rules:
        """That rule bars the capture of a king only for the check that would follow."""
        if not self.rules.condition.get("BrunnerChess"):
            return self.rules
        others = (it for it in self.rules.condition.played() if it.name != "BrunnerChess")
        return replace(self.rules, condition=Condition(others))

    def _holds(self, position: Position) -> bool:
        """The enemies in a king's field are those whom he could take, but for check."""
        judges = self.rules.acting_in(Phases.why_unplayable)
        bans = [it for it in judges if isinstance(it, NoCapture | MustCheck)]
        heeds_ban = Reading.KINGS_FIELD_COUNTS_MOVES in self.rules.readings
        enemies = {
            (turn.route.capture, _ways(turn, self.rules))
            for king in royal_squares(position.board, position.turn)
            for turn in attempts(position, king, self._without_brunner, special=False)
            if turn.victim and not turn.fault and not any(it.why_unplayable(turn) for it in bans)
            if not (heeds_ban and is_banned(turn, self.rules))
        }
        return len(enemies) == 1 and not can_move(position, self.rules)
