"""What `Threat`, `MaxFlightsquares` and `NonTrivial` require of the position after an attack.

How they count moves, and how near to the end they are lifted, is as Popeye is seen to have it.
"""

from collections.abc import Sequence
from dataclasses import replace

from andernach.model.plies import Need, Ply, Requirement, joined, play
from andernach.model.restriction import Restriction
from andernach.model.stipulation import Finale, Stipulation

_MOST_FLIGHTS = 500


def _at_most(number: int, ply: Ply) -> Requirement:
    further = None
    for _ in range(number):
        further = Requirement(Need.COUNT, second=further)
    return Requirement(Need.COUNT, second=further, ply=ply)


def has_piece(is_to_move: bool) -> Requirement:
    """One side has more than its king."""
    asked = Requirement(Need.HAS_PIECE)
    return asked if is_to_move else Requirement(Need.IDLE, asked)


class Limitation:
    """`last` is the schedule's. `attacks` are those that may follow a defence, shortest first."""

    def __init__(
        self, restriction: Restriction, stipulation: Stipulation, last: Ply, post_key_play: bool
    ) -> None:
        self._post_key_play = post_key_play
        keeps = restriction.keeps_mating_piece
        self._kept = has_piece(stipulation.finale is not Finale.OWN) if keeps else None
        self._restriction, self._stipulation, self._last = restriction, stipulation, last
        self.non_trivial: Ply | None = None  # its moves are the defences that are counted
        flight = Ply(True, last.aim, ends_if=Requirement(Need.ROYAL_MOVE))
        most = restriction.flights
        self._few_flights = None if most is None else _at_most(min(most, _MOST_FLIGHTS), flight)

    def _threat(self, attacks: Sequence[Ply]) -> Requirement | None:
        asked = self._restriction.threat
        is_given_key = self._post_key_play and len(attacks) == self._stipulation.moves - 1
        if asked is None or asked > len(attacks) or is_given_key:
            return None
        length = asked - self._stipulation.is_self_play
        idle = Requirement(Need.IDLE, play(attacks[length - 1])) if length > 0 else None
        return joined(Need.EITHER, [Requirement(Need.IN_CHECK), idle])

    def _trivial_length(self, attacks: Sequence[Ply]) -> int:
        asked = self._restriction.non_trivial
        return asked.length + (not self._stipulation.is_self_play) if asked else len(attacks)

    def _new_counted(self, attacks: Sequence[Ply]) -> Ply:
        length, last = self._trivial_length(attacks), self._last
        own_goal = self._stipulation.finale is not Finale.OWN
        ends = Requirement(Need.REACHED, ply=last) if own_goal else None
        trivial = joined(Need.EITHER, [ends, play(attacks[length - 1]) if length else None])
        return Ply(True, last.aim, ends_if=Requirement(Need.NOT, trivial))

    def _counted(self, attacks: Sequence[Ply]) -> Ply | None:
        """None while so few moves are left that every defence that fails is trivial."""
        if len(attacks) <= self._trivial_length(attacks):
            return None
        self.non_trivial = self.non_trivial or self._new_counted(attacks)
        return self.non_trivial

    def _with_limits(self, attacks: Sequence[Ply], rest: Requirement | None) -> Requirement | None:
        """A defender who is bound to reach the goal does so first."""
        flights = self._few_flights if len(attacks) > 1 else None
        whole = joined(Need.BOTH, [self._kept, flights, self._threat(attacks), rest])
        bound = play(self._last) if whole and self._stipulation.binds_defender else None
        return joined(Need.EITHER, [bound, whole])

    def admitting(self, attacks: Sequence[Ply]) -> Ply | None:
        """A ply that succeeds if the limits are kept, whatever then becomes of the attack."""
        asked, counted = self._restriction.non_trivial, self._counted(attacks)
        if asked and not counted and len(attacks) > asked.length:
            counted = self._new_counted(attacks)  # just the refutations, so it bars no key
        few = _at_most(self._restriction.spare + 1, counted) if counted else None
        kept = self._with_limits(attacks, few)
        return Ply(True, self._last.aim, decided_by=kept) if kept else None

    def restricted(
        self, defences: Sequence[Ply | None], attacks_by_spare: Sequence[Sequence[Ply]]
    ) -> list[Ply | None]:
        """One for each number of spare defences. All that are counted but one use one up."""
        counted, with_one, found = self._counted(attacks_by_spare[-1]), None, list[Ply | None]()
        for defence, attacks in zip(defences, attacks_by_spare, strict=True):
            if defence is None:
                found.append(None)
                continue
            rest = play(defence)
            if counted:
                with_one = Requirement(Need.COUNT, rest, with_one)
                rest = Requirement(Need.COUNT, rest, with_one, counted)
            found.append(replace(defence, decided_by=self._with_limits(attacks, rest)))
        return found
