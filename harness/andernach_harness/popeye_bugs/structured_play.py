"""Popeye's bugs in an `sstipulation`. Each test holds for just the lines that are spoilt."""

from dataclasses import replace

from andernach.model.stipulation import Stipulation
from andernach.model.structure import (
    Branch,
    Expression,
    Group,
    Joined,
    Mover,
    Step,
    group_of,
    shown_branches,
    within,
)
from andernach.notation.replay import Path, why_no_solution
from andernach.problems.problem import Part
from andernach.search.facts import Fact, Role, why_false
from andernach_harness.popeye_bugs.misreadings.entry import our_solutions, short_search


def _expressions(part: Part) -> list[Expression]:
    structure = part.stipulation.structure
    return list(within(structure.root)) if structure and part.stipulation.is_free else []


def _goals(step: Step) -> list[Expression]:
    return [it.expression for it in step.forks if group_of(it.expression) is Group.LEAF]


def _is_line_of(branch: Branch, part: Part, path: Path) -> bool:
    alone = Stipulation.parse(f"{part.start.turn} {branch}")
    return not why_no_solution(part._replace(stipulation=alone), path)


def follows_exact_lines(part: Part, path: Path) -> bool:
    """Does it belong to play that is joined on after help or series play with a least length?"""
    firsts = (it.first for it in _expressions(part) if isinstance(it, Joined))
    branches = (branch for first in firsts for branch in shown_branches(first))
    exact = [it for it in branches if it.least > 1 and not it.is_battle]
    return bool(exact) and not any(_is_line_of(it, part, path) for it in exact)


def lost_in_battle_for_two_goals(part: Part, path: Path) -> bool:
    """Does it go beyond a key, where each side of a battle has a goal?"""
    battles = (it for it in _expressions(part) if isinstance(it, Branch) and it.is_battle)
    return len(path) > 1 and any(all(map(_goals, it.steps)) for it in battles)


def has_parrying_defender(part: Part) -> bool:
    """As in `pser-#`, or in a structure that has such play within it."""
    branches = (it for it in _expressions(part) if isinstance(it, Branch))
    return part.stipulation.parries_defend or any(
        it.is_battle and it.has_parries for it in branches
    )


def _only_other_side_ends(branch: Branch, part: Part) -> bool:
    """Has it solutions, and is each ended by the side that would not move last?"""
    alone = part._replace(stipulation=Stipulation.parse(f"{part.start.turn} {branch}"))
    lengths = {len(it) for it in our_solutions(alone)}
    return bool(lengths) and all((branch.most - it) % 2 for it in lengths)


def joins_play_of_one_side(part: Part, path: Path) -> bool:
    """Is help play with a goal for each side joined with other play, and taken for unsolved?"""
    joins = (it for it in _expressions(part) if isinstance(it, Joined))
    return any(
        branch.opener is Mover.HELPER
        and all(map(_goals, branch.steps))
        and _only_other_side_ends(branch, part)
        for join in joins
        for branch in shown_branches(join)
    )


def may_reach_half_of_goal(part: Part, path: Path) -> bool:
    """Are goals joined by &, in play that is itself joined by &?"""
    joins = (it for it in _expressions(part) if isinstance(it, Joined) and it.both)
    return any(
        isinstance(inner, Joined) and inner.both and group_of(inner) is Group.LEAF
        for join in joins
        if group_of(join) is not Group.LEAF
        for inner in within(join)
    )


def may_pass_ending_play(part: Part, path: Path) -> bool:
    """Does > stand before help play that either side may end, or is such play joined?"""
    steps = (step for it in _expressions(part) if isinstance(it, Branch) for step in it.steps)
    ending = (it.expression for step in steps for it in step.forks if it.ends)
    return joins_play_of_one_side(part, path) or any(
        branch.opener is Mover.HELPER and all(it.forks for it in branch.steps)
        for expression in ending
        for branch in shown_branches(expression)
    )


def _without_opening_goals(branch: Branch) -> Branch:
    """Less the constraints that are goals and bind the move before its first."""
    *earlier, last = branch.steps
    kept = tuple(it for it in last.constraints if group_of(it) is not Group.LEAF)
    return replace(branch, steps=(*earlier, replace(last, constraints=kept)))


def _is_true_line(part: Part, path: Path) -> bool:
    return not why_false(part, Fact(path, Role.LINE), short_search(part))


def turns_on_constraint_of_ending_play(part: Part, path: Path) -> bool:
    """Is a line judged otherwise if the play after `hh[>` loses the goal that binds its start?"""
    branches = (it for it in _expressions(part) if isinstance(it, Branch))
    steps = (it.steps[-1] for it in branches if it.opener is Mover.HELPER)
    text = whole = str(part.stipulation)
    for fork in (it for step in steps for it in step.forks if it.ends):
        if isinstance(fork.expression, Branch):
            freed = replace(fork, expression=_without_opening_goals(fork.expression))
            text = text.replace(str(fork), str(freed))
    if text == whole:
        return False
    other = part._replace(stipulation=Stipulation.parse(text))
    return _is_true_line(part, path) != _is_true_line(other, path)
