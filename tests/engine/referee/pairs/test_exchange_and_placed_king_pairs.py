"""Messigny and Republican chess beside a second rule, in kernel and referee."""

import pytest

from andernach import Condition, solve
from andernach.model.readings import POPEYE, STANDARD
from andernach.notation.long import write_move
from support import first_moves, problem

pytestmark = pytest.mark.parametrize("exhaustive", [False, True])

# White's moves that begin so, and nothing else.
PAIRS = [
    ("MessignyChess KoeKo", "Ke6 | Kb7 Ba8 Pe7", "Ke6<", "Ke6<->Kb7"),
    ("MessignyChess KoeKo", "Ke6 | Kb7 Ba8", "Ke6<", ""),  # the black king would stand alone
    ("MessignyChess PointReflection", "Kh4 Sc6 Sf7 | Kg8 Qf3", "Sf7<", "Sf7<->Qf3"),
    ("MessignyChess PointReflection", "Kh4 Sc6 | Kg8 Qf3", "Sc6<", ""),
    ("MessignyChess Imitator e4", "Ka1 Rb3 | Kh8 Rb6 Pe6", "Rb3<", "Rb3<->Rb6[Ie4]"),
    ("MessignyChess Imitator e4", "Ka1 Rb3 | Kh8 Rb6 Pe7", "Rb3<", ""),
]


@pytest.mark.parametrize(("words", "men", "start", "moves"), PAIRS)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


def lines_of(men, stipulation, words, exhaustive, readings=STANDARD):
    asked = problem(men, stipulation, Condition.parse(words))
    solved = solve(asked, rules=readings, exhaustive=exhaustive)
    lines = solved.parts[0].solutions()
    return {" ".join(write_move(it._replace(checks=False)) for it in line) for line in lines}


def test_an_exchange_puts_no_kind_to_rest(exhaustive):
    lines = lines_of("Ka1 Sc1 | Kh8 Sh5", "h~1", "MessignyChess Disparate", exhaustive)
    assert "Sh5<->Sc1 Sh5-f4" in lines and "Sh5-f4 Sc1-e2" not in lines


def test_an_exchange_has_no_direction_to_copy(exhaustive):
    lines = lines_of("Ka1 Sf4 | Ka8 Sg6", "h~1", "MessignyChess WhiteSynchronMover", exhaustive)
    assert {"Sg6<->Sf4 Sg6*f4", "Sg6<->Sf4 Ka1-a2"} <= lines


@pytest.mark.parametrize(("readings", "lines"), [(STANDARD, ""), (POPEYE, "Ka1<->Kh8 Sb4<->Sg6")])
def test_a_banned_exchange_is_no_way_home(readings, lines, exhaustive):
    found = lines_of("Ka1 Sb4 | Kh8 Sg6", "=1", "MessignyChess BackHome", exhaustive, readings)
    assert found == set(lines.split())


@pytest.mark.parametrize(
    ("other", "men", "move", "is_standard", "is_popeyes"),
    [
        ("MessignyChess", "Rb8 Rh4 | Rg1 Pa2", "Rh4<->Rg1[+bKa1]", True, True),
        ("Disparate", "Kh7 Ra1 |", "Kh7-h8[+bKa5]", True, True),  # no king may answer a king
        ("BlackUltraSchachZwang", "Kh8 Rb1 |", "Rb1-a1[+bKa5]", False, False),  # he could parry
        ("MainlyInChess", "Kc3 Qh2 |", "Qh2-b2[+bKa1]", True, True),  # he may not move her away
        ("FuddledMen", "Kb3 Rh2 |", "Rh2-h1[+bKa1]", False, True),
        ("AndaInverse", "Kb3 Rh2 |", "Rh2-h1[+bKa1]=n", False, True),
        ("ActuatedRevolvingBoard", "Kb3 Rh2 |", "Rh2-h1[+bKa8]", True, False),
        ("ActuatedRevolvingBoard", "Kb3 Rh2 |", "Rh2-h1[+bKa1]", False, True),
        ("Patrouille", "Qb4 Rh2 |", "Qb4-b2[+bKa1]", True, False),  # in Popeye he takes the queen
    ],
)
def test_where_a_king_is_placed(other, men, move, is_standard, is_popeyes, exhaustive):
    for readings, is_played in ((STANDARD, is_standard), (POPEYE, is_popeyes)):
        lines = lines_of(men, "~1", f"RepublicanChess Type1 {other}", exhaustive, readings)
        assert (move in lines) == is_played
