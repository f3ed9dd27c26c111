"""A solution taken apart into single statements, and how to tell whether one is true.

Two answers agree when they hold the same facts, however they were worded or ordered.
"""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from andernach.model.lines import Lines
from andernach.model.moves import Move
from andernach.model.plies import OnGoal, Ply
from andernach.model.position import Position
from andernach.model.stipulation import Finale
from andernach.notation.replay import (
    Path,
    Replay,
    listed,
    plies_of,
    replay,
    why_illegal,
    why_no_solution,
    why_not_goal,
)
from andernach.problems.forked_lines import LaidLines
from andernach.problems.play import AfterKey, Branch, PartSolution
from andernach.problems.problem import Part
from andernach.referee.rules import is_check
from andernach.search.protocol import Search, State


class Role(StrEnum):
    """What is said of a path's last move."""

    LINE = "line"  # it ends a whole solution of help or series play
    KEY = "key"
    TRY = "try"
    OBLIGATION = "obligation"
    ATTACK = "continuation"  # or a threat, if it follows a pass
    DEFENCE = "defence"
    REFUTATION = "refutation"
    ZUGZWANG = "zugzwang"
    GOAL = "goal"


class Fact(NamedTuple):
    path: Path
    role: Role

    @property
    def is_set_play(self) -> bool:
        return self.path[0] is None

    @property
    def is_threat(self) -> bool:
        return self.role is Role.ATTACK and self.path[-2] is None

    @property
    def is_mark(self) -> bool:
        """Does it only add to what another fact says of the same move?"""
        return self.role in (Role.ZUGZWANG, Role.GOAL)

    @property
    def stem(self) -> Path:
        """In battle play, the path of the move from which this fact hangs."""
        stem = self.path if self.is_mark else self.path[:-1]
        return stem[:-1] if stem and stem[-1] is None else stem

    @property
    def order(self) -> tuple[list[tuple[int, int, str]], str]:
        return [move.order if move else (-1, 0, "") for move in self.path], self.role


def _branch_facts(branch: Branch, before: Path, role: Role) -> Iterator[Fact]:
    path = (*before, branch.move)
    yield Fact(path, role)
    if branch.zugzwang:
        yield Fact(path, Role.ZUGZWANG)
    if branch.reaches_goal:
        yield Fact(path, Role.GOAL)
    for threat in branch.threats:
        yield from _branch_facts(threat, (*path, None), Role.ATTACK)
    for reply in branch.replies:
        if role is Role.REFUTATION:
            yield Fact((*path, reply.move), Role.OBLIGATION)
        else:
            yield from _branch_facts(reply, path, Role.DEFENCE if len(path) % 2 else Role.ATTACK)
    for refutation in branch.refutations:
        yield from _branch_facts(refutation, path, Role.REFUTATION)


def _after_key_facts(play: AfterKey) -> Iterator[Fact]:
    """Their paths open with a pass, which stands for the key."""
    if play.zugzwang:
        yield Fact((None,), Role.ZUGZWANG)
    for threat in play.threats:
        yield from _branch_facts(threat, (None, None), Role.ATTACK)
    for reply in play.replies:
        yield from _branch_facts(reply, (None,), Role.DEFENCE)
    for refutation in play.refutations:
        yield from _branch_facts(refutation, (None,), Role.REFUTATION)


class _LineFacts(Collection[Fact]):
    """A view, because the lines may be too many to copy."""

    def __init__(self, solved: PartSolution) -> None:
        self._lines, self._set_lines = (
            lines if isinstance(lines, Lines | LaidLines) else dict.fromkeys(lines)
            for lines in (solved.play.lines, solved.set_play.lines)
        )
        self._bound = [Fact((move,), Role.OBLIGATION) for move in solved.play.obligations]

    def __len__(self) -> int:
        return len(self._lines) + len(self._set_lines) + len(self._bound)

    def __iter__(self) -> Iterator[Fact]:
        yield from (Fact((None, *line), Role.LINE) for line in self._set_lines)
        yield from self._bound
        yield from (Fact(line, Role.LINE) for line in self._lines)

    def __contains__(self, fact: object) -> bool:
        if not isinstance(fact, Fact):
            return False
        if fact.role is Role.OBLIGATION:
            return fact in self._bound
        return fact.path[1:] in self._set_lines if fact.is_set_play else fact.path in self._lines


def facts_of(solved: PartSolution) -> Collection[Fact]:
    if not (solved.part.stipulation.is_battle or solved.play.tree):
        return _LineFacts(solved)
    found = list(_LineFacts(solved))  # a structure may have both lines and trees
    if solved.play.after_key:
        found += _after_key_facts(solved.play.after_key)
    for defence in solved.set_play.tree:
        found += _branch_facts(defence, (None,), Role.DEFENCE)
    for branch in solved.play.tree:
        found += _branch_facts(branch, (), Role.TRY if branch.refutations else Role.KEY)
    return dict.fromkeys(found).keys()


