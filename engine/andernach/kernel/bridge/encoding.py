"""Values as the kernel's numbers, and back. The numbers are those of structs/base.pxd."""

from functools import cache
from itertools import accumulate
from typing import Any, cast

from andernach.kernel._compiled import (
    Node,
    new_node,
    off_board_word,
    route_parts,
    simple_move_code,
    simple_move_facts,
    simple_move_parts,
)
from andernach.model.board import Board, Square, has_orthodox_men, men
from andernach.model.conditions import Rule
from andernach.model.memory import CLOSED, ManSlot, MenSlot, Slot, SquaresSlot
from andernach.model.moves import (
    PASS,
    ROLE_EXCHANGE,
    Action,
    Castling,
    Effect,
    Move,
    Shape,
    swapped,
)
from andernach.model.pieces import (
    KING,
    NEUTRAL,
    NO_TRAITS,
    ORTHODOX,
    ROOK,
    Colour,
    Kind,
    Piece,
    Trait,
    Traits,
)
from andernach.model.position import Position
from andernach.model.readings import Reading
from andernach.model.rule_row import Guarantee
from andernach.model.stipulation import Goal
from andernach.problems.play import Ending
from andernach.problems.problem import Part
from andernach.search.protocol import Stopped

_COLOURS, _ACTIONS = tuple(Colour), tuple(Action)
_FIRST_MARK = 16  # the bit of ROYAL


def _is_simple(part: Part) -> bool:
    """Do the bounds and the move generators for orthodox men hold?"""
    start = part.start
    if part.options.long_step:
        return False
    if start.double_step is not None and start.crossed:
        stepper = start.board[start.double_step]
        if stepper and stepper.colour is start.turn:  # no bound expects a side to take its own man
            return False
    boards, stipulation = (part.setting.board, part.start.board), part.stipulation
    kings = (Piece(side, KING) in board for side in _COLOURS[:2] for board in boards)
    if stipulation.ends_in_diagram and not all(kings):
        return False
    if any(aim.goal.row.ignores_self_check for aim in stipulation.aims):
        return False
    first_rank = Reading.FIRST_RANK_PAWN_MOVES
    if first_rank in part.rules.readings and first_rank in part.open_readings:
        return False
    orthodox = all(map(has_orthodox_men, boards))
    return Guarantee.ORTHODOX_BUT_FOR_COLOUR in part.rules.guarantees and orthodox


def _castling(target: int) -> Castling:
    return Castling.SHORT if target % 8 == 6 else Castling.LONG


@cache
def _simple_move(packed: int) -> Move:
    origin, target, left, arrived = simple_move_parts(packed)
    captures, en_passant, checks, colour = simple_move_facts(packed)
    kind, effects = ORTHODOX[left - 1], []
    if arrived != left:
        effects.append(Effect(Action.TRANSFORMED, target, kind=ORTHODOX[arrived - 1]))
    if colour:
        effects.append(Effect(Action.RECOLOURED, target, _COLOURS[colour - 1]))
    return Move(
        kind,
        origin,
        target,
        captures=captures,
        en_passant=en_passant,
        checks=checks,
        castling=_castling(target) if kind is KING and abs(target - origin) == 2 else None,
    ).with_effects(tuple(effects))


