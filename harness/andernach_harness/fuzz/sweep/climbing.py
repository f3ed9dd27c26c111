"""For a case that plain draws do not cover: starts where one thing matters, and adds the other.

The problem is changed again and again, and a change is kept if the first thing goes on to matter.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from random import Random

from andernach.model.board import SQUARE_NAMES, board_of, men
from andernach.model.conditions import Condition
from andernach.model.errors import BadProblem
from andernach.model.moves import Move
from andernach.model.pieces import ROOK, Colour, Piece
from andernach.model.readings import RuleSet
from andernach.problems.problem import Problem
from andernach.solution import Solution
from andernach_harness.fuzz.mutation import mutated
from andernach_harness.fuzz.sweep.bearing import (
    WIDE_BUDGET,
    Found,
    check_taken,
    judged,
    mix_of,
    ordered_moves,
    solved_cheaply,
)
from andernach_harness.fuzz.sweep.cases import Case, Thing
from andernach_harness.fuzz.sweep.examples import Example, Scene, examples, lines_with, problem_in
from andernach_harness.fuzz.sweep.frames import Frame

# The search goes on for longer once each of the two things has mattered under both rules.
_STEPS, _STEPS_IF_HOPEFUL = 140, 600
_STEPS_A_CLIMB, _TRIES_TO_START = 14, 5
_ONE_SIDE_BEGINS_AND_ENDS = ("h{}0.5", "ser-{}2", "h{}1.5")
_PLAY = (*_ONE_SIDE_BEGINS_AND_ENDS, "h{}1", "h{}1", "ser-h{}2")


def _with_rules(problem: Problem, *conditions: Condition) -> Problem:
    """Of two forms of one rule, the later is taken."""
    rules = {rule.name: rule for it in conditions for rule in it.played()}
    return replace(problem, condition=Condition(rules.values()))


def _grafted(problem: Problem, donor: Problem, kings: Container[Colour] = ()) -> Problem:
    """With the donor's men too, and his `kings` in place of its own."""
    own = dict(men(problem.board))
    for square, man in men(donor.board):
        if not man.is_royal:
            own.setdefault(square, man)
        elif man.colour in kings:
            own = {at: it for at, it in own.items() if not it.is_royal or it.colour != man.colour}
            own[square] = man
        elif man.colour in problem.options.kingless:  # his side still needs a man to move
            own.setdefault(square, Piece(man.colour, ROOK))
    options = replace(
        problem.options,
        double_step=problem.options.double_step or donor.options.double_step,
        kingless=problem.options.kingless - {it.colour for it in own.values() if it.is_royal},
    )
    return replace(problem, board=board_of(own), options=options)


