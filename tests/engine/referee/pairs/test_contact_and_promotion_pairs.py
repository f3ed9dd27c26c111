"""Swapped kings under KoeKo, bans on promotion, and other pairs, on made-up positions."""

from dataclasses import replace

import pytest

from andernach import POPEYE, STANDARD, Condition, solve
from andernach.model.board import SQUARES
from andernach.model.pieces import Trait
from andernach.notation.long import write_move
from support import problem


def moves_of(asked, start, exhaustive, readings=STANDARD):
    (solved,) = solve(asked, rules=readings, exhaustive=exhaustive).parts
    return {move for it in solved.solutions() if (move := write_move(it[0])).startswith(start)}


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "men", "start", "moves"),
    [
        # Only from g3 does the bishop give the king on h4 a neighbour.
        ("WhiteOscillatingKings KoeKo", "Ka1 Bc7 Pa2 | Kh4 Pd5", "B", "Bc7-g3[Kh4<->Ka1]"),
        ("WhiteOscillatingKings KoeKo", "Ka1 Bc7 | Kh4 Pd5", "B", ""),
        ("SwappingKings KoeKo", "Ka1 Rc7 | Kh4 Pd5 Ph3", "Rc7-c4", ""),
        ("BlackOscillatingKings ContactGridChess", "Kd4 | Kd6 Pf4", "Kd4-e5", "Kd4-e5"),
        ("SwappingKings KoeKo", "Ka1 Rc7 Pa2 | Kh4 Pd5 Ph3", "Rc7-c4", "Rc7-c4[Kh4<->Ka1]"),
        # The rook guards g3 only if his king has a neighbour.
        ("BlackOscillatingKings KoeKo", "Kh4 Pg2 | Ka5 Rg8", "K", "Kh4-g3 Kh4-h3"),
        ("BlackOscillatingKings KoeKo", "Kh4 Pg2 | Ka5 Rg8 Pa6", "K", "Kh4-h3"),
        # The black king is no neighbour for the rook on e5.
        ("BlackOscillatingKings KoeKo", "Kd4 | Kd6 Rh5 Pc7", "Kd4-e5", "Kd4-e5"),
        ("FrankfurtChess NoWhitePromotion", "Ka1 Pd7 | Ka4 Se8", "d7", "d7*e8=S"),
        # As a reverse pawn the rook would promote on h1.
        ("ProteanChess NoWhitePromotion", "Ka1 Rh2 | Ka4 Ph1 Ph3", "Rh2*", "Rh2*h3=PP"),
        # The rook moves as a pawn, and so not as the queen of his file.
        ("PointReflection Bolero", "Kh7 Rd2 | Ka7 Pe7", "R", "Rd2-d3 Rd2-d4"),
        # The pawn captures as a rook, and moves as the knight of his file.
        ("PointReflection Bolero", "Kh3 Pb2 | Ka7 Rg7", "b2", "b2-a4 b2-c4 b2-d3 b2-d1"),
    ],
)
def test_the_moves(words, men, start, moves, exhaustive):
    asked = problem(men, "~1", Condition.parse(words))
    assert moves_of(asked, start, exhaustive) == set(moves.split())


@pytest.mark.parametrize("exhaustive", [False, True])
def test_in_popeye_a_king_on_his_flight_does_not_stop_the_imitator(exhaustive):
    """The bishop guards e6 if the imitator can go from f7 to d5, by way of e6."""
    asked = problem("Kh7 Pg7 Sc4 | Ke7", "~1", Condition.parse("Imitator f6 SAT 7"))
    (solved,) = solve(asked, rules=POPEYE, exhaustive=exhaustive).parts
    checks = {write_move(it[0]): it[0].checks for it in solved.solutions()}
    assert (checks["g7-g8[If7]=B"], checks["g7-g8[If7]=I"]) == (False, True)


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(
    ("words", "trait"), [("Patrouille", Trait.PATROL), ("FunctionaryChess", Trait.FUNCTIONARY)]
)
def test_a_trait_that_the_condition_includes_changes_no_move(words, trait, exhaustive):
    plain = problem("Kb1 Rc1 | Kh7 Rc8", "~1", Condition.parse(words))
    board = list(plain.board)
    board[SQUARES["c1"]] = board[SQUARES["c1"]]._replace(traits=frozenset([trait]))
    moves = moves_of(replace(plain, board=tuple(board)), "", exhaustive)
    assert {it.lstrip("pf") for it in moves} == moves_of(plain, "", exhaustive) > {"Rc1*c8"}


@pytest.mark.parametrize("exhaustive", [False, True])
def test_under_sat_the_other_king_is_no_enemy_in_the_field(exhaustive):
    """After Kb8 the pawn is the one enemy whom OWU asks for."""
    asked = problem("Ka7 Bc6 Sa6 Pb7 | Ka8", "=1", Condition.parse("OWU SAT 8 1"))
    assert moves_of(asked, "", exhaustive, POPEYE) == {"Ka7-b8"}
