"""The rules in force in one game, and the classes that play them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from importlib import import_module
from operator import and_
from typing import Any

from andernach.model.board import Board, Square, looks, men, rank_for
from andernach.model.conditions import Condition, Rule, TraitRule
from andernach.model.memory import CLOSED, Marker, Markers, Slot, SquaresSlot
from andernach.model.moves import Action
from andernach.model.overriding import prevailing
from andernach.model.pieces import (
    BLACK,
    KING,
    MARINE_OFFICERS,
    NO_TRAITS,
    OFFICERS,
    ROOK,
    WHITE,
    Colour,
    Kind,
    Traits,
    kind_named,
)
from andernach.model.played_out import tries_check_as_move
from andernach.model.position import Position
from andernach.model.readings import STANDARD, Reading, RuleSet
from andernach.model.registry.levels import Standing, is_below, standing_of
from andernach.model.registry.order import acting_after_placement
from andernach.model.rule_row import QUIET, Guarantee
from andernach.referee.phases import Phases
from andernach.referee.turn import Castlers
from andernach.referee.walks import Ground

FairyRule = Phases["Rules"]


@dataclass(frozen=True)
class Rules:
    """All that decides which moves are legal in one part of a problem."""

    condition: Condition = Condition.ORTHODOX
    readings: RuleSet = STANDARD
    pieces: frozenset[tuple[Kind, Traits]] = frozenset()  # those that the diagram has
    defender: Colour = BLACK
    to_stalemate: bool = False  # then a check that can be no mate is not marked, as in Popeye
    implied: tuple[Rule, ...] = ()  # by the options and the goals
    only_walk: Kind | None = None  # then a man has only the routes that he takes as this kind

    @staticmethod
    def of(
        condition: Condition,
        readings: RuleSet = STANDARD,
        board: Board = (),
        defender: Colour = BLACK,
    ) -> "Rules":
        pieces = frozenset((piece.kind, piece.traits) for _, piece in men(board))
        return Rules(condition, readings, pieces, defender)

    @cached_property
    def fairies(self) -> tuple[Kind, ...]:
        return tuple(sorted({kind for kind, _ in self.pieces if kind.is_fairy}, key=repr))

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """The fairy pieces of the diagram, and the pieces that the rules or its pawns bring in."""
        named = (kind for rule in self.in_force for kind in rule.named_kinds)
        pawns = (kind for kind in (*self.fairies, *self.stand_ins.values()) if kind.is_pawn)
        promoted = (it for kind in pawns for it in self.promotions_of(kind))
        further = (kind for rule in self._fairy_rules for kind in rule.further_kinds)
        brought = (*named, *promoted, *further, *self.stand_ins.values())
        return tuple(dict.fromkeys((*self.fairies, *brought)))

    @cached_property
    def stand_ins(self) -> dict[Kind, Kind]:
        """The pieces that take the places of orthodox men."""
        return {old: new for it in self._fairy_rules for old, new in it.stand_ins.items()}

    def in_family(self, kind: Kind) -> Kind:
        """The piece that a rule means where it names this orthodox man."""
        return self.stand_ins.get(kind, kind)

    @cached_property
    def castlers(self) -> Castlers:
        return Castlers(self.in_family(KING), self.in_family(ROOK))

    def in_family_terms(self, changes: dict[Kind, Kind]) -> dict[Kind, Kind]:
        return {self.in_family(old): self.in_family(new) for old, new in changes.items()}

    def reborn_as(self, kind: Kind) -> Kind | None:
        """The orthodox man whose squares in the game array are its own. None for a fairy piece."""
        replaced = next((old for old, new in self.stand_ins.items() if new is kind), None)
        return replaced or (None if kind.is_fairy or kind in self.stand_ins else kind)

    @cached_property
    def traits(self) -> Traits:
        """Those of the diagram, and those that a man may gain."""
        given = (rule.given_traits for rule in self.condition.played())
        return NO_TRAITS.union(*(traits for _, traits in self.pieces), *given)

    @cached_property
    def named(self) -> list[Rule]:
        """As `in_force`, with the conditions as they are given, even those that others override."""
        return self._in_order(self.condition.played())

    @cached_property
    def in_force(self) -> list[Rule]:
        """The conditions and the traits, in the order in which they act."""
        return self._in_order(prevailing(self.condition.played()))

    def _in_order(self, conditions: Iterable[Rule]) -> list[Rule]:
        found = (*conditions, *(TraitRule(trait.value) for trait in self.traits))
        is_early = Reading.KING_PLACED_EARLY in self.readings
        last = acting_after_placement({rule.name for rule in found}) if is_early else set()
        return sorted((*found, *self.implied), key=lambda rule: (rule.name in last, rule.place))

    @cached_property
    def guarantees(self) -> Guarantee:
        """The short cuts that look at attacks need a table of each walk."""
        by_men = ~Guarantee.NONE if all(kind.is_tabled for kind in self.kinds) else QUIET
        kept = reduce(and_, (rule.guarantees for rule in self.in_force), by_men)
        if self.stand_ins and Guarantee.QUIET_MOVES_KEEP_KINDS not in kept:
            kept &= ~Guarantee.QUIET_MOVES_SPARE_OTHERS  # a family's fairy kinds change too
        return kept & ~Guarantee.ATTACKS_ARE_CHECKS if self.judges_attacks else kept

    @cached_property
    def _fairy_rules(self) -> list[FairyRule]:
        found = []
        for rule in self.in_force:
            if rule.row.code:
                file, name = rule.row.code.split(".")
                module = import_module(f"andernach.referee.conditions.{file}")
                found.append(getattr(module, name)(rule, self))
        return found

    @cached_property
    def _by_phase(self) -> dict[str, list[FairyRule]]:
        return {}

    def acting_in(self, phase: Callable[..., object]) -> list[FairyRule]:
        """The rules that override this method of `Phases`."""
        name = phase.__name__
        if name not in self._by_phase:
            acting = (it for it in self._fairy_rules if getattr(type(it), name) is not phase)
            self._by_phase[name] = list(acting)
        return self._by_phase[name]

    @cached_property
    def standings(self) -> dict[str, Standing]:
        """Of each rule in force, by its name."""
        names = [rule.name for rule in self.in_force]
        return {name: standing_of(name, names) for name in names}

    def below(self, rule: Rule) -> list[FairyRule]:
        """The rules that may forbid the attacks and guards that `rule` goes by."""
        level = self.standings[rule.name].level
        return [it for it in self._fairy_rules if is_below(it.rule.name, level)]

    @cached_property
    def _by_only_walk(self) -> dict[Kind | None, "Rules"]:
        return {self.only_walk: self}

    def walking_as(self, kind: Kind | None) -> "Rules":
        """The same rules with another `only_walk`."""
        if kind not in self._by_only_walk:
            self._by_only_walk[kind] = replace(self, only_walk=kind)
        return self._by_only_walk[kind]

    @cached_property
    def slots(self) -> tuple[Slot[Any], ...]:
        return tuple(dict.fromkeys(slot for rule in self.in_force for slot in rule.slots))

    @cached_property
    def _open_ground(self) -> Ground:
        bare = Ground(first_rank_steps=int(Reading.FIRST_RANK_PAWN_MOVES in self.readings))
        return reduce(lambda ground, it: it.ground(ground), self._fairy_rules, bare)

    def ground(self, position: Position) -> Ground:
        if CLOSED not in self.slots:
            return self._open_ground
        return self._open_ground._replace(closed=position.recall(CLOSED))

    @cached_property
    def _drawn_slots(self) -> dict[Marker, SquaresSlot]:
        return {it.marker: it for it in self.slots if isinstance(it, SquaresSlot) and it.marker}

    def markers(self, position: Position) -> Markers:
        """What stands on the board beside the men."""
        fixed = {rule.row.marker: rule.squares for rule in self.in_force if rule.row.marker}
        return fixed | {it: position.recall(slot) for it, slot in self._drawn_slots.items()}

    @cached_property
    def promotions(self) -> tuple[Kind, ...]:
        """The officers, and the fairy pieces of the diagram that can move and are no pawns."""
        officers = map(self.in_family, OFFICERS)
        replaced = (it for it in OFFICERS if any(kind is it for kind, _ in self.pieces))
        fairies = (kind for kind in self.fairies if kind.is_promotee)
        kinds = tuple(dict.fromkeys((*officers, *replaced, *fairies)))
        return reduce(lambda kinds, it: it.promotions(kinds), self._fairy_rules, kinds)

    def promotions_of(self, pawn: Kind) -> tuple[Kind, ...]:
        """A marine pawn has the marine officers, and the orthodox ones only if the diagram does.

        Where a pawn may become a king he becomes a poseidon, unless a rule lists the king.
        """
        if not pawn.is_marine:
            return self.promotions
        shown = sorted({kind for kind, _ in self.pieces if kind.is_promotee}, key=repr)
        kinds = tuple(dict.fromkeys((*MARINE_OFFICERS, *shown)))
        kinds = reduce(lambda kinds, it: it.promotions(kinds), self._fairy_rules, kinds)
        if any(KING in rule.named_kinds for rule in self.in_force):
            return kinds
        return tuple(dict.fromkeys(kind_named("poseidon") if it is KING else it for it in kinds))

    @cached_property
    def _promotion_squares(self) -> dict[Colour, frozenset[Square]]:
        found = {}
        for side in (WHITE, BLACK):
            found[side] = frozenset(at for at in range(64) if rank_for(side, at) == 8)
            for rule in self._fairy_rules:
                found[side] = rule.promotion_squares(side, found[side])
        return found

    def promotion_squares(self, kind: Kind, side: Colour) -> frozenset[Square]:
        if not kind.is_pawn:
            return frozenset()
        return self._promotion_squares[side.opponent if kind.is_backward else side]

    @cached_property
    def plays_out_checks(self) -> bool:
        return any(it.plays_out_checks for it in self._fairy_rules)

    def without(self, *names: str) -> "Rules":
        """The same game, less these conditions."""
        return _without(self, names)

    @cached_property
    def judges_captures_of_kings(self) -> bool:
        """Does some rule play out a check, or does Popeye under these rules?"""
        return self.plays_out_checks or tries_check_as_move(self.in_force)

    @cached_property
    def captureless_sides(self) -> frozenset[Colour]:
        return frozenset(side for it in self._fairy_rules for side in it.captureless_sides)

    @cached_property
    def allows_several_kings(self) -> bool:
        return any(it.allows_several_kings for it in self._fairy_rules)

    @cached_property
    def brings_kings(self) -> bool:
        return any(it.brings_kings for it in self._fairy_rules)

    @cached_property
    def allows_check_at_start(self) -> bool:
        return any(it.allows_check_at_start for it in self._fairy_rules)

    @cached_property
    def lends_walks(self) -> bool:
        """May a man move as another kind, and then paralyse as that kind?"""
        lenders = (it.lends_walks for it in self._fairy_rules)
        return any(lenders) and not any(kind.borrows for kind in self.kinds)

    @cached_property
    def judges_attacks(self) -> bool:
        """Is an attack on a king void if the position after his capture is illegal?"""
        return any(it.plays_out_checks for it in self.acting_in(Phases.why_illegal))

    @cached_property
    def counts_illegal_results(self) -> bool:
        return any(it.counts_illegal_results for it in self._fairy_rules)

    @cached_property
    def chosen_actions(self) -> frozenset[Action]:
        return frozenset(action for it in self._fairy_rules for action in it.chosen_actions)

    @cached_property
    def choice_leavers(self) -> list[FairyRule]:
        """The rules under which some moves end in a choice of the other side's."""
        return [it for it in self._fairy_rules if it.opponent_chooses]

    def prepared(self, position: Position) -> Position:
        """The position as a diagram: with what the rules remember before any move."""
        position = position._replace(board=looks(position.board), lasting=(), brief=())
        for rule in self.in_force:
            if rule.row.marker and (slot := self._drawn_slots.get(rule.row.marker)):
                position = position.remembering(slot, position.recall(slot) | rule.squares)
        return reduce(lambda position, it: it.prepare(position), self._fairy_rules, position)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}


@lru_cache(maxsize=32)
def _without(rules: Rules, names: tuple[str, ...]) -> Rules:
    others = (it for it in rules.condition.played() if it.name not in names)
    return replace(rules, condition=Condition(others))