class _Climb:
    """Starts from an example of one thing, the host, and borrows from one of the other."""

    def __init__(self, random: Random, case: Case, start: Example, guest: Example) -> None:
        self._random, self._start, self._guest = random, start, guest
        self._subjects = [*case.subjects, *start.companions, *guest.companions]
        try:
            self._mix = mix_of(random, self._subjects)
        except BadProblem:  # a companion is refused
            self._mix = mix_of(random, case.subjects)
        # Some rules refuse a family's pieces, and some the orthodox men beside them.
        self._has_stand_ins = random.random() < 0.6

    def _in_family(self, problem: Problem) -> Problem:
        if not self._has_stand_ins:
            return problem
        board = (it and it._replace(kind=self._mix.in_place_of(it.kind)) for it in problem.board)
        return replace(problem, board=tuple(board))

    def under_both(self) -> Problem:
        problem, others = self._start.problem, (self._mix.condition, self._guest.problem.condition)
        return _with_rules(self._in_family(problem), *others, problem.condition)

    def joined(self) -> Problem | None:
        """The men of both examples under both rules, unless two want one square.

        Its goal is one that no rule refuses.
        """
        pairs = zip(self._start.problem.board, self._guest.problem.board, strict=True)
        if any(own and other and own != other and not other.is_royal for own, other in pairs):
            return None
        problem = _grafted(self.under_both(), self._in_family(self._guest.problem))
        return self._start.scene.frame._replace(stipulation="h~0.5").reposed(problem)

    def _first(self) -> Problem | None:
        """A new position with the motifs of both, or the example, perhaps changed."""
        random, (frame, motifs), other = self._random, self._start.scene, self._guest.scene
        if random.random() < 0.4:
            scene = Scene(other.frame if random.random() < 0.2 else frame, (*motifs, *other.motifs))
            drawn = problem_in(random, self._subjects, scene)
            return drawn and self._in_family(drawn)
        if random.random() < 0.35:
            return self.under_both()
        return self._changed(self.under_both(), self._start.moves)

    def _other_frame(self, problem: Problem, moves: Sequence[Move]) -> Frame:
        """Longer play leaves room for both things, and a narrower goal keeps the lines few."""
        random, own = self._random, str(problem.stipulation.aim)
        if random.random() < 0.15:
            return self._guest.scene.frame
        square = f"z{SQUARE_NAMES[random.choice(moves).target]}" if moves else "x"
        play, goal = random.choice(_PLAY), random.choice([own, own, own, "~", "~", square])
        last = self._start.scene.frame.last
        last = last if random.random() < 0.6 else last.opponent
        first = last if play in _ONE_SIDE_BEGINS_AND_ENDS else last.opponent
        return Frame(play.format(goal), 0, first, last)

    def _changed(self, problem: Problem, moves: Sequence[Move]) -> Problem | None:
        random, roll = self._random, self._random.random()
        if roll < 0.45:
            return mutated(random, self._mix, problem, moves, WIDE_BUDGET.men)
        if roll < 0.85:
            kings = [it for it in Colour if random.random() < 0.4]
            problem = _grafted(problem, self._in_family(self._guest.problem), kings)
        return self._other_frame(problem, moves).reposed(problem) if roll > 0.6 else problem

    def steps(self, host: Thing, readings: RuleSet) -> Iterator[Solution | None]:
        """For each, the solution if the host matters."""
        problem, moves = None, list[Move]()
        for step in range(_STEPS_A_CLIMB):
            if problem is None and step >= _TRIES_TO_START:
                return
            changed = self._changed(problem, moves) if problem else self._first()
            solution = solved_cheaply(changed, readings, WIDE_BUDGET)
            if solution and (lines := lines_with(host, solution, readings)):
                problem, moves = solution.problem, ordered_moves(lines)
                yield solution
            else:
                yield None


def climbed(case: Case, seed: int, turn: int, readings: RuleSet) -> list[Found]:
    """One problem in which both things matter. Failing that, one for each thing.

    The thing matters in it, or would but for the other: the engine may be wrong to shut it out.
    Raises `Unsupported` if we refuse one of them wherever it would matter.
    """
    random = Random(f"{seed}:{case.name}:{turn}:climbed")
    known = {it: examples(it, seed, readings) for it in case.things}
    guest_of = dict(zip(case.things, reversed(case.things), strict=True))
    hosts = [it for it in case.things if known[it]]
    alone, shut_out, steps = dict[Thing, Solution](), dict[Thing, Solution | None](), 0

    def climb_from(host: Thing, start: Example) -> _Climb:
        return _Climb(random, case, start, random.choice(known[guest_of[host]] or known[host]))

    while hosts and steps < (_STEPS_IF_HOPEFUL if len(alone) > 1 else _STEPS):
        host = random.choices(hosts, [1 if it in alone else 8 for it in hosts])[0]
        climb = climb_from(host, random.choice(known[host]))
        for solution in climb.steps(host, readings):
            steps += 1
            if solution and lines_with(guest_of[host], solution, readings):
                return [judged(solution, case, readings, WIDE_BUDGET)]
            if solution and not (host in alone and alone[host].count):
                alone[host] = solution
        if host not in alone and not shut_out.get(host):
            shut_out[host] = solved_cheaply(climb.under_both(), readings, WIDE_BUDGET)
    for host in hosts:
        check_taken([climb_from(host, it).joined() for it in known[host]])
    return [judged(it, case, readings, WIDE_BUDGET) for it in (shut_out | alone).values() if it]