class GameSpec:
    """One part's rules, as `set_up_game` reads them. The kernel numbers only the kinds in use."""

    left_out = 0  # only a benchmark sets it: see structs/variants.pxd

    def __init__(self, part: Part, prune: bool) -> None:
        rules = part.rules
        self.genre, self.to_mate = part.tuned_search, part.stipulation.goal is Goal.MATE
        self.schedule = part.schedule
        self.most_steps = part.stipulation.plies - (2 if part.stipulation.ends_forced else 1)
        self.prunes, self.simple = prune, prune and _is_simple(part)
        self.rules, self.pieces = rules.in_force, rules.pieces
        self.to_stalemate = rules.to_stalemate
        self.lends_walks, self.judges_attacks = rules.lends_walks, rules.judges_attacks
        self.judges_captures_of_kings = rules.judges_captures_of_kings
        self.counts_illegal_results = rules.counts_illegal_results
        self.defender = _COLOURS.index(rules.defender)
        self.readings = {reading.name for reading in rules.readings}
        self.guarantees = {it.name for it in rules.guarantees} if prune else set()
        self.promotions, self.reborn_as = rules.promotions, rules.reborn_as
        self._game, self.has_borrowers = rules, any(kind.borrows for kind in rules.kinds)
        self.has_untabled_walks = not all(kind.is_tabled for kind in rules.kinds)
        self._kinds = tuple(dict.fromkeys((*ORTHODOX, *rules.kinds)))
        self.numbers = {kind: number for number, kind in enumerate(self._kinds, 1)}
        self.in_family = [self.numbers[rules.in_family(kind)] for kind in ORTHODOX]
        self._moves: dict[Any, Move] = {}
        self._lay_out_marks(rules.traits, [it for it in rules.slots if isinstance(it, ManSlot)])
        self._lay_out_slots([it for it in rules.slots if not isinstance(it, ManSlot)])

    def promotion_squares(self, pawn: Kind) -> list[int]:
        """For each side."""
        squares = (self._game.promotion_squares(pawn, side) for side in _COLOURS[:2])
        return [sum(1 << square for square in it) for it in squares]

    def own_promotions(self, pawn: Kind) -> tuple[Kind, ...]:
        """Empty if they are the game's."""
        own = self._game.promotions_of(pawn)
        return () if own == self._game.promotions else own

    @staticmethod
    def grid(rule: Rule) -> tuple[frozenset[Square], ...]:
        from andernach.model.grid import uncrossed  # start-up counts

        return uncrossed(rule)

    def _lay_out_marks(self, traits: Traits, slots: list[ManSlot]) -> None:
        """A man has a bit for each trait in use, and then his slots."""
        used = (Trait.ROYAL, *sorted(traits - {Trait.ROYAL}))
        self.trait_marks = {trait: 1 << place for place, trait in enumerate(used, _FIRST_MARK)}
        shifts = accumulate((it.bits for it in slots), initial=_FIRST_MARK + len(used))
        self.man_slot_shifts = {it.name: shift for it, shift in zip(slots, shifts, strict=False)}

    def _lay_out_slots(self, slots: list[Slot[Any]]) -> None:
        """The closed squares come first, and the brief slots last."""
        self._has_closed = CLOSED in slots
        self._slots = [CLOSED, *sorted(set(slots) - {CLOSED}, key=lambda it: (it.brief, it.name))]
        self.slot_places: dict[str, int] = {}
        self.slot_count = self.lasting_slots = 0
        for slot in self._slots:
            self.slot_places[slot.name] = self.slot_count
            self.slot_count += slot.room if isinstance(slot, MenSlot) else 1
            self.lasting_slots = self.lasting_slots if slot.brief else self.slot_count

    def _words(self, position: Position, slot: Slot[Any]) -> list[int]:
        value: Any = (
            position.recall(slot) if slot is not CLOSED or self._has_closed else CLOSED.empty
        )
        if isinstance(slot, SquaresSlot):
            return [sum(1 << square for square in value)]
        if not isinstance(slot, MenSlot):
            return [value]
        if len(value) > slot.room:
            raise Stopped(Ending.TOO_MANY_MOVES)
        words = [
            off_board_word(self._man(it.man), it.square, _COLOURS.index(it.side)) for it in value
        ]
        return words + [0] * (slot.room - len(words))

    def _marker(self, place: int) -> str:
        slot = next(it for it in self._slots if self.slot_places[it.name] == place)
        assert isinstance(slot, SquaresSlot) and slot.marker
        return slot.marker.letter

    def _traits(self, man: int) -> Traits:
        if not man >> _FIRST_MARK:
            return NO_TRAITS
        traits = frozenset(trait for trait, mark in self.trait_marks.items() if man & mark)
        return traits - {Trait.ROYAL} if self._kind(man).is_royal else traits

    def _man(self, piece: Piece) -> int:
        man = self.numbers[piece.kind] | _COLOURS.index(piece.colour) << 8
        man |= sum(self.trait_marks[trait] for trait in piece.traits)
        royal = self.trait_marks[Trait.ROYAL]
        man = man & ~royal | (royal if piece.is_royal != (piece.kind is KING) else 0)
        shifts = self.man_slot_shifts
        return man | sum(
            cast(int, it) << shifts[name] for name, it in piece.memory if name in shifts
        )

    def _passant(self, position: Position) -> int:
        crossed = position.crossed
        if position.double_step is None or not crossed:
            return 0
        if self.simple:
            return crossed[0]
        target = position.double_step if position.landing is None else position.landing
        start = crossed[0] - (target - crossed[-1])
        return target | start << 6 | 1 << 12 | (target ^ position.double_step) << 13

    def node(self, position: Position) -> Node:
        placed = [(square, self._man(piece)) for square, piece in men(position.board)]
        unmoved = sum(1 << square for square in position.unmoved)
        words = [word for slot in self._slots for word in self._words(position, slot)]
        turn = _COLOURS.index(position.turn)
        return new_node(placed, turn, unmoved, self._passant(position), words)

    def board_node(self, board: Board) -> Node:
        return self.node(Position(board, _COLOURS[0]))

    def _kind(self, man: int) -> Kind:
        return self._kinds[(man & 255) - 1]

    def _effect(self, number: int, square: int, man: int, other: int, kind: int) -> Effect:
        action, colour, traits = _ACTIONS[number], _COLOURS[man >> 8 & 3], self._traits(man)
        if action in (Action.MARKER_MOVED, Action.BECAME_MARKER):
            return Effect(action, square, marker=self._marker(other))
        if action is Action.ROLES_EXCHANGED:
            return ROLE_EXCHANGE
        if action is Action.MARKED:
            return Effect(action, square, colour if colour is NEUTRAL else None, traits=traits)
        if action is Action.RECOLOURED:
            return Effect(action, square, colour, traits=self._traits(other), bystander=bool(kind))
        if action is Action.TRANSFORMED:
            return Effect(
                action, square, colour if colour is NEUTRAL else None, self._kind(man), traits
            )
        if action is Action.SWAPPED:
            return swapped(square, self._kind(kind), other, self._kind(man))
        if action is Action.CASTLED:
            return Effect(action, square, colour, self._kind(man), traits, other)
        if action is Action.REBORN:
            new_kind = None if kind == man & 255 else self._kind(kind)
            return Effect(action, square, colour, self._kind(man), traits, other, new_kind)
        return Effect(action, square, colour, self._kind(man), traits)

    def _general_move(self, described: Any) -> Move:
        code, man, capture, via, castles, checks, *notes = described
        origin, target, third, sort = route_parts(code)
        effects = tuple(self._effect(*note) for note in notes)
        if sort == "PASS":
            return PASS._replace(checks=checks, effects=effects)
        if sort == "EXCHANGE":
            kind, partner = self._kind(man), self._kind(castles)
            move = Move(kind, origin, target, checks=checks, shape=Shape.EXCHANGE)
            move = move if partner is kind else move._replace(partner=partner)
            return move.with_effects(effects)
        en_passant = sort == "EN_PASSANT"
        if castles and any(it.action is Action.CASTLED for it in effects):
            castles = 0  # it is written as two journeys
        afar = third not in (target + 1, target - 2) or third % 8 not in (0, 7)
        rook = self._kind(castles) if castles and afar else ROOK
        return Move(
            KING if castles and via < 0 else self._kind(man),
            origin,
            target,
            _COLOURS[man >> 8 & 3] is NEUTRAL and not castles,
            capture >= 0,
            en_passant,
            checks=checks,
            traits=NO_TRAITS if castles else self._traits(man),
            castling=_castling(target) if castles else None,
            capture_square=None if capture in (-1, target) or en_passant else capture,
            via=None if via < 0 else via,
            rook=(third, _COLOURS[castles >> 8 & 3]) if castles and afar else None,
            partner=None if rook is ROOK else rook,
        ).with_effects(effects)

    def moves(self, node: Node, described: list[Any]) -> list[Move]:
        """Two paths to one square, as a rose may have, are one move. The node keeps their codes."""
        if self.simple:
            return [_simple_move(packed) for packed in described]
        if len(self._moves) > 20_000:
            self._moves.clear()
        codes = {}
        for it in described:
            move = self._moves.get(it)
            if move is None:
                move = self._moves[it] = self._general_move(it)
            codes[move] = it[0]
        node.codes = codes | node.codes if node.codes else codes
        return list(codes)

    def code(self, node: Node, move: Move) -> int | None:
        """None until `moves` has met the move at this node."""
        if not self.simple:
            return node.codes.get(move) if node.codes else None
        left, arrived = self.numbers[move.kind], self.numbers[move.promotion or move.kind]
        return int(simple_move_code(move.origin, move.target, left, arrived))
