"""Popeye's miscount of White's own goal excuses only the lines that it spoils."""

from dataclasses import replace

import pytest

from andernach.notation.long import write_move
from andernach.referee.rules import legal_moves, play
from andernach.search.facts import Fact, Role
from andernach_harness.comparison.compare import compare
from andernach_harness.model.terms import Terms
from andernach_harness.popeye_bugs.attribution import known_bug
from andernach_harness.popeye_bugs.quodlibet import invents_own_goal_play, loses_own_goal_play
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.popeye.witness import Popeye
from support import FIXTURES, entries


@pytest.mark.parametrize(
    ("line", "role", "lost", "invented"),
    [
        ("Kb4-a4", Role.KEY, False, False),
        ("Kb4-a4 b3-b2 Ba6-b7", Role.ATTACK, True, False),
        ("Kb4-a4 b3-b2 Ba6-c8", Role.ATTACK, False, False),
        ("Kb4-a4 b3-b2", Role.REFUTATION, False, False),
    ],
)
def test_only_an_attack_that_prepares_the_own_goal_is_excused(line, role, lost, invented):
    (entry,) = entries(FIXTURES / "popeye-bugs" / "quodlibet-loses-continuation.yaml")
    (part,) = entry.problem.parts()
    position, path = part.start, []
    for text in line.split():
        path += [it for it in legal_moves(position, part.rules) if write_move(it) == text]
        position = play(position, path[-1], part.rules)
    fact = Fact(tuple(path), role)
    assert loses_own_goal_play(part, fact) is lost
    assert invents_own_goal_play(part, fact) is invented


@pytest.mark.parametrize("name", ["quodlibet-false-threats", "quodlibet-loses-continuation"])
def test_the_same_slip_by_the_engine_is_not_excused(name):
    (entry,) = entries(FIXTURES / "popeye-bugs" / f"{name}.yaml")
    real = compare(entry, (NamedWitness("popeye", "popeye", Popeye()),), Terms())
    swapped = tuple(it._replace(have=it.lack, lack=it.have) for it in real.differences)
    assert known_bug(entry.problem, real, (), Terms()) == name
    assert not known_bug(entry.problem, replace(real, differences=swapped), (), Terms())
