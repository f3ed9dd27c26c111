"""Judges help play, series play and proof games against the intention."""

from collections.abc import Iterable, Iterator

from andernach.model.lines import Lines
from andernach.notation.replay import plies_of
from andernach.problems.forked_lines import LaidLines
from andernach.problems.play import PartSolution
from andernach.problems.problem import Part
from andernach.search.protocol import Clock, Stopped
from andernach_harness.notations.writing.long_lines import write_fact, write_solution
from andernach_harness.soundness.cooks import Group, grouped
from andernach_harness.soundness.findings import Cause, Finding, Soundness, plural
from andernach_harness.soundness.forked_cooks import forked_groups, is_short
from andernach_harness.soundness.intention import Intention
from andernach_harness.soundness.meant import Meant
from andernach_harness.soundness.remarks import changes_colours

_MOST_GROUPS = 200


def _finding(part: Part, kind: Soundness, noun: str, cause: Cause, group: Group) -> Finding:
    plain = "no change of colour" if changes_colours(part) and group.picture else ""
    text = ", ".join(
        filter(None, [plural(group.number, noun), group.picture, group.mechanism or plain])
    )
    return Finding(
        kind,
        part,
        text,
        group.example,
        write_solution(part, group.example),
        group.number,
        cause=cause,
    )


def _fault(group: Group, surplus: bool, named: bool) -> tuple[Soundness, str, Cause] | None:
    if group.short:
        return Soundness.SHORT, "short solution", Cause.UNINTENDED
    if group.dual:
        return Soundness.DUAL, "dual", Cause.UNINTENDED
    if surplus and named:
        return Soundness.COOKED, "cook", Cause.UNINTENDED
    return (Soundness.COOKED, "solution", Cause.SURPLUS) if surplus else None


def group_findings(
    part: Part, groups: Iterable[Group], surplus: bool, named: bool
) -> Iterator[Finding]:
    """`surplus` says that there are too many lines, and `named` that we know which are meant.

    If `groups` is `Stopped`, so is this, after the findings so far.
    """
    found, stop = [], None
    try:
        for group in groups:
            if fault := _fault(group, surplus, named):
                found.append((*fault, group))
    except Stopped as stopped:
        stop = stopped.ending
    found.sort(key=lambda it: it[0].rank)
    yield from (_finding(part, *it) for it in found[:_MOST_GROUPS])
    if rest := found[_MOST_GROUPS:]:
        count = sum(group.number for *_, group in rest)
        text = f"{count} more, in {plural(len(rest), 'other group')}"
        yield Finding(rest[0][0], part, text, number=count, cause=Cause.FURTHER)
    if stop:
        raise Stopped(stop)


def judge_lines(
    solved: PartSolution, meant: Meant, intention: Intention | None, clock: Clock
) -> Iterator[Finding]:
    """`intention` is None if it could not be read: then only what is short can be told.

    May be `Stopped`.
    """
    part, intended = solved.part, {fact.path for fact in meant.solutions}
    for fact in meant.solutions:
        if (plies := plies_of(part, fact.path)) and is_short(part, plies):
            text = f"the intended solution is shorter than {part.stipulation}"
            yield Finding(
                Soundness.SHORT,
                part,
                text,
                fact.path,
                write_fact(part, fact),
                cause=Cause.SHORT_INTENTION,
            )
    named = bool(intended or meant.cooks)
    surplus = intention is not None and (named or solved.count > intention.expected(part))
    lines = solved.play.lines
    own_parts = {tuple(it and part.own_part(it) for it in path) for path in intended}
    if own_parts != intended:  # the opponent's other choices are no cooks
        intended |= {line for line in lines if tuple(map(part.own_part, line)) in own_parts}
    if isinstance(lines, LaidLines):
        yield from group_findings(part, forked_groups(part, lines, intended, clock), surplus, named)
    elif isinstance(lines, Lines):
        yield from group_findings(part, grouped(part, lines, intended, clock), surplus, named)
