"""Popeye's documented bugs, so that the fuzzer counts them and goes on to new ones.

Each test holds for just the lines that the bug is known to spoil, so that no other bug hides behind
it. `verify` does not use this: there they are `differ`, with the referee's ruling.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain

from andernach.model.endings import Ending
from andernach.model.readings import POPEYE
from andernach.problems.problem import Part, Problem
from andernach.search.facts import Fact, Role, moves_left
from andernach.search.protocol import Clock, Stopped
from andernach_harness.comparison.compare import ENGINE, Comparison, Difference, Verdict, compare
from andernach_harness.comparison.ruling import NO_TIME
from andernach_harness.model.entry import Entry
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.cross_examination.examiner import Examiner
from andernach_harness.popeye_bugs.cross_examination.questioner import Questioner
from andernach_harness.popeye_bugs.lost_play import LOSSES, OVERRUNS
from andernach_harness.popeye_bugs.misreadings.catalogue import MISREADINGS
from andernach_harness.popeye_bugs.misshown_play import MISSHOWN, SURPLUS, UNSHOWN
from andernach_harness.popeye_bugs.relevant_positions import misreading_behind
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.popeye.witness import Popeye


def _is_exact_self_play(part: Part) -> bool:
    stipulation = part.stipulation
    if not (stipulation.is_free and stipulation.structure):
        return stipulation.exact and stipulation.is_self_play
    exact = (it for it in stipulation.structure.branches if it.is_battle and it.least > 1)
    return any(it.steps[-1].forks for it in exact)


# Those that go away with Popeye's hash table, under their names in docs/popeye.md.
TABLE_BUGS: dict[str, Callable[[Part], bool]] = {
    "exact-self-play-table": _is_exact_self_play,
    "all-in-table": lambda part: any(rule.row.file == "all_in" for rule in part.rules.in_force),
    "null-move-table": lambda part: part.options.null_moves,
    "strict-sat-table": lambda part: bool(part.rules.condition.get("StrictSAT")),
    "followed-man-table": lambda part: any(it.goal.row.traces_men for it in part.stipulation.aims),
    "diagram-rebirth-table": lambda part: any(
        "Diagram" in rule.options for rule in part.rules.in_force
    ),
}
_MOST_JUDGED = 5000  # differences in one problem


def _may_be_unshown(part: Part, difference: Difference) -> bool:
    """Only defences that parry and the quickest replies are shown, so other play bears on them.

    In exact play, a goal that comes too soon ends nothing and is not marked.
    """
    role, stipulation = difference.role, part.stipulation
    strategy = role is Role.LINE and stipulation.parries_defend
    too_soon = role is Role.GOAL and stipulation.exact and moves_left(part, difference.path) > 0
    return ENGINE in difference.lack and (
        strategy or too_soon or role in (Role.DEFENCE, Role.ATTACK, Role.ZUGZWANG)
    )


def _bug_behind(difference: Difference, clock: Clock, questioner: Questioner | None) -> str:
    clock.check(0)
    if difference.ruling == NO_TIME:  # the fault may be ours
        raise Stopped(Ending.TIMEOUT)
    part, path = difference.part, difference.path
    against = difference.lack if ENGINE in difference.have else difference.have
    if not all(name.lower().startswith("popeye") for name in against):
        return ""  # Popeye's bugs excuse no other solver
    missed = ENGINE in difference.have and difference.ruling.upheld is True
    if part is None or (ENGINE in difference.wrong and not _may_be_unshown(part, difference)):
        return ""
    invented = ENGINE in difference.lack and difference.role is Role.LINE
    tests = LOSSES if missed else OVERRUNS if invented else {}
    names = (name for name, holds in tests.items() if holds(part, path))
    fact = difference.role and Fact(path, difference.role)
    shown = MISSHOWN | (UNSHOWN if ENGINE in difference.have else SURPLUS)
    misshown = (name for name, holds in shown.items() if fact and holds(part, fact))
    if name := next(chain(names, misshown), "") or misreading_behind(part, path, clock):
        return name
    examiner = questioner and Examiner(part, questioner, clock)
    return (examiner and examiner.of_line(path, ENGINE in difference.have)) or ""


def _is_lost_with(lost: Difference, other: Difference) -> bool:
    """Where a line's last move is forced, a wrong verdict on one last move loses true lines.

    A missed goal loses the other last moves from that position. A false one ends the play there.
    """
    part, stem = lost.part, other.path[:-1]
    if not (part and part is other.part and part.stipulation.ends_forced):
        return False
    if not (lost.role is Role.LINE and ENGINE in lost.have and lost.ruling.upheld is True):
        return False
    if not all(name.lower().startswith("popeye") for name in lost.lack) or other.what != lost.what:
        return False
    if ENGINE in other.have:
        return lost.path[:-1] == stem
    return len(lost.path) > len(other.path) and lost.path[: len(stem)] == stem


def _questioner(witnesses: Sequence[NamedWitness], terms: Terms) -> Questioner | None:
    """Only a live Popeye can be asked, and it answers for no other witness."""
    popeye = witnesses[0].witness if len(witnesses) == 1 else None
    return Questioner(popeye, terms) if isinstance(popeye, Popeye) and popeye.binary else None


def _bugs_behind(
    comparison: Comparison, seconds: float | None, questioner: Questioner | None = None
) -> set[str] | None:
    """None if a difference is left over, or if nothing was settled. May raise `Stopped`."""
    if comparison.verdict is not Verdict.DIFFER:
        return set() if comparison.verdict in (Verdict.AGREE, Verdict.EXPLAINED) else None
    if comparison.more:
        return None
    differences, clock = comparison.differences, Clock(seconds, None)

    @cache
    def bug_at(index: int) -> str:
        return _bug_behind(differences[index], clock, questioner)

    names = set()
    for index, difference in enumerate(differences):
        causes = (bug_at(at) for at, it in enumerate(differences) if _is_lost_with(difference, it))
        if not (name := bug_at(index) or next((it for it in causes if it in MISREADINGS), "")):
            return None
        names.add(name)
    return names


def _claims(comparison: Comparison) -> list[object]:
    """The differences less their rulings, which depend on the time that there was for them."""
    return [(it.part, it.path, it.text, it.have) for it in comparison.differences]


def _without_table(called: NamedWitness) -> NamedWitness:
    if isinstance(called.witness, Popeye):
        return called._replace(witness=replace(called.witness, maxmem=0))
    return called


def bugs_in(
    problem: Problem, comparison: Comparison, witnesses: Sequence[NamedWitness], terms: Terms
) -> str:
    """As `known_bug`, but it raises `Stopped` where a step takes longer than the time limit."""
    if comparison.verdict is not Verdict.DIFFER:
        return ""
    entry, seconds = Entry.of(problem, ""), terms.limits.timeout

    def compared(asked: Sequence[NamedWitness], under: Terms) -> Comparison:
        return compare(entry, asked, under, most=_MOST_JUDGED, quick=True)

    if comparison.more:
        comparison = compared(witnesses, terms)
    table_bugs = [name for name, test in TABLE_BUGS.items() if any(map(test, problem.parts()))]
    if table_bugs:
        tableless = compared([*map(_without_table, witnesses)], terms)
        changed = _claims(tableless) != _claims(comparison)
        if changed and (others := _bugs_behind(tableless, seconds)) is not None:
            return ", ".join(sorted({table_bugs[0], *others}))
    names = _bugs_behind(comparison, seconds)
    if not names:
        as_popeye = replace(terms, rules=POPEYE, record=False)
        questioner = _questioner(witnesses, as_popeye)
        names = _bugs_behind(compared(witnesses, as_popeye), seconds, questioner)
    return ", ".join(sorted(names or ()))


def known_bug(
    problem: Problem, comparison: Comparison, witnesses: Sequence[NamedWitness], terms: Terms
) -> str:
    """The names of the bugs that account for every difference.

    Empty if one is left over, or if the time limit did not suffice to tell. A bug may come together
    with one of Popeye's readings, or with a bug of its table.
    """
    try:
        return bugs_in(problem, comparison, witnesses, terms)
    except Stopped:
        return ""
