"""Rebirth of the victim or of the capturer, and immunity where there can be none."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise, product

from andernach.model.board import SQUARE_NAMES, Square, men, rank_for
from andernach.model.errors import Unsupported
from andernach.model.memory import MenSlot
from andernach.model.moves import Action, Effect, Move
from andernach.model.pieces import (
    BISHOP,
    KING,
    KNIGHT,
    NEUTRAL,
    PAWN,
    QUEEN,
    ROOK,
    Kind,
    Piece,
    Trait,
)
from andernach.model.position import Position, Victim
from andernach.model.readings import Reading
from andernach.model.registry.rebirth_options import AWAITING_CAPTURE, UNDERWORLD, WAITING
from andernach.referee.conditions.chameleon import NEXT_KIND
from andernach.referee.conditions.chosen_homes import is_caged, one_move_away
from andernach.referee.conditions.home_squares import Rebirth
from andernach.referee.conditions.underworld import bury, uncover
from andernach.referee.phases import Phases
from andernach.referee.rules import (
    promotions,
)
from andernach.referee.turn import Turn
from andernach.referee.walks import Ground, Route

_EINSTEIN = (PAWN, KNIGHT, BISHOP, ROOK, QUEEN)


class _Reborn(Rebirth):
    gaining_option = ""  # under which he is reborn as a stronger man

    def why_unsupported(self, man: Piece) -> str:
        has_king = KING in self.rule.values("Chameleon").kinds
        return "with a king in its sequence" if has_king else ""

    @cached_property
    def _new_kinds(self) -> dict[Kind, Kind]:
        if cycle := self.rule.values("Chameleon").kinds:
            return dict(pairwise((*cycle, cycle[0])))
        if self.options & {"Einstein", "ReversalEinstein"}:
            return dict(pairwise(_EINSTEIN[:: 1 if self.gaining_option in self.options else -1]))
        return NEXT_KIND if "Chameleon" in self.options else {}

    def is_reborn(self, man: Piece, other: Piece) -> bool:
        """`other` is the other man in the capture. April lists those whose home counts."""
        kind = other.kind if "Couscous" in self.options else man.kind
        is_listed = "April" not in self.options or kind in self.rule.values("April").kinds
        return is_listed and self.concerns(man)

    def promoted(self, turn: Turn, square: Square) -> Iterable[Turn]:
        if "Frischauf" in self.options:
            man = turn.man_on(square)
            turn.put(square, man._replace(traits=man.traits | {Trait.PROMOTED}))
        return [turn]

    def as_reborn(self, man: Piece, other: Piece) -> Piece:
        """The man as he comes back. `other` is the other man in the capture."""
        if "Clone" in self.options and not other.is_royal:
            man = man.turned_into(other.kind)
        if not self.counts_as_fairy(man):
            man = man._replace(kind=self._new_kinds.get(man.kind, man.kind))
        return man

    def empty_squares(self, turn: Turn) -> list[Square]:
        return [at for at in range(64) if not turn.board[at] and not turn.is_closed(at)]


class Circe(_Reborn):
    gaining_option = "ReversalEinstein"

    def prepare(self, position: Position) -> Position:
        """Whether Popeye promotes a mirrored pawn here depends on the order of the words."""
        on_ends = (man for at, man in men(position.board) if at // 8 in (0, 7))
        is_unsettled = "HorizontalSymmetry" in self.options and self.options & {"April", "Couscous"}
        if is_unsettled and any(man.kind.is_pawn for man in on_ends):
            raise Unsupported(f'"{self.rule}" is not supported with a pawn on an end rank')
        return super().prepare(position)

    @property
    def _promotes_reborn(self) -> bool:
        return "HorizontalSymmetry" not in self.options or "Couscous" in self.options

    @property
    def plays_out_checks(self) -> bool:  # type: ignore[override]
        return bool(self.options & {"RexInclusive", "Assassin"})

    @property
    def opponent_chooses(self) -> bool:  # type: ignore[override]
        reading = Reading.CAPTURER_PROMOTES_COUSCOUS_PAWN
        return "Couscous" in self.options and reading not in self.rules.readings

    @property
    def chosen_actions(self) -> tuple[Action, ...]:  # type: ignore[override]
        return (Action.ADDED,) if self.options & {"Cage", "Take&Make"} else ()

    def counts_as_fairy(self, man: Piece) -> bool:
        reading = Reading.CHAMELEON_REBORN_AS_FAIRY
        is_chameleon = Trait.CHAMELEON in man.traits and man.kind in NEXT_KIND
        if is_chameleon and "Chameleon" in self.options and reading in self.rules.readings:
            return True
        return super().counts_as_fairy(man)

    def own_part(self, move: Move) -> Move:
        """A reborn pawn promotes as his own side chooses. A neutral one is the mover's too."""
        for index, (added, following) in enumerate(pairwise(move.effects)):
            promotes = following.action is Action.TRANSFORMED and following.square == added.square
            if added.action is Action.ADDED and added.colour is not NEUTRAL and promotes:
                return move._replace(checks=False).with_effects(move.effects[: index + 1])
        return move

    def ground(self, ground: Ground) -> Ground:
        if not self.options & {"Parrain", "Cage"} and not self._frozen_pawns_check:
            return ground
        return ground._replace(first_rank_steps=max(1, ground.first_rank_steps))

    @property
    def _frozen_pawns_check(self) -> bool:
        reading = Reading.EQUIPOLLENTS_FIRST_RANK_PAWN_CHECKS
        frozen = not any(rule.row.file == "einstein" for rule in self.rules.in_force)
        frozen &= Reading.FIRST_RANK_PAWN_MOVES not in self.rules.readings
        return "Equipollents" in self.options and reading in self.rules.readings and frozen

    def why_forbidden(self, position: Position, route: Route) -> str:
        man, victim = position.board[route.origin], position.board[route.target]
        frozen = man and man.kind.is_pawn and rank_for(position.turn, route.origin) == 1
        if frozen and self._frozen_pawns_check and not (victim and victim.is_royal):
            return "a pawn on its own first rank cannot move"
        return ""

    def exposed(self, position: Position, king: Square) -> Iterable[Square]:
        if "Assassin" not in self.options:
            return ()
        side = position.turn.opponent
        return (at for at, man in men(position.board) if at != king and man.serves(side))

    @cached_property
    def _waiting(self) -> MenSlot[Victim] | None:
        """Where a victim is kept, if he is not reborn at once."""
        if "WaitCapture" in self.options:
            return AWAITING_CAPTURE
        return WAITING if self.options & {"Parrain", "LastMove"} else None

    def follows(self, turn: Turn) -> Iterable[Turn]:
        taken = self._due(turn)
        turns = self._rebirths(turn, taken) if taken else [turn]
        return map(uncover, turns) if UNDERWORLD in self.rules.slots else turns

    def _due(self, turn: Turn) -> Victim | None:
        """The man whose rebirth is due. The move's own victim may have to wait."""
        victim, square, taken = turn.victim, turn.route.capture, None
        if victim and square is not None and self.is_reborn(victim, turn.mover or turn.piece):
            taken = Victim(victim, square, turn.side.opponent)
        if self._waiting is None or (self._waiting is AWAITING_CAPTURE and not victim):
            return taken
        turn.victim_returns = taken is not None
        turn.remember(self._waiting, (taken,) if taken else ())
        return next(iter(turn.before.recall(self._waiting)), None)

    def _rebirths(self, turn: Turn, taken: Victim) -> list[Turn]:
        man = self.as_reborn(taken.man, turn.piece)
        if self.options & {"Super", "Cage", "Take&Make"}:
            turns = self._chosen_rebirths(turn, man, taken)
            if self.options & {"Strict", "Take&Make"}:
                turn.fault = f"the {taken.man} could not be reborn"
            return turns if turns and (turn.fault or "Cage" in self.options) else [turn, *turns]
        if "Couscous" in self.options:
            home = self.home(
                turn.before, turn.mover or turn.piece, turn.side, taken.square, turn.route
            )
        else:
            home = self.home(turn.before, man, taken.side, taken.square, turn.route)
        if home is not None and not turn.is_closed(home) and self._may_appear(turn, home):
            if not turn.board[home] or "Assassin" in self.options:
                return self._put(turn, man, taken, home)
            if "Parachute" in self.options:
                bury(turn, turn.man_on(home), home)
                turn.put(home, None)
                return self._put(turn, man, taken, home)
            if "Volcanic" in self.options:
                bury(turn, man, home)
                turn.victim_returns = True
                turn.effects.append(Effect(Action.BURIED, home, man.colour, man.kind, man.traits))
        if "Strict" in self.options:
            turn.fault = f"the {taken.man} could not be reborn"
        return [turn]

    def _may_appear(self, turn: Turn, square: Square) -> bool:
        judges = self.rules.acting_in(Phases.allows_rebirth)
        return all(it.allows_rebirth(turn, square) for it in judges)

    def _chosen_rebirths(self, turn: Turn, man: Piece, taken: Victim) -> list[Turn]:
        if "Take&Make" in self.options:
            homes = one_move_away(turn, man, taken.side, taken.square, self.rules)
            if homes and self.is_promoted(man):
                home = self.home(turn.before, man, taken.side, taken.square, turn.route)
                homes = [it for it in self.empty_squares(turn) if it == home]
        else:
            homes = self.empty_squares(turn)
        return [
            it
            for at in homes
            if self._may_appear(turn, at)
            for it in self._put(turn.fork(), man, taken, at)
            if "Cage" not in self.options or (it.board[at] and is_caged(it, at, self.rules))
        ]

    def _put(self, turn: Turn, man: Piece, taken: Victim, square: Square) -> list[Turn]:
        replaced = turn.board[square]
        if replaced and replaced.is_royal and replaced.colour is turn.side:
            turn.fault = f"the rebirth on {SQUARE_NAMES[square]} would kill the {replaced}"
        turn.victim_returns |= not self._waiting
        turn.victim_at = None if self._waiting else square
        turn.add(square, man)
        turn.renew_castling(square)
        is_own = man.colour is taken.side.opponent  # as Popeye takes a pawn en passant
        stays_pawn = is_own or not self._promotes_reborn
        turns = [turn] if stays_pawn else promotions(turn, square, taken.side, self.rules)
        staying = [it for it in turns if it.board[square]]  # the others have become markers
        is_turncoat = "Turncoats" in self.options and man.colour is not NEUTRAL
        for promoted in staying if is_turncoat else ():
            promoted.recolour(square, man.colour.opponent)
            promoted.renew_castling(square)
        for promoted, rule in product(staying, self.rules.acting_in(Phases.reborn)):
            rule.reborn(promoted, taken.square, square)
        return turns


