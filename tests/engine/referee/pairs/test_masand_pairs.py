"""Who counts as a checker for Masand and Anda, and how a man plays whom Anda has turned."""

import pytest

from andernach.model.board import SQUARES
from andernach.model.conditions import Condition
from andernach.notation.long import write_move
from andernach.solve import solve
from support import problem

# The lines that begin so, and nothing else.
LINES = [
    # The bishop checks. The knight has the queen's walk, and yet is a checker by his own.
    (
        "Masand PowerTransfer",
        "Kg1 Bg8 Sd5 | Kc4 Qf3 Sg4",
        "hx1",
        "Qf3-e3 Sd5*",
        ["Qf3-e3 Sd5*e3[g4=w]"],
    ),
    # The fuddled queen is a checker only if another man checks.
    (
        "MasandGeneralised FuddledMen",
        "Ka2 Qb4 Re7 | Kf2 Qf7 Rb3",
        "ser-x2",
        "Qb4-b6",
        ["Qb4-b6[b3=w] Re7*f7[b3=b]"],
    ),
    (
        "MasandGeneralised FuddledMen",
        "Ka6 Ph7 | Kh3 Bg8 Pb6",
        "ser-x2",
        "h7-h8=R",
        ["h7-h8=R[g8=w] Ka6*b6"],
    ),
    # White plays the neutral queen as a black man.
    (
        "AndaInverse HalfInChess",
        "Kc1 Qe8 Bb5 | Kg8",
        "hx1",
        "Qe8-d7",
        ["Qe8-d7=n nQd7*b5=w"],
    ),
    # Black does not take the pawn en passant whom White has moved as a black man.
    ("AndaInverse AllInChess", "Ka1 | Kh8 Pe7 Pf7", "hx1.5", "f7-f5=n e7*", []),
]


def written_lines(words, men, stipulation, exhaustive):
    solved = solve(problem(men, stipulation, Condition.parse(words)), exhaustive=exhaustive)
    return [
        " ".join(write_move(move._replace(checks=False)) for move in line if move)
        for line in solved.parts[0].solutions()
    ]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "stipulation", "start", "expected"), LINES)
def test_the_lines_under_a_pair(words, men, stipulation, start, expected, exhaustive):
    found = written_lines(words, men, stipulation, exhaustive)
    assert [it for it in found if it.startswith(start)] == expected


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_neutral_pawn_goes_both_ways_and_a_move_of_both_sides_counts_once(exhaustive):
    found = written_lines("AndaInverse AllInChess", "Ka1 | Kh8 Pd5 Sb8", "h~1", exhaustive)
    assert sorted(it for it in found if it.startswith("d5-d4=n nP")) == [
        "d5-d4=n nPd4-d3=w",
        "d5-d4=n nPd4-d5=w",
    ]
    assert found.count("Sb8-c6=n nSc6-e5=w") == 1


@pytest.mark.parametrize("exhaustive", [False, True])
def test_an_enemy_pawn_who_is_paralysed_en_passant_in_the_diagram_stays(exhaustive):
    condition = Condition.parse("Madrasi MainlyInChess")
    stepped = problem("Kb1 Pd5 | Kg5 Pc5", "~1", condition, double_step=SQUARES["c5"])
    found = solve(stepped, exhaustive=exhaustive).parts[0].solutions()
    pawn_moves = {write_move(line[0]) for line in found if line[0].kind.is_pawn}
    assert pawn_moves == {"d5-d6", "d5*c6 ep."}
