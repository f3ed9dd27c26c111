"""Where only one side's king is transmuted, Popeye can overlook what that side's queens observe."""

from dataclasses import fields

from andernach.model.board import Square, men
from andernach.model.conditions import Rule
from andernach.model.pieces import BISHOP, QUEEN, ROOK
from andernach.model.position import Position
from andernach.problems.problem import Part
from andernach.referee.conditions.transmuted_kings import TransmutedKings
from andernach.referee.game import FairyRule, Rules
from andernach.referee.phases import Phases
from andernach.referee.rules import attacks_on, checkers, legal_moves, with_turn
from andernach_harness.popeye_bugs.misreadings.entry import Misreading, kings_now_and_next

_ASKERS = {"Functionary", "FunctionaryChess", "ProvocationChess", "SuperGuards", "AntiGuards"}
_ASKER_OF_KINGS = "CentralChess"


def _names(rules: Rules) -> set[str]:
    return {rule.name for rule in rules.in_force}


def _has_rider(position: Position) -> bool:
    return any(it.kind in (ROOK, BISHOP) for _, it in men(position.board))


class _UnseenQueen(FairyRule):
    def why_cannot_act(self, position: Position, origin: Square) -> str:
        is_transmuted = f"{position.turn.title()}TransmutedKing" in _names(self.rules)
        is_unseen = is_transmuted and _has_rider(position) and self._is_queen(position, origin)
        return "unseen" if is_unseen else ""

    def _is_queen(self, position: Position, origin: Square) -> bool:
        """Under Central chess it is the king with a queen's walk who is overlooked."""
        man = position.board[origin]
        assert man
        if self.rule.name != _ASKER_OF_KINGS:
            return man.kind is QUEEN
        attacks = attacks_on(position, origin, position.turn.opponent, Rules())
        attackers = (position.board[it.origin] for it in attacks)
        return man.is_royal and any(it and it.kind is QUEEN for it in attackers)


class _RulesAsMisread(Rules):
    def below(self, rule: Rule) -> list[FairyRule]:
        return [*super().below(rule), _UnseenQueen(rule, self)]


def _has_one_transmuted_king(part: Part) -> bool:
    names = _names(part.rules)
    return ("WhiteTransmutedKing" in names) != ("BlackTransmutedKing" in names)


def _applies(part: Part) -> bool:
    askers = {*_ASKERS, _ASKER_OF_KINGS}
    return _has_one_transmuted_king(part) and not _names(part.rules).isdisjoint(askers)


def _unseen_queen_changes_moves(part: Part, position: Position) -> bool:
    misread = _RulesAsMisread(**{it.name: getattr(part.rules, it.name) for it in fields(Rules)})
    return {*legal_moves(position, part.rules)} != {*legal_moves(position, misread)}


def _king_alone_checks_as_queen(part: Part, position: Position) -> bool:
    rules = [it for it in part.rules.acting_in(Phases.routes) if type(it) is TransmutedKings]
    for after, side in kings_now_and_next(part, position):
        found = set(checkers(after, side, part.rules)) if _has_rider(after) else set()
        theirs = with_turn(after, side.opponent)
        if len(found) == 1 and any(QUEEN in it.lent_kinds(theirs, *found) for it in rules):
            return True
    return False


MISREADINGS = {
    "transmuted-side-queen-unseen": Misreading(_applies, _unseen_queen_changes_moves),
    "king-as-queen-unseen": Misreading(_has_one_transmuted_king, _king_alone_checks_as_queen),
}
