"""Whether a man may move, or be taken, depends on who attacks or guards him."""

from andernach.model.board import Square
from andernach.model.pieces import Trait
from andernach.model.position import Position
from andernach.referee.conditions.enemy_attacks import asking_of_enemy
from andernach.referee.conditions.patrol import Patrol
from andernach.referee.game import FairyRule
from andernach.referee.observers import is_observed, observers
from andernach.referee.rules import attacks_on, can_be_played_out, takes_royal, why_cannot_act
from andernach.referee.walks import Route


def _has(position: Position, square: Square | None, trait: Trait) -> bool:
    man = None if square is None else position.board[square]
    return man is not None and trait in man.traits


class Functionary(FairyRule):
    def why_cannot_act(self, position: Position, origin: Square) -> str:
        is_attacked = is_observed(asking_of_enemy(self), position, origin, position.turn.opponent)
        return "" if is_attacked else "a functionary moves only when he is attacked"


class FunctionaryPiece(Functionary):
    def why_cannot_act(self, position: Position, origin: Square) -> str:
        is_bound = _has(position, origin, Trait.FUNCTIONARY)
        return super().why_cannot_act(position, origin) if is_bound else ""


class Provocation(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        enemy = position.turn.opponent
        if route.capture is None or is_observed(
            asking_of_enemy(self), position, route.origin, enemy
        ):
            return ""
        return "only an attacked man may capture"


class PatrolPiece(Patrol):
    def why_forbidden(self, position: Position, route: Route) -> str:
        is_bound = _has(position, route.origin, Trait.PATROL)
        return super().why_forbidden(position, route) if is_bound else ""


class CentralChess(FairyRule):
    def why_cannot_act(self, position: Position, origin: Square) -> str:
        chain = [origin]
        for square in chain:
            if (man := position.board[square]) and man.is_royal:
                return ""
            chain += self._guards(position, square).difference(chain)
        return "no chain of guards leads from the king to this man"

    def _guards(self, position: Position, square: Square) -> set[Square]:
        """Where the result of a capture is judged, a guard is played out as one."""
        rules, side = self.rules, position.turn
        guards = set(observers(self, position, square, side))
        if not (guards and rules.judges_attacks):
            return guards
        routes = attacks_on(position, square, side, rules, rules.standings[self.rule.name].level)
        return {
            it.origin
            for it in routes
            if it.origin in guards and can_be_played_out(position, it, rules)
        }


def _victim_is_guarded(asker: FairyRule, position: Position, route: Route) -> bool:
    if route.capture is None:
        return False
    return is_observed(asking_of_enemy(asker), position, route.capture, position.turn.opponent)


class SuperGuards(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        is_guarded = _victim_is_guarded(self, position, route)
        return "a guarded man cannot be taken" if is_guarded else ""


class AntiGuards(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None or _victim_is_guarded(self, position, route):
            return ""
        return "only a guarded man can be taken"


class MultiCaptures(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        if route.capture is None:
            return ""
        position = position.for_owner(route.origin)
        attackers = set(observers(self, position, route.capture, position.turn))
        seconds = (it for it in attackers - {route.origin} if self._counts(position, it, route))
        return "no second man attacks the victim" if next(seconds, None) is None else ""

    def _counts(self, position: Position, second: Square, route: Route) -> bool:
        """But for a check, the second man must have that capture as a move too."""
        assert route.capture is not None
        man, victim = position.board[second], position.board[route.capture]
        assert man and victim
        has = self.rules.condition.get
        if has("Pepo") and man.is_royal and why_cannot_act(position, second, self.rules):
            return False
        return takes_royal(position, route) or (
            man.serves(position.turn) and (not has("NorskSjakk") or man.kind is victim.kind)
        )


class Uncapturable(FairyRule):
    def why_forbidden(self, position: Position, route: Route) -> str:
        is_safe = _has(position, route.capture, Trait.UNCAPTURABLE)
        return "an uncapturable piece cannot be taken" if is_safe else ""
