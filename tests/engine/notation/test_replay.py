"""The referee's rulings on claimed lines, under the rarer goals and forms."""

import pytest

from andernach import Condition, solve
from andernach.notation.layout import write_path
from andernach.notation.long import write_move
from andernach.notation.replay import movers
from andernach.referee import rules
from andernach.referee.goals import self_checks
from andernach.search.exhaustive import ExhaustiveSearch
from andernach.search.facts import Fact, Role, why_false
from andernach.search.protocol import Clock
from support import problem

PAWNS = "Ka1 Pb4 Ph2 | Kh8 Pa5 Pb6 Pg3"
ROOKS = "Kf7 Rb1 | Kh8 Ra6"


def path_of(part, text):
    """Whoever can play a move plays it."""
    position, path = part.start, []
    for word in text.split():
        position, move = next(
            (ready, move)
            for ready in (position, position.passed())
            for move in (
                *rules.legal_moves(ready, part.rules),
                *self_checks(part.stipulation.aim, ready, part.rules),
            )
            if write_move(move) == word
        )
        path.append(move)
        position = rules.play(position, move, part.rules)
    return tuple(path)


def part_of(men, stipulation, condition=""):
    (part,) = problem(men, stipulation, Condition.parse(condition)).parts()
    return part


@pytest.mark.parametrize(
    ("men", "stipulation", "line", "why"),
    [
        (PAWNS, "ser-x2", "Ka1-b1 b4*a5", ""),
        (PAWNS, "ser-x2", "b4*a5 a5*b6", "it has reached a capture before"),
        (PAWNS, "ser-x2", "Ka1-b1 b4-b5", "it is not a capture: nothing is taken"),
        (PAWNS, "exact-ser-x2", "b4*a5", "it is too short for exact-ser-x2"),
        (PAWNS, "ser-zb52", "h2-h4", "it does not reach the target square: the man ends on h4"),
        (PAWNS, "hep1", "a5-a4 h2*g3", "it is not a capture en passant: no pawn is taken as it"),
        (PAWNS, "hrx1", "Ka1-b1 a5*b4", "White is bound to play h2*g3, b4*a5"),
        (PAWNS, "reci-hx1", "Kh8-g8 h2*g3", ""),
        (PAWNS, "reci-hx1", "a5*b4", ""),
        (PAWNS, "reci-h(+)x1", "Kh8-g8 h2*g3", "Black cannot also reach check in place of Kh8-g8"),
        (PAWNS, "reci-h(x)+1", "a5*b4", "no move in place of the last lets White reach check"),
        (PAWNS, "ser-!=1", "h2-h4", "it is not auto-stalemate: White can play Ka1-"),
        (ROOKS, "pser-h#2", "Ra6-a7 Kf7-g6 Ra7-a1 Rb1-b8", ""),
        (
            ROOKS,
            "ser-h#3",
            "Ra6-a7 Kf7-g6 Ra7-a1 Rb1-b8",
            "a series move may check only at the end",
        ),
        (ROOKS, "2->ser-#2", "Ra6-a1 Ra1-a7 Kf7-g6 Rb1-b8", ""),
        (ROOKS, "1->ser-#3", "Ra6-a1 Ra1-a7 Kf7-g6 Rb1-b8", "its 2nd move, Ra1-a7, is illegal"),
        ("Kf1 Rg5 | Kh4 Pb5", "pser-sx2", "Rg5-g4 Kh4*g4", "it fails to the parry Kh4-h3"),
        ("Ka1 Rb1 | Kh8 Bg6", "ser-rx2", "Rb1-f1 Rf1-f5 Bg6*f5", ""),
        ("Ka1 Rf1 | Kh8 Bg6", "ser-rx2", "Rf1-f5 Rf5-h5 Bg6*h5", "it has forced a capture before"),
        ("Ka1 Rc1 | Kh8 Sf6", "phser-x2", "Rc1-c8 Sf6-e8 Rc8*e8", ""),
        ("Ka1 Rc1 | Kh8 Sf6", "pser-x2", "Rc1-c8 Sf6-e8 Rc8*e8", "it fails to the parry Kh8-g7"),
    ],
)
def test_rulings(men, stipulation, line, why):
    part = part_of(men, stipulation)
    fact = Fact(path_of(part, line), Role.LINE)
    ruling = why_false(part, fact, ExhaustiveSearch(part, Clock(None, None)))
    assert ruling.startswith(why) and bool(ruling) == bool(why), ruling


@pytest.mark.parametrize(
    ("condition", "keys"),
    [("", {"Rh2*d2", "a4*b5"}), ("Circe", {"a4*b5"}), ("Circe Parrain", set())],
)
def test_a_piece_is_won_only_if_it_is_not_reborn(condition, keys):
    of = problem("Kg1 Rh2 Pa4 | Ka8 Pb7 Pb5 Sd2", "%1", Condition.parse(condition))
    for exhaustive in (False, True):
        (solved,) = solve(of, exhaustive=exhaustive).parts
        assert {write_move(key.move) for key in solved.play.keys} == keys


def test_the_board_tells_where_an_introduction_ends():
    part = part_of(ROOKS, "2->ser-#2")
    path = path_of(part, "Ra6-a7 Kf7-g6 Rb1-b8")
    assert [side.value for side in movers(part, path)] == ["black", "white", "white"]
    assert write_path(part, path) == "1.Ra6-a7+ 1.Kf7-g6 2.Rb1-b8+"


@pytest.mark.parametrize(
    ("men", "stipulation", "lines"),
    [
        (
            "Ka1 Pg4 | Kh8 Ph6 Pb3",
            "reci-h(+)x1",
            {"1.b3-b2+", "1.b3-b2+ Ka1*b2", "1.h6-h5 g4*h5=b"},
        ),
        ("Ka1 Pb5 | Kh8 Pb3", "reci-h(+)x1", {"1.b3-b2+", "1.b3-b2+ Ka1*b2"}),
    ],
)
def test_the_two_endings_of_reciprocal_play_are_one_solution(men, stipulation, lines):
    (solved,) = solve(problem(men, stipulation)).parts
    assert {write_path(solved.part, line) for line in solved.play.lines} == lines
    assert solved.count == len(list(solved.solutions())) == len(lines) - 1


def test_the_parries_of_a_defender_are_one_solution():
    (solved,) = solve(problem("Kh1 Pb6 | Ka8", "pser-zb82", Condition.ORTHODOX)).parts
    assert not solved.play.lines  # 1.b7+ Kxb7
    (solved,) = solve(problem("Kh1 Pg6 Bb1 | Kh8", "pser-zh72", Condition.ORTHODOX)).parts
    parried = [line for line in solved.play.lines if line[0].checks]
    assert len(parried) == 2  # 1.g7+ Kxg7 and 1...Kg8, both met by 2.Bh7
    assert solved.count == len(list(solved.solutions())) == len(solved.play.lines) - 1
