"""Compares a problem's full solution with its intention."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from andernach.problems.play import Ending, PartSolution
from andernach.problems.problem import Part
from andernach.search.facts import Fact, Role
from andernach.search.protocol import Clock, Found, Stopped
from andernach.solve import Room, solve_part
from andernach_harness.comparison.ruling import name_of
from andernach_harness.model.coverage import covered
from andernach_harness.model.terms import Terms, why_stopped
from andernach_harness.notations.popeye.layout import Unreadable
from andernach_harness.notations.printed.claims import Claims, Said
from andernach_harness.notations.printed.reading import by_twin
from andernach_harness.notations.truth import Truth
from andernach_harness.notations.writing.long_lines import write_choice, write_fact
from andernach_harness.soundness.battle_play import judge_keys, other_duals, stated_duals
from andernach_harness.soundness.counts import count_findings
from andernach_harness.soundness.deadline import Deadline
from andernach_harness.soundness.en_passant import unproved_en_passant
from andernach_harness.soundness.findings import Cause, Finding, Judged, Soundness
from andernach_harness.soundness.intention import Intention
from andernach_harness.soundness.line_play import judge_lines
from andernach_harness.soundness.meant import Meant, meant_by
from andernach_harness.soundness.posing import Posed
from andernach_harness.soundness.set_play import (
    count_of,
    judge_set_play,
    promised_lines,
    set_play_part,
)
from andernach_harness.soundness.unproved import without_unproved

_SEARCH = "the search"


@dataclass(frozen=True)
class Judgement:
    parts: tuple[Judged, ...]
    posed: tuple[Posed, ...]  # one for each of `parts`
    deadline: Deadline
    ending: Ending = Ending.COMPLETE
    text_says_cooked: bool = False
    notes: tuple[str, ...] = ()  # on the problem as a whole

    @property
    def interrupted(self) -> bool:
        return self.ending is Ending.INTERRUPTED

    @property
    def verdict(self) -> Soundness:
        return min((part.verdict for part in self.parts), key=lambda verdict: verdict.rank)

    @property
    def findings(self) -> list[Finding]:
        """The gravest first."""
        found = (finding for part in self.parts for finding in part.findings)
        return sorted(found, key=lambda finding: (not finding.counts, finding.kind.rank))


class _Uncounted(NamedTuple):
    """One part, before its number of solutions is held to the count."""

    judged: Judged
    meant: Meant
    intention: Intention | None  # None if it could not be read
    text_says_cooked: bool


def broken_play(part: Part, claims: Claims, truth: Truth) -> Iterator[Finding]:
    """The intended lines that cannot be played or miss the goal. A try that works is a cook."""
    for misplay in claims.misplays:
        yield Finding(
            Soundness.ILLEGAL, part, misplay.why, misplay.path, misplay.text, cause=Cause.MISPLAY
        )
    settled = set()
    for fact in claims.facts:
        if fact.is_mark or any(fact.path[:end] in settled for end in range(1, len(fact.path) + 1)):
            continue
        if why := truth.why_false(part, fact):
            settled.add(fact.path)
            kind, text = Soundness.ILLEGAL, f"the intended {name_of(part, fact)} is wrong: {why}"
            cause = Cause.FAILS
            if fact.role is Role.TRY:
                kind, text, cause = Soundness.COOKED, "nothing refutes the try", Cause.TRY_SOLVES
            yield Finding(kind, part, text, fact.path, write_fact(part, fact), cause=cause)


def _nothing_works(solved: PartSolution) -> Finding:
    part, text = solved.part, "there is no solution"
    if not part.is_possible:
        text += ": the side to move can capture the king"
    elif after_key := solved.play.after_key:
        refutations = [branch.move for branch in after_key.refutations]
        text += f": the key fails to {write_choice(part, (None,), refutations)}"
    elif moves := solved.play.obligations:
        text += f": {part.start.turn.title()} is bound to play {write_choice(part, (), moves)}"
    return Finding(Soundness.NO_SOLUTION, part, text)


def _unread(part: Part, why: str) -> Finding:
    return Finding(Soundness.UNTESTED, part, f"the intention is unread: {why}")


def _counts_all_parts(uncounted: list[_Uncounted]) -> bool:
    """Beside a written solution, the count may be that of all twins or halves together."""
    total, first = sum(it.judged.solved.count for it in uncounted), uncounted[0]
    written = len(uncounted) > 1 and all(it.meant.solutions for it in uncounted)
    expected = first.intention and first.intention.expected(first.judged.solved.part)
    return written and total == expected


def _with_history(
    uncounted: _Uncounted, posed: Posed, said: Said | None, clock: Clock | None
) -> _Uncounted:
    judged, part, history = uncounted.judged, posed.part, posed.history
    first = None
    if history.impossible:
        text = f"the position is impossible: {history.impossible}"
        first = Finding(Soundness.ILLEGAL, part, text, cause=Cause.IMPOSSIBLE)
    elif posed.timed_out:
        text = "the time ran out before its last move was looked at"
        judged, first = judged.without_faults(), Finding(Soundness.UNTESTED, part, text)
    elif said and (why := unproved_en_passant(part, said, clock)):
        judged, first = judged.without_faults(), Finding(Soundness.UNTESTED, part, why)
    reasons = [] if history.move_passes else list(history.reasons)
    if part.set_start and (posed.stars or any(it.is_set_play for it in judged.stated)):
        reasons += [f"in the set play, {it}" for it in posed.set_history.reasons]
    notes = (*(it.rstrip(".") for it in reasons), *judged.notes)
    findings = (first, *judged.findings) if first else judged.findings
    return uncounted._replace(judged=judged._replace(findings=findings, notes=notes))


class Judge:
    """With `thorough` it also looks for the duals that do not bear on the verdict.

    `found` hears of each solution as it comes. Without `finds_games`, it spends no time on
    refuting a capture en passant by a game with another last move.
    """

    def __init__(
        self,
        intention: Intention,
        terms: Terms,
        thorough: bool = True,
        found: Found | None = None,
        finds_games: bool = True,
    ) -> None:
        self._found, self._finds_games = found, finds_games
        self._intention, self._terms, self._thorough = intention, terms, thorough
        self.truth, self._room = Truth(terms.limits, terms.progress, terms.work), Room(terms.limits)
        self._ending, self._deadline = Ending.COMPLETE, Deadline.from_now(terms)
        self._stopped_step = _SEARCH

    def judge(self, posed: list[Posed]) -> Judgement:
        by_name = {it.part.name: it for it in posed}
        twins = by_twin([it.part for it in posed])
        try:
            uncounted = [it for halves in twins for it in self._twin(halves, by_name)]
        finally:
            self.truth.close()
        together = _counts_all_parts(uncounted)
        judged = tuple(it.judged if together else self._with_count(it) for it in uncounted)
        judged = tuple(map(without_unproved, judged))
        cooked = any(it.text_says_cooked for it in uncounted)
        judgement = Judgement(judged, tuple(posed), self._deadline, self._ending, cooked)
        says = next(filter(None, (it.meant.says_flawed for it in uncounted)), "")
        if says and judgement.verdict is Soundness.SOUND and not judgement.findings:
            return replace(
                judgement, notes=(f"the file says that it {says}, but we find no such fault",)
            )
        return judgement

    def _clock(self) -> Clock:
        """For the work on the solutions that a search has found."""
        return Clock(self._deadline.rest().limits.timeout, None)

    def _until_stopped(self, part: Part, findings: Iterable[Finding]) -> Iterator[Finding]:
        try:
            yield from findings
        except (Stopped, KeyboardInterrupt) as stop:
            self._note(stop, "the sorting of the solutions")
            why = why_stopped(self._ending, self._terms)
            if self._ending is Ending.TOO_MANY:
                why = "stopped at too many lines"
            yield Finding(Soundness.UNTESTED, part, f"the sorting of its solutions {why}")

    def _with_count(self, uncounted: _Uncounted) -> Judged:
        judged, meant, intention, _ = uncounted
        if not intention or (meant.solutions and not intention.counted):
            return judged
        counted = count_findings(judged.solved, intention, judged.complete, self._clock())
        found = tuple(self._until_stopped(judged.solved.part, counted))
        if meant.solutions:  # its cooks and duals are already named, line by line
            named = judged.verdicts[0][1] in (Soundness.COOKED, Soundness.DUAL)
            found = tuple(it for it in found if not (named and it.kind is Soundness.COOKED))
        return judged._replace(findings=found + judged.findings)

    def _twin(self, halves: list[Part], posed: dict[str, Posed]) -> Iterator[_Uncounted]:
        said: list[Said | None] = [None] * len(halves)
        unread = []
        try:
            read = zip(halves, self._intention.read(halves, self.truth), strict=True)
            said = [posed[part.name].with_reasons(it) for part, it in read]
            unread = list(dict.fromkeys(why for it in said if it for why in it.claims.unread))
        except Unreadable as error:
            unread = [str(error)]
        except (Stopped, KeyboardInterrupt) as stop:
            self._note(stop, "the reading of the written solution")
        for part, own in zip(halves, said, strict=True):
            uncounted = self._part(posed[part.name], own, unread)
            clock = self._clock() if self._finds_games else None
            yield _with_history(uncounted, posed[part.name], own, clock)

    def _note(self, stop: Stopped | KeyboardInterrupt, step: str = _SEARCH) -> None:
        if self._ending is Ending.COMPLETE:
            self._stopped_step = step
        if self._ending is not Ending.INTERRUPTED:
            self._ending = Stopped.ending_of(stop)

    def _solve(self, part: Part) -> PartSolution:
        if self._ending is not Ending.COMPLETE:
            return PartSolution(part)
        solved, self._ending = solve_part(part, self.truth.search(part), self._room, self._found)
        return solved

    def _meant(self, posed: Posed, said: Said, findings: list[Finding]) -> Meant | None:
        """Adds to `findings` one at a time, so that a time-out keeps them."""
        part, stars = posed.part, posed.stars
        try:
            for finding in broken_play(part, said.claims, self.truth):
                if finding.path[:1] != (None,) or not stars or set_play_part(part) is part:
                    findings.append(finding)
            return meant_by(said, part, self._intention.for_twin(said.outline), self.truth)
        except (Stopped, KeyboardInterrupt) as stop:
            self._note(stop, "the test of the written solution")
            return None

    def _set_play(
        self, solved: PartSolution, said: Said | None, meant: Meant | None, stars: int
    ) -> Iterator[Finding]:
        """May be `Stopped`."""
        part, complete = set_play_part(solved.part), self._ending is Ending.COMPLETE
        if part and part is not solved.part and complete:
            truth = Truth(self._deadline.rest().limits)
            for finding in broken_play(part, said.claims, truth) if said else ():
                if finding.path[:1] == (None,):
                    yield finding._replace(in_set_play=True)
            solved, ending = solve_part(part, truth.search(part), self._room)
            if ending is not Ending.COMPLETE:
                raise Stopped(ending)
        yield from judge_set_play(solved, meant, stars, complete, self._clock())

    def _part(self, posed: Posed, said: Said | None, unread: list[str]) -> _Uncounted:
        part = posed.part
        findings, intention = [_unread(part, why) for why in unread], None
        why_unread = unread[0] if unread else ""
        read = self._meant(posed, said, findings) if said else None
        if posed.stars:
            findings = [it._replace(in_set_play=it.path[:1] == (None,)) for it in findings]
        if said and read is not None and not (unread or said.claims.misplays):
            intention = self._intention.for_twin(said.outline)
        meant, solved = read or Meant(), self._solve(part)
        complete, battle = self._ending is Ending.COMPLETE, part.stipulation.is_battle
        if complete and not solved.count:
            findings.append(_nothing_works(solved))
        if battle:
            findings += judge_keys(solved, meant, intention)
        else:
            findings += self._until_stopped(
                part, judge_lines(solved, meant, intention, self._clock())
            )
        if posed.stars:
            in_set = self._set_play(solved, said, meant if intention else None, posed.stars)
            findings += self._until_stopped(part, in_set)
        if meant.doubt:
            findings.append(Finding(Soundness.UNTESTED, part, meant.doubt))
        notes = list(meant.notes)
        stopped = not complete
        if battle and complete and intention and not any(it.counts for it in findings):
            notes += self._add_duals(part, meant.facts, findings)
            stopped = self._ending is not Ending.COMPLETE
        if stopped:
            why = why_stopped(self._ending, self._terms)
            coverage = self._terms.work and self._terms.work.coverage
            if coverage and coverage.part == part.name:
                why += f", having covered {covered(coverage._replace(part=''))}"
            findings.append(Finding(Soundness.UNTESTED, part, f"{self._stopped_step} {why}"))
        judged = Judged(solved, tuple(findings), tuple(notes), meant.facts, complete, why_unread)
        if posed.stars:
            set_lines = count_of(solved, promised_lines(solved, meant))
            judged = judged._replace(has_star=True, set_lines=set_lines)
        return _Uncounted(judged, meant, intention, bool(said and said.outline.says_cooked))

    def _add_duals(
        self, part: Part, stated: tuple[Fact, ...], findings: list[Finding]
    ) -> list[str]:
        search, notes = self.truth.search(part), list[str]()
        try:
            for finding in stated_duals(part, stated, search):
                findings.append(finding)
            for fact in stated if self._thorough else ():
                if fact.is_mark and (why := self.truth.why_false(part, fact)):
                    notes.append(f"{write_fact(part, fact)}: {why}")
        except (Stopped, KeyboardInterrupt) as stop:
            self._note(stop)
        if self._thorough and self._ending is Ending.COMPLETE:
            duals, ending = other_duals(part, stated, search, Room(self._terms.limits))
            findings += duals
            if ending is Ending.TOO_MANY:
                text = "too many variations to list all duals"
                findings.append(Finding(Soundness.DUAL, part, text, counts=False))
            else:
                self._ending = ending
        return notes
