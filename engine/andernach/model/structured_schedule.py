"""An `sstipulation` that no usual form spells, as plies and requirements."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import assert_never

from andernach.model.goals import Aim
from andernach.model.plies import Need, OnGoal, Ply, Requirement, joined, play
from andernach.model.restriction import UNRESTRICTED
from andernach.model.schedule import Schedule
from andernach.model.stipulation import Stipulation
from andernach.model.structure import (
    Branch,
    Expression,
    Fork,
    Group,
    Inverted,
    Joined,
    Leaf,
    Mover,
    Not,
    Step,
    Structure,
    group_of,
    operands,
)

_IN_CHECK = Requirement(Need.IN_CHECK)


def _is_goal(expression: Expression) -> bool:
    return group_of(expression) is Group.LEAF


def _lets_play_go_on(expression: Expression) -> bool:
    """Does each of its alternatives name a goal that leaves a side no move, even to deny it?"""
    if isinstance(expression, Leaf):
        return expression.aim.goal.row.immobilises
    join = all if isinstance(expression, Joined) and not expression.both else any
    return join(map(_lets_play_go_on, operands(expression)))


def _stops_play(fork: Fork) -> bool:
    """A side that is mated cannot go on. One that is stalemated need not, in a series."""
    return not _lets_play_go_on(fork.expression) if _is_goal(fork.expression) else fork.ends


def _is_numbered_afresh(expression: Expression) -> bool:
    """A fork is, if its first branch has more than one move of a side."""
    if isinstance(expression, Branch):
        return expression.most > len(expression.steps)
    return not isinstance(expression, Not) and any(
        map(_is_numbered_afresh, operands(expression)[:1])
    )


def _around(need: Need, operand: Requirement | None) -> Requirement | None:
    return operand and Requirement(need, operand)


class StructuredSchedule(Schedule):
    """`root` is what the diagram must meet. In the methods, `side` is a ply's `answers`."""

    def __init__(self, stipulation: Stipulation, structure: Structure) -> None:
        self._structure = structure
        self._line_ply, self._battle_ply = cache(self._new_line_ply), cache(self._new_battle_ply)
        self.reach = cache(self._new_last_ply)
        self._longest: set[Ply] = set()
        self.battles: list[Ply] = []  # the first plies of the play that is shown as trees
        self.set_root: Requirement | None = None
        super().__init__(stipulation, False, UNRESTRICTED)

    def _spell_out(self) -> None:
        root, side = self._structure.root, self._structure.begins_with_defence
        self.root = self._requirement(root, side, at_root=True)
        self.starts = [it for it in self.root.shown if it not in self.battles]
        if not isinstance(root, Branch):
            return
        if self._stipulation.is_battle:
            attack = self.battles[0].then if side else self.battles[0]
            self.attacks = attack.lengths if attack else []
            self.set_root = None if side else self._set_defence(root)
        elif root.opener is Mover.SERIES:
            self.set_root = self._ending(self._plays(root.steps[0].forks), True)
        elif root.opener is Mover.HELPER and root.most > 1 and not root.has_parries:
            self.set_root = self._lines(root, True, first=1)
        self.set_play = list(self.set_root.shown) if self.set_root else []

    def _set_defence(self, root: Branch) -> Requirement | None:
        defence = self._battle_ply(root, True, 1, root.most - 1)
        return play(defence) if defence else None

    @property
    def _roots(self) -> list[Ply | Requirement]:
        aims = map(self.reach, self._structure.aims)
        return [
            *aims,
            *filter(None, [self.last, self.root, self.set_root, self.obligation, self.entry]),
        ]

    @cached_property
    def obligation(self) -> Ply | None:
        """What a constraint such as {!1a[#]d} forbids that the side to begin can do at once."""
        root = self._structure.root
        for it in root.steps[-1].constraints if isinstance(root, Branch) else ():
            if isinstance(it, Not) and isinstance(it.operand, Branch):
                barred = self._requirement(it.operand, False).ply
                if barred and barred.is_final and not barred.every:
                    return barred
        return None

    @cached_property
    def entry(self) -> Requirement | None:
        """The constraints that bind the diagram of a battle."""
        root = self._structure.root
        return self._entry(root.steps[-1], False, True) if isinstance(root, Branch) else None

    @property
    def longest(self) -> Ply:
        return self.root.shown[-1]

    def is_short(self, first: Ply) -> bool:
        return first not in self._longest

    def _new_last_ply(self, aim: Aim) -> Ply:
        return Ply(False, aim, OnGoal.SUCCEEDS)

    def _requirement(
        self, expression: Expression, side: bool, restarts: bool = False, at_root: bool = False
    ) -> Requirement:
        match expression:
            case Leaf():
                return Requirement(Need.REACHED, ply=self.reach(expression.aim))
            case Not():
                return Requirement(Need.NOT, self._requirement(expression.operand, side))
            case Inverted():
                inner = self._requirement(expression.operand, not side, restarts, at_root)
                return Requirement(Need.PASS, inner)
            case Joined():
                first = self._requirement(expression.first, side, restarts, at_root)
                second = self._requirement(expression.second, side, restarts, at_root)
                return Requirement(Need.BOTH if expression.both else Need.EITHER, first, second)
            case Branch():
                build = self._battle if expression.is_battle else self._lines
                found = build(expression, side, restarts=restarts, at_root=at_root)
                return found or Requirement(Need.BOTH, _IN_CHECK, Requirement(Need.NOT, _IN_CHECK))
            case _:
                assert_never(expression)

    def _plays(self, forks: Iterable[Fork]) -> list[Fork]:
        return [it for it in forks if not _is_goal(it.expression)]

    def _ending(
        self, forks: Iterable[Fork], side: bool, restarts: bool = False
    ) -> Requirement | None:
        """That one of the forks holds."""
        found = []
        for fork in forks:
            afresh = restarts and _is_numbered_afresh(fork.expression)
            inner = self._requirement(fork.expression, side, afresh)
            found.append(Requirement(Need.HIDDEN, inner) if fork.hidden else inner)
        return joined(Need.EITHER, found)

    def _kept(self, constraints: Iterable[Expression], side: bool) -> Requirement | None:
        whole = joined(Need.BOTH, (self._requirement(it, side) for it in constraints))
        return _around(Need.HIDDEN, whole)

    def _entry(self, step: Step, side: bool, at_root: bool) -> Requirement | None:
        """The constraints of the step before a branch's first. No move has led to the diagram."""
        moveless = at_root or step.mover is Mover.SERIES
        return self._kept((it for it in step.constraints if not (moveless and _is_goal(it))), side)

    def _going_on(self, branch: Branch, at: int, side: bool) -> Requirement | None:
        """The constraints after a move of `side`. Where it moves again, they are its own."""
        step = branch.steps[at]
        if step.mover is Mover.SERIES:
            own = self._kept(filter(_is_goal, step.constraints), not side)
            return joined(Need.BOTH, [own, _around(Need.PASS, self._entry(step, side, False))])
        own = self._kept(step.constraints, not side)
        skipped = branch.steps[1].constraints if branch.has_parries and not at else ()
        again = _around(Need.PASS, self._kept(skipped, side))
        return joined(Need.BOTH, [own, again and Requirement(Need.EITHER, _IN_CHECK, again)])

    def _ply(
        self, side: bool, ends: Requirement | None, then: Ply | None, every: bool = False
    ) -> Ply:
        """A plain goal goes into the ply itself, where the searches have their short cuts."""
        if ends and ends.ply and ends.need is Need.REACHED:
            return Ply(side, ends.ply.aim, OnGoal.SUCCEEDS, every, then=then)
        return Ply(side, then.aim if then else self._aim, every=every, then=then, ends_if=ends)

    def _lines(
        self,
        branch: Branch,
        side: bool,
        first: int = 0,
        restarts: bool = False,
        at_root: bool = False,
    ) -> Requirement | None:
        """Help or series play of every length. With `first` 1, less its first move."""
        steps, period = branch.steps, len(branch.steps)
        lengths = range(max(first + 1, branch.least), branch.most + 1)
        ending = [it for it in lengths if steps[(it - 1) % period].forks]
        starts = [self._line_ply(branch, side, first, it - first) for it in ending]
        starts = [replace(it, restarts=True) if restarts else it for it in starts]
        if at_root:
            full = (it > branch.most - period for it in ending)
            self._longest |= {ply for ply, is_full in zip(starts, full, strict=True) if is_full}
        before = steps[first - 1]
        moved = joined(Need.ANY, map(play, starts))
        entry = self._entry(before, side, at_root or bool(first))
        # Help play may also be over before it has begun.
        forks = self._plays(before.forks) if period == 2 and branch.least <= first else []
        stops = _around(Need.NOT, self._ending((it for it in forks if it.ends), side))
        longer = moved and joined(Need.BOTH, [stops, moved])
        whole = joined(Need.ANY, [self._ending(forks, side, restarts), longer])
        return whole and joined(Need.BOTH, [entry, whole])

    def _new_line_ply(self, branch: Branch, side: bool, at: int, left: int) -> Ply:
        """Step `at` of the branch, which is to end after just `left` moves."""
        step = branch.steps[at]
        if left == 1:
            return self._closing_ply(step, side)
        if len(branch.steps) == 1:
            then, parry = self._line_ply(branch, side, at, left - 1), None
        else:
            then, parry = self._line_ply(branch, not side, 1 - at, left - 1), None
        if branch.has_parries and not at:
            then, parry = self._line_ply(branch, side, at, left - 2), then
        stop = self._ending(filter(_stops_play, step.forks), not side)
        ply = Ply(side, then.aim, then=then, parry=parry)
        if stop and stop.ply and stop.need is Need.REACHED:
            ply, stop = replace(ply, aim=stop.ply.aim, on_goal=OnGoal.FAILS), None
        kept = self._going_on(branch, at, side)
        return replace(ply, goes_on_if=joined(Need.BOTH, [_around(Need.NOT, stop), kept]))

    def _closing_ply(self, step: Step, side: bool) -> Ply:
        """A constraint that is a goal binds the move before a fork, and any move of a series."""
        bound = step.forks if step.mover is Mover.SERIES else self._plays(step.forks)
        kept = self._kept(filter(_is_goal, step.constraints), not side) if bound else None
        free = self._ending((it for it in step.forks if it not in bound), not side)
        ends = joined(
            Need.EITHER, [free, joined(Need.BOTH, [kept, self._ending(bound, not side, True)])]
        )
        if ends and ends.need is Need.PLAY:
            return self._ply(side, None, ends.ply)
        return self._ply(side, ends, None)

    def _battle(
        self, branch: Branch, side: bool, restarts: bool = False, at_root: bool = False
    ) -> Requirement | None:
        first = self._battle_ply(branch, side, 0, branch.most)
        if first and restarts:
            first = self._restarted(first)
        if first and at_root:
            self._longest.add(first)
            self.battles += [] if branch.has_parries else [first]
        before = branch.steps[-1]
        entry = self._entry(before, side, at_root)
        kept = joined(Need.BOTH, [entry, play(first)]) if first else None
        # Play that begins with a defence is over at once if the attack has reached its end.
        is_over = branch.opener is Mover.DEFENDER and not at_root and branch.least < 2
        forks = self._plays(before.forks) if is_over else []
        return joined(Need.EITHER, [self._ending(forks, side, restarts), kept])

    def _restarted(self, ply: Ply) -> Ply:
        return replace(ply, restarts=True, shorter=ply.shorter and self._restarted(ply.shorter))

    def _new_battle_ply(self, branch: Branch, side: bool, at: int, left: int) -> Ply | None:
        """Step `at` of the branch, with at most `left` moves. None if they can lead to no end."""
        if left < 1:
            return None
        step, exact = branch.steps[at], branch.least > 1
        defends = step.mover is Mover.DEFENDER
        then, parry = self._battle_ply(branch, not side, 1 - at, left - 1), None
        shorter = None if exact or defends else self._battle_ply(branch, side, at, left - 2)
        if branch.has_parries and not at:
            then, parry = self._battle_ply(branch, side, at, left - 2), then
        kept = self._going_on(branch, at, side)
        if exact and left > 1:
            too_soon = self._ending(step.forks if defends else (), not side)
            ends, kept = None, joined(Need.BOTH, [_around(Need.NOT, too_soon), kept])
        else:
            ends = self._ending(step.forks, not side, restarts=True)
        if not (ends or then):
            return None
        ply = self._ply(side, ends, then, defends)
        return replace(ply, parry=parry, goes_on_if=kept if then else None, shorter=shorter)

    def layouts_by(
        self, set_play: bool, checks: Sequence[bool], whole: bool = True
    ) -> Iterator[list[Ply]]:
        """Of those with the same sides and the same last ply, only the first is given."""
        starts = self.set_play if set_play else self.starts
        paths: Iterable[list[Ply]] = [[ply] for start in starts for ply in reversed(start.lengths)]
        for check in checks[:-1]:
            longer = ([*path, it] for path in paths for it in _after(path[-1], check))
            paths = _distinct(longer)
        return (path for path in paths if checks and (not whole or _may_end(path[-1])))


def _after(ply: Ply, checks: bool) -> list[Ply]:
    return [
        *(ply.ends_if.shown if ply.ends_if else ()),
        *filter(None, [ply.after(checks) or ply.then]),
    ]


def _distinct(paths: Iterable[list[Ply]]) -> list[list[Ply]]:
    found: dict[object, list[Ply]] = {}
    for path in paths:
        found.setdefault((path[-1], *((it.answers, it.restarts) for it in path)), path)
    return list(found.values())


def _may_end(ply: Ply) -> bool:
    return ply.on_goal is OnGoal.SUCCEEDS or bool(ply.ends_if and ply.ends_if.may_end)


@lru_cache(maxsize=64)
def structured_schedule(stipulation: Stipulation) -> StructuredSchedule:
    assert stipulation.structure
    return StructuredSchedule(stipulation, stipulation.structure)