def moves_left(part: Part, path: Path) -> int:
    """In battle play, the attacks that may still follow `path`."""
    return part.stipulation.moves - (len(path) + 1) // 2


def attacks_by_length(part: Part, before: Path, search: Search[State]) -> Iterator[list[Move]]:
    """In battle play: those that succeed after a path, for each length, the shortest first."""
    if part.stipulation.is_free:
        from andernach.search.structure_facts import attacks_at  # start-up counts

        return iter(attacks_at(part, before, search))
    state, left = search.enter(replay(part, before).end), moves_left(part, before)
    return (search.attacks(state, length) for length in _lengths(part, left) if length)


def refutations_of(part: Part, attack: Path, search: Search[State]) -> Iterator[Move]:
    """Those of a path's last move."""
    if part.stipulation.is_free:
        from andernach.search.structure_facts import refuting  # start-up counts

        return iter(refuting(part, attack, search))
    after = search.enter(replay(part, attack).end)
    return refutations(part, search, after, moves_left(part, attack))


def refutes(part: Part, search: Search[State], after: State, length: int) -> bool:
    """Has the defence that led to `after` beaten an attack with `length` moves left?"""
    exact = part.stipulation.exact
    if part.stipulation.finale is not Finale.OWN and search.at_goal(after):
        return exact and length > 0
    if part.options.goal_is_end and search.at_goal(after):
        return True
    return not any(search.attacks(after, shorter) for shorter in _lengths(part, length))


def _lengths(part: Part, length: int) -> range:
    return range(length if part.stipulation.exact else 0, length + 1)


def refutations(part: Part, search: Search[State], state: State, length: int) -> Iterator[Move]:
    moves = sorted(search.moves(state), key=lambda move: move.order)
    for move in moves:
        variants = part.variants(move, moves)
        if all(refutes(part, search, search.play(state, it), length) for it in variants):
            yield move


def _why_thwarted(part: Part, fact: Fact, search: Search[State]) -> str:
    """A move that leaves the opponent a choice must succeed whatever he chooses."""
    if not part.is_opposed or fact.role not in (Role.LINE, Role.KEY, Role.ATTACK):
        return ""
    before = replay(part, fact.path).before
    steps: Iterable[tuple[Ply, Position, Move | None]]
    if fact.role is Role.LINE:
        steps = zip(plies_of(part, fact.path) or (), before, filter(None, fact.path), strict=False)
    else:
        steps = [(part.schedule.attacks[moves_left(part, fact.path)], before[-1], fact.path[-1])]
    for ply, position, move in steps:
        state = search.enter(position)
        if move and ply.resisted and part.own_part(move) != move:
            others = part.variants(move, search.moves(state))[1:]
            if move not in search.ways(state, ply):
                chooser = position.turn.opponent.title()
                return f"it does not succeed with each of {chooser}'s choices: {listed(others)}"
    return ""


def _why_chosen_otherwise(part: Part, fact: Fact, search: Search[State]) -> str:
    """A defence that leaves the attacker a choice must refute whatever he chooses."""
    defence = fact.path[-1]
    if fact.role is not Role.REFUTATION or not defence or part.own_part(defence) == defence:
        return ""
    state, length = search.enter(replay(part, fact.path).before[-1]), moves_left(part, fact.path)
    for move in part.variants(defence, search.moves(state)):
        if not refutes(part, search, search.play(state, move), length):
            return f"it does not refute the try, for the attacker chooses {listed([move])}"
    return ""


def _why_parried(part: Part, path: Path, search: Search[State]) -> str:
    """In a series against a defender, each check must succeed against every parry."""
    if not part.stipulation.parries_defend:
        return ""
    before = replay(part, path).before
    for ply, position in zip(plies_of(part, path) or (), before, strict=False):
        state = search.enter(position)
        if ply.every and ply.then and not search.succeeds(state, ply):
            for move in sorted(search.moves(state), key=lambda move: move.order):
                after = search.play(state, move)
                ends = ply.on_goal is OnGoal.SUCCEEDS and search.at_goal(after)
                if not ends and not search.succeeds(after, ply.then):
                    return f"it fails to the parry {listed([move])}"
    return ""


def why_false(part: Part, fact: Fact, search: Search[State]) -> str:
    """Empty if the fact is true. `search` is asked only about defences, and may be `Stopped`."""
    if part.stipulation.is_free:
        return _why_false_in_structure(part, fact, search)
    return (
        _why_false_as_played(part, fact, search)
        or _why_thwarted(part, fact, search)
        or _why_chosen_otherwise(part, fact, search)
    )