class AntiCirce(_Reborn):
    plays_out_checks = True
    gaining_option = "Einstein"

    def arrives(self, turn: Turn) -> Iterable[Turn]:
        mover, victim, at, square = turn.mover, turn.victim, turn.at, turn.route.capture
        if not mover or not victim or at is None or square is None:
            return [turn]
        if not self.is_reborn(mover, victim):
            return [turn]
        for rule in self.rules.acting_in(Phases.departs):
            rule.departs(turn)
        man = self.as_reborn(turn.man_on(at), victim)
        has_changed_sides = turn.piece.serves(turn.side) and not man.serves(turn.side)
        side = turn.side.opponent if has_changed_sides else turn.side
        if "Super" in self.options:
            homes: list[Square | None] = [*self.empty_squares(turn), at]
        elif "Couscous" in self.options:
            homes = [self.home(turn.before, victim, turn.side.opponent, square, turn.route)]
        else:
            if Reading.ANTI_CIRCE_FROM_ARRIVAL in self.rules.readings:
                square = turn.route.target
            homes = [self.home(turn.before, man, side, square, turn.route)]
        return [after for home in homes for after in self._send(turn.fork(), man, home)]

    def _send(self, turn: Turn, man: Piece, home: Square | None) -> list[Turn]:
        if home is None or turn.is_closed(home):
            turn.fault = f"the {man} could not be reborn"
        elif turn.board[home] and (home != turn.at or "Cheylan" in self.options):
            turn.fault = f"the {man} could not be reborn, for {SQUARE_NAMES[home]} is occupied"
        else:
            turn.send_mover(home, man.kind)
            turn.renew_castling(home)
            turns = promotions(turn, home, turn.side, self.rules)
            for promoted, rule in product(turns, self.rules.acting_in(Phases.reborn)):
                if promoted.board[home] and turn.route.capture is not None:
                    rule.reborn(promoted, turn.route.capture, home)
            return turns
        return [turn]


class ImmunChess(Rebirth):
    forbids_by_result = True

    def why_forbidden(self, position: Position, route: Route) -> str:
        victim = None if route.capture is None else position.board[route.capture]
        if victim is None or route.capture is None or not self.concerns(victim):
            return ""
        home = self.home(position, victim, position.turn.opponent, route.capture, route)
        if home is None:
            return f"the {victim} is immune, for he has no home square"
        if not Turn(position, route).board[home]:
            return ""
        return f"the {victim} is immune, for {SQUARE_NAMES[home]} is occupied"
