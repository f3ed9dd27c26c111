"""After a hop the hurdle must make a move: as the hopper does, or as he does himself."""

from collections.abc import Iterable

from andernach.model.board import SQUARE_NAMES, Square
from andernach.model.memory import UNCROWNED
from andernach.model.movements import Gait
from andernach.model.pieces import NEUTRAL, Colour, Kind, Piece, Trait
from andernach.model.position import Position
from andernach.model.registry.levels import LEVELS
from andernach.model.registry.traits import IGNORED_BY_HURDLES
from andernach.referee.conditions.hurdle import HopperTrait
from andernach.referee.conditions.rerouting import Rerouting
from andernach.referee.game import FairyRule
from andernach.referee.rules import promotions, walk_routes, with_turn
from andernach.referee.turn import Turn
from andernach.referee.walks import Route

_WITHOUT_HURDLE = (Gait.PAWN, Gait.BEROLINA, Gait.LEAPER, Gait.RIDER)


def _has_clear_hurdle(kind: Kind) -> bool:
    """Has each of its moves one hurdle on a straight line, or none?"""
    return kind.hops_one_hurdle or all(it.gait in _WITHOUT_HURDLE for it in kind.walk)


def _owner(turn: Turn, hurdle: Piece) -> Colour:
    return turn.side if hurdle.colour is NEUTRAL else hurdle.colour


def _goes_by_own_king(rule: FairyRule) -> bool:
    return LEVELS.get(rule.rule.name) == LEVELS["TransmutedKings"]


def _with_man(position: Position, square: Square, man: Piece) -> Position:
    return position._replace(board=(*position.board[:square], man, *position.board[square + 1 :]))


def _during_hop(turn: Turn, hurdle: Square, side: Colour) -> Position:
    """With `side` to move. The hop is not over, so the last move is still the one before it."""
    before = turn.before
    position = with_turn(turn.position(), side)._replace(brief=before.brief)
    if side is turn.side and before.double_step == hurdle:
        return position._replace(double_step=hurdle, crossed=before.crossed)
    return position


class Bul(HopperTrait):
    plays_out_checks = True

    @property
    def _ignores_routes(self) -> bool:
        return any(it.name in IGNORED_BY_HURDLES for it in self.rules.in_force)

    def why_unsupported(self, man: Piece) -> str:
        """An orphan's walk cannot be lent. Nor is it settled whom a borrowed hop would move."""
        rerouting = [it.rule for it in self.rules.acting_in(FairyRule.routes)]
        if len(rerouting) > 1 and self._ignores_routes:
            return f'together with "{rerouting[0]}" and "{rerouting[1]}"'
        if {Trait.BUL, Trait.DOB} <= man.traits:
            return "on a man who is both Bul and Dob"
        may_be_lent = self.rules.lends_walks and not _has_clear_hurdle(man.kind)
        if man.kind.borrows or may_be_lent:
            return f"with the {man.kind.name}"
        return super().why_unsupported(man)

    def moves_as(self, turn: Turn, hurdle: Piece) -> tuple[Colour, Kind | None]:
        """The side for which the hurdle moves, and the walk that is lent to him, if any."""
        return turn.side, turn.piece.kind

    def _routes(self, position: Position, square: Square, lent: Kind | None) -> Iterable[Route]:
        """The rules that give routes bear on the hurdle."""
        hurdle = position.board[square]
        assert hurdle
        is_enemy_king = hurdle.is_royal and not hurdle.serves(position.turn)
        for rule in () if self._ignores_routes else self.rules.acting_in(FairyRule.routes):
            if is_enemy_king and _goes_by_own_king(rule):
                continue
            if isinstance(rule, Rerouting):
                routes = rule.rerouted(position, square, lent)
            else:
                routes = rule.routes(position, square)
            if routes is not None:
                return routes
        return walk_routes(position, square, lent or hurdle.kind, self.rules)

    def _may_act(self, position: Position, square: Square, hurdle: Piece) -> bool:
        """To the rules on the level of transmuted kings, the enemy's king is a common man."""
        plain = position
        if hurdle.is_royal and not hurdle.serves(position.turn):
            common = hurdle._replace(traits=hurdle.traits - {Trait.ROYAL}).remembering(UNCROWNED, 1)
            plain = _with_man(position, square, common)
        return not any(
            it.why_cannot_act(plain if _goes_by_own_king(it) else position, square)
            for it in self.rules.acting_in(FairyRule.why_cannot_act)
        )

    def _targets(self, turn: Turn, square: Square) -> set[Square]:
        """Of the rules that refuse a route, only those that go by attacks or guards bind him."""
        hurdle = turn.man_on(square)
        side, lent = self.moves_as(turn, hurdle)
        position = _during_hop(turn, square, side)
        routes = self._routes(position, square, lent)
        if not self._may_act(position, square, hurdle):
            return set()
        if not hurdle.serves(side):
            position = _with_man(position, square, hurdle._replace(colour=side))
        binding = [
            it
            for it in self.rules.acting_in(FairyRule.why_forbidden)
            if 0 < LEVELS.get(it.rule.name, 0) <= LEVELS["UltraPatrol"]
        ]
        return {
            route.target
            for route in routes
            if route.capture is None
            and route.target != square
            and not any(it.why_forbidden(position, route) for it in binding)
        }

    def follows(self, turn: Turn) -> Iterable[Turn]:
        square = turn.route.hurdle
        if square is None or self.trait not in turn.piece.traits or not turn.board[square]:
            return [turn]
        turns = []
        # A ban on promotion binds the side that hops, whoever owns the pawn.
        is_banned = self.rules.condition.get(f"No{turn.side.title()}Promotion") is not None
        for target in sorted(self._targets(turn, square)):
            moved = turn.fork()
            moved.send_bystander(square, target)
            moved.route = turn.route._replace(hurdle_target=target)
            owner = _owner(turn, turn.man_on(square))
            turns += [moved] if is_banned else promotions(moved, target, owner, self.rules)
        if not turns:
            turn.fault = f"the hurdle on {SQUARE_NAMES[square]} has no move to make"
        return turns or [turn]


class Dob(Bul):
    def moves_as(self, turn: Turn, hurdle: Piece) -> tuple[Colour, Kind | None]:
        return _owner(turn, hurdle), None
