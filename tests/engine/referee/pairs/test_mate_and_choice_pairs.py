"""AMU, MAFF, OWU, Brunner's rule and ExclusiveChess beside a second rule, on made-up positions."""

import pytest

from andernach import Condition, solve
from andernach.model.errors import BadProblem
from andernach.notation.long import write_move
from support import problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])
TWO_MATES = "Kb6 Rh1 Rg2 | Ka8"

# All of White's moves that reach the goal.
GOALS = [
    # A man attacks the rook by his own walk, and not by one that he has borrowed.
    ("AMU AnnanChess", "Kb6 Rh3 | Ka8 Sg5 Pg6", "#", "Rh3-h8"),
    ("AMU AnnanChess", "Kb6 Rh3 | Ka8 Pf5 Bf6", "#", ""),
    ("AMU NannaChess", "Kb6 Rh3 | Ka8 Sf4 Pf3", "#", "Rh3-h8"),
    ("AMU PointReflection", "Kb6 Rh3 | Ka8 Sg5 Pb4", "#", "Rh3-h8"),
    ("AMU BoleroInverse", "Kb6 Rh3 | Ka8 Sf4", "#", "Rh3-h8"),
    # The king attacks the rook in his own cell.
    ("AMU GridChess", "Ke3 Rf8 Sc5 | Ke8", "#", "Rf8-g8 Rf8-h8"),
    # The only flight does not check.
    ("MAFF BlackUltraSchachZwang", "Kc2 Ba5 | Ka1", "#", "Ba5-c3"),
    ("MAFF BlackUltraSchachZwang", "Kc2 Ba5 | Ka1", "=", ""),
    ("MAFF BlackChecks", "Kc2 Ba5 | Ka1", "#", "Ba5-c3"),
    ("MAFF BlackMustCapture Ultra", "Kc2 Ba5 | Ka1", "#", "Ba5-c3"),
    ("OWU BlackChecks", "Kb3 Bb1 Sd2 | Ka1", "=", "Bb1-a2 Kb3-c2 Kb3-a3 Kb3-c3"),
    # The capture of the bishop must bring the kings together, or it would not check.
    ("OWU BlackUltraSchachZwang", "Kb3 Bb1 Sd2 | Ka1", "=", "Bb1-a2 Kb3-c2"),
    ("OWU BlackUltraSchachZwang", "Kb3 Qd2 | Ka1", "#", "Qd2-a2 Qd2-b2"),
    ("OWU BrunnerChess", "Kb3 Qd2 | Ka1", "#", "Qd2-a2 Qd2-b2 Kb3-a2 Kb3-b2"),
    # Ra7 is no mate, though Black would have to play to f5 rather than take the rook.
    ("OWU BlackConsequentForcedSquare f5", "Kc8 Re7 | Ka8 Bd3", "#", "Kc8-b7"),
    ("ExclusiveChess WhiteForcedSquare h8h3", TWO_MATES, "#", "Rh1-h8"),
    ("ExclusiveChess WhiteForcedSquare g8h8", TWO_MATES, "#", ""),
    ("ExclusiveChess WhiteForcedSquare a3", TWO_MATES, "#", ""),
    ("ExclusiveChess WhiteMustCapture", "Kb6 Rh1 Rg2 | Ka8 Sg8", "#", "Rg2*g8"),
]
# White's moves that begin so, each with its mark of check.
MOVES = [
    # The rook would attack his own king from h8.
    ("Bicolores BrunnerChess", "Kh1 Rc4 | Kh8", "Rc4-c8", "Rc4-c8"),
    ("Bicolores BrunnerChess", "Kh1 Rc4 | Kh8", "Rc4-h4", ""),
    ("Bicolores BrunnerChess", "Kg2 | Kh8 Ra1", "Kg2-h1", "Kg2-h1"),
    ("BrunnerChess WhiteOscillatingKings", "Kf2 Bb6 | Kh6 Qh4", "Bb6-a7", "Bb6-a7[Kh6<->Kf2]+"),
    # The two mates exclude each other, and so White is free.
    ("ExclusiveChess WhiteForcedSquare g8h8", TWO_MATES, "Rh1-h2", "Rh1-h2"),
]


def last_moves(words, men, stipulation, exhaustive):
    solved = solve(problem(men, stipulation, Condition.parse(words)), exhaustive=exhaustive)
    return [line[-1] for line in solved.parts[0].solutions()]


@both_searches
@pytest.mark.parametrize(("words", "men", "goal", "moves"), GOALS)
def test_the_moves_that_reach_a_goal(words, men, goal, moves, exhaustive):
    found = last_moves(words, men, f"h{goal}0.5", exhaustive)
    assert set(map(write_move, found)) == set(moves.split())


@both_searches
@pytest.mark.parametrize(("words", "men", "start", "moves"), MOVES)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    found = last_moves(words, men, "~1", exhaustive)
    written = (write_move(it) + ("+" if it.checks else "") for it in found)
    assert {it for it in written if it.startswith(start)} == set(moves.split())


def test_brunner_is_refused_where_it_would_bind_neither_side():
    words = "BrunnerChess WhiteOscillatingKings BlackOscillatingKings"
    with pytest.raises(BadProblem, match="oscillate"):
        last_moves(words, "Ka1 | Kh8", "~1", False)
