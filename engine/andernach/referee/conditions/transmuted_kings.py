"""A king in check, or any man who is attacked, moves in another way."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from andernach.model.board import Square, men
from andernach.model.conditions import Condition
from andernach.model.memory import UNCROWNED
from andernach.model.moves import Shape
from andernach.model.pieces import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    WHITE,
    Colour,
    Kind,
    Piece,
    Trait,
)
from andernach.model.position import Position
from andernach.model.registry.levels import LEVELS, is_ignored_at
from andernach.model.rule_row import Sort
from andernach.referee.conditions.game_array_walks import PowerTransfer
from andernach.referee.conditions.rerouting import Rerouting
from andernach.referee.game import Rules
from andernach.referee.observers import counts_for
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    attacks_on,
    is_valid_attack,
    royal_squares,
    takes_royal,
    walk_routes,
    why_cannot_act,
    why_no_route,
)
from andernach.referee.turn import Turn
from andernach.referee.walks import Route, walk

_MOST_FAIRY_KINDS = 56  # the kernel holds a set of kinds in one word


class TransmutedKings(Rerouting):
    """The rule's name says if it is for one side only."""

    keeps_own_walk = False

    @property
    def sides(self) -> list[Colour]:
        named = [side for side in (WHITE, BLACK) if self.rule.name.startswith(side.title())]
        return named or [WHITE, BLACK]

    def concerns(self, man: Piece) -> bool:
        return man.is_royal

    @cached_property
    def _untransmuted(self) -> Rules:
        """An attack is judged without this family, Brunner's rule, and those of higher levels."""
        level = LEVELS[self.rule.name]
        heeded = (it for it in self.rules.condition.played() if not is_ignored_at(it.name, level))
        foreign = (it for it in heeded if it.row.file != self.rule.row.file)
        others = (it for it in foreign if it.name != "BrunnerChess")
        return replace(self.rules, condition=Condition(others), only_walk=None)

    def _why_crowded(self) -> str:
        is_crowded = len(self.rules.kinds) > _MOST_FAIRY_KINDS
        return f"with over {_MOST_FAIRY_KINDS} kinds of fairy pieces" if is_crowded else ""

    def why_unsupported(self, man: Piece) -> str:
        if Trait.ROYAL in man.traits and any(map(man.serves, self.sides)):
            return "with a royal piece of that side"
        return self._why_crowded()

    @cached_property
    def _all_kinds(self) -> list[Kind]:
        """In the order in which they lend their walks."""
        return list(dict.fromkeys((KING, PAWN, QUEEN, KNIGHT, ROOK, BISHOP, *self.rules.kinds)))

    @cached_property
    def _has_other_starts(self) -> bool:
        return any(it.row.file == "other_starts" for it in self.rules.in_force)

    def _attacks(self, position: Position, square: Square) -> Iterator[tuple[Kind, Route]]:
        """Those of the side to move on `square`, each with the walk by which it is made."""
        board, side = position.board, position.turn
        if not (self.rules.lends_walks or self._has_other_starts):
            for at, man in men(board):
                routes = walk(board, at, man.kind, side, self.rules.ground(position))
                if man.serves(side):
                    yield from ((man.kind, it) for it in routes if it.capture == square)
        elif any(attacks_on(position, square, side, self._untransmuted)):
            for kind in self._all_kinds:
                rules = self._untransmuted.walking_as(kind)
                yield from ((kind, it) for it in attacks_on(position, square, side, rules))

    def _counts(self, position: Position, attack: Route) -> bool:
        return is_valid_attack(position, attack, self._untransmuted)

    def lent_kinds(self, position: Position, origin: Square) -> list[Kind]:
        """The walks by which men attack him, and could take him."""
        own = position.board[origin]
        if own is None or not self.concerns(own) or position.turn not in self.sides:
            return []
        theirs = position.passed()
        attacks = self._attacks(theirs, origin)
        return list(dict.fromkeys(kind for kind, route in attacks if self._counts(theirs, route)))

    def why_no_route(self, position: Position, route: Route) -> str:
        """It matters where an attack need not be a check."""
        if route.castling and not self.keeps_own_walk and self.lent_kinds(position, route.origin):
            return "a king who has another walk does not castle"
        return ""

    def borrowed(self, position: Position, origin: Square) -> list[Kind]:
        kinds, own = self.lent_kinds(position, origin), position.board[origin]
        return [own.kind, *kinds] if own and kinds and self.keeps_own_walk else kinds

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        if not (kinds := self.lent_kinds(position, origin)):
            return None
        kept = self.later_routes(position, origin, lent) if self.keeps_own_walk else ()
        taken = (it for kind in kinds for it in walk_routes(position, origin, kind, self.rules))
        return [*kept, *taken]