def _why_false_in_structure(part: Part, fact: Fact, search: Search[State]) -> str:
    from andernach.search import structure_facts  # start-up counts

    path = fact.path
    if fact.role is Role.LINE:
        return why_no_solution(part, path) or structure_facts.why_not_a_line(part, path, search)
    played = replay(part, path)
    if played.fault or len(path) > part.stipulation.plies:
        return played.fault or f"it is too long for {part.stipulation}"
    match fact.role:
        case Role.DEFENCE:
            return ""
        case Role.GOAL | Role.OBLIGATION:
            reasons = [why_not_goal(part, played.arrival(path), it) for it in part.stipulation.aims]
            return reasons[0] if all(reasons) else ""
        case Role.REFUTATION:
            refuted = path[-1] in structure_facts.refuting(part, path[:-1], search)
            return "" if refuted else "it does not refute the try"
        case Role.ZUGZWANG if is_check(played.end, played.end.turn, part.rules):
            return "it is a check, not zugzwang"
        case Role.ZUGZWANG:
            threats = structure_facts.threats_after(part, path, search)
            return f"it is no zugzwang: it threatens {listed(threats)}" if threats else ""
    why = structure_facts.why_no_attack(part, path, search)
    return why if fact.role is not Role.TRY else "" if why else "nothing refutes it: it is a key"


def _why_defender_is_bound(
    part: Part, search: Search[State], position: Position, length: int
) -> str:
    """In reflex play a defender who can reach the goal has no other move."""
    binds = part.stipulation.binds_defender and not (part.stipulation.exact and length)
    bound = search.goal_moves(search.enter(position)) if binds else []
    return f"{position.turn.title()} is bound to play {listed(bound)}" if bound else ""


def _why_threatening(part: Part, attack: Path, search: Search[State], after: State) -> str:
    """A threat counts only if it is as quick as the attack that makes it."""
    length = moves_left(part, attack)
    if attack[-1]:
        length = next((it for it in _lengths(part, length) if search.holds(after, it)), length)
    threats = search.attacks(search.passed(after), length) if length else []
    return f"it is no zugzwang: it threatens {listed(threats)}" if threats else ""


def _why_left_in_check(part: Part, fact: Fact, played: Replay) -> str:
    """For `!#` a replay lets any last move expose its king. Only one that ends the play may."""
    move = fact.path[-1]
    if not move or fact.role in (Role.GOAL, Role.OBLIGATION):
        return ""
    why = why_illegal(played.before[-1], move, part.rules)
    is_attack = len(fact.path) % 2 == 1
    may_end = is_attack == (part.stipulation.finale is Finale.OWN) or (
        is_attack and part.options.quodlibet
    )
    if not why or (may_end and not why_not_goal(part, played.arrival(fact.path))):
        return ""
    return f"{listed([move])} is illegal, because {why}"


def _why_false_as_played(part: Part, fact: Fact, search: Search[State]) -> str:
    if fact.role is Role.LINE:
        return why_no_solution(part, fact.path) or _why_parried(part, fact.path, search)
    played, length = replay(part, fact.path), moves_left(part, fact.path)
    if played.fault or len(fact.path) > part.stipulation.plies:
        return played.fault or f"it is too long for {part.stipulation}"
    if why := _why_left_in_check(part, fact, played):
        return why
    end = played.arrival(fact.path)
    state = (
        search.play(search.enter(end.before), end.move)
        if end.move and end.before
        else search.enter(played.end)
    )
    match fact.role:
        case Role.DEFENCE:
            return ""
        case Role.GOAL | Role.OBLIGATION:
            return why_not_goal(part, end)
        case Role.REFUTATION if not refutes(part, search, state, length):
            return "it does not refute the try"
        case Role.REFUTATION:
            return _why_defender_is_bound(part, search, played.before[-1], length)
        case Role.ZUGZWANG if is_check(played.end, played.end.turn, part.rules):
            return "it is a check, not zugzwang"
        case Role.ZUGZWANG:
            why = _why_defender_is_bound(part, search, played.end, length)
            return why or _why_threatening(part, fact.path, search, state)
    reflex = part.stipulation.finale is Finale.REFLEX
    bound = search.goal_moves(search.enter(played.before[-1])) if reflex else []
    works = not bound and any(search.holds(state, shorter) for shorter in _lengths(part, length))
    if fact.role is Role.TRY:
        return "nothing refutes it: it is a key" if works else ""
    if works or bound:
        return f"{played.before[-1].turn.title()} is bound to play {listed(bound)}" if bound else ""
    if length == 0 and part.stipulation.finale is Finale.OWN:
        return why_not_goal(part, end)
    if part.is_restricted and not next(refutations(part, search, state, length), None):
        return f"it does not keep to {', '.join(part.restriction.words)}"
    defence = next(refutations(part, search, state, length), None)
    return f"it fails to {listed([defence])}" if defence else "it leaves the defender no move"