class ReflectiveKings(TransmutedKings):
    keeps_own_walk = True


class VaultingKings(ReflectiveKings):
    def lent_kinds(self, position: Position, origin: Square) -> list[Kind]:
        return list(self.rule.all_kinds) if super().lent_kinds(position, origin) else []


def _start_file(route: Route) -> int:
    return route.start % 8


class TransmissionMenace(ReflectiveKings):
    def _counts(self, position: Position, attack: Route) -> bool:
        """The attacker need not be able to capture."""
        return not why_no_route(position, attack, self._untransmuted)

    def concerns(self, man: Piece) -> bool:
        return True

    def why_unsupported(self, man: Piece) -> str:
        return self._why_crowded()

    def _transferred(self, position: Position, origin: Square, kind: Kind) -> Kind | None:
        """Under Power Transfer a lent walk gives way to that of the man on its home square."""
        man = position.board[origin]
        for rule in self.rules.acting_in(Phases.routes):
            if isinstance(rule, PowerTransfer) and man and rule.concerns(man):
                if (home := rule.home_as(position, origin, kind)) is None:
                    return None
                return lender.kind if (lender := position.board[home]) else kind
        return kind

    def rerouted(
        self, position: Position, origin: Square, lent: Kind | None
    ) -> Iterable[Route] | None:
        """Of several routes to one square and victim only the first counts."""
        if lent and self.rules.lends_walks:
            return None
        kinds = self.lent_kinds(position, origin)
        if not (kinds or self._has_other_starts):
            return None
        routes = sorted(self.later_routes(position, origin, lent), key=_start_file)
        for kind in sorted(kinds, key=self._all_kinds.index):
            if taken := self._transferred(position, origin, kind):
                routes += sorted(self.later_routes(position, origin, taken), key=_start_file)
        return {(it.target, it.capture): it for it in reversed(routes)}.values()


def _as_common_man(turn: Turn, kind: Kind) -> Turn:
    if turn.at is not None:
        common = turn.man_on(turn.at).remembering(UNCROWNED, kind is KING)
        turn.put(turn.at, common)
        turn.transform(turn.at, kind, common.traits - {Trait.ROYAL})
    return turn


class SuperTransmutingKing(TransmutedKings):
    def why_unsupported(self, man: Piece) -> str:
        """It is not settled which of his traits outlast the change, or act in that move."""
        if man.is_royal and man.traits - {Trait.ROYAL}:
            return "with a king who has a trait"
        return super().why_unsupported(man)

    def _moves_as(self, position: Position, origin: Square, kind: Kind) -> list[Route]:
        routes = list(walk_routes(position, origin, kind, self.rules))
        for rule in self.rules.acting_in(Phases.continuations):
            routes = [longer for route in routes for longer in rule.continuations(position, route)]
        return routes

    @cached_property
    def _checks_unchanged(self) -> bool:
        """Where the result of taking a king is judged, and no king is really taken."""
        has_rebirth = any(it.row.sort is Sort.REBIRTH for it in self.rules.in_force)
        return self.rules.judges_attacks and not has_rebirth

    def leaves(self, turn: Turn) -> Iterable[Turn]:
        before, route, turns = turn.before, turn.route, []
        if not turn.piece.serves(turn.side):
            return [turn]
        if self._checks_unchanged and takes_royal(before, route):
            return [turn]
        for kind in self.lent_kinds(before, route.origin):
            if any(it[:3] == route[:3] for it in self._moves_as(before, route.origin, kind)):
                turns.append(_as_common_man(turn.fork(), kind))
        return turns or [turn]

    def exchanges(self, turn: Turn) -> Iterable[Turn]:
        kind = turn.man_on(turn.route.origin).kind
        is_lent = kind in self.lent_kinds(turn.before, turn.route.origin)
        return [_as_common_man(turn, kind) if is_lent else turn]

    def _can_act(self, position: Position, king: Square) -> bool:
        """A rule that forbids him even a move on the spot forbids him every move."""
        is_able = not why_cannot_act(position, king, self.rules)
        return is_able and counts_for(self, position, Route(king, king))

    def why_unplayable(self, turn: Turn) -> str:
        """The attack need not be a check. A king who cannot act leaves the answer to others."""
        if not turn.piece.serves(turn.side):
            return ""
        before = turn.before
        for king in royal_squares(before.board, turn.side):
            moves = turn.route.shape is not Shape.PASS and turn.route.origin == king
            if not moves and self.lent_kinds(before, king) and self._can_act(before, king):
                return "a king in check must move as the man who checks him"
        return ""
