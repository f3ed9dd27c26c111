"""A bug excuses the lines that it spoils, and not their neighbours."""

import pytest

from andernach import Condition, solve
from andernach.model.pieces import BLACK
from andernach.notation.long import write_move
from andernach.notation.replay import replay
from andernach.referee.rules import legal_moves, play
from andernach_harness.popeye_bugs.lost_play import (
    depends_on_last_series_move,
    holds_if_last_move_is_forgotten,
)
from andernach_harness.popeye_bugs.menace_second_moves import has_second_move_to_square
from andernach_harness.popeye_bugs.misreadings.catalogue import MISREADINGS
from andernach_harness.popeye_bugs.relevant_positions import misreading_behind
from andernach_harness.popeye_bugs.structured_play import turns_on_constraint_of_ending_play
from support import problem


def solution(men, stipulation, condition, moves):
    """The part, and that one of its lines."""
    (solved,) = solve(problem(men, stipulation, Condition.parse(condition))).parts
    (line,) = (it for it in solved.play.lines if " ".join(map(write_move, it)) == moves)
    return solved.part, line


@pytest.mark.parametrize(
    ("rider", "move", "spoilt"),
    [
        ("Bb6", "h2-c2", True),
        ("Bb6", "h2-g1", False),  # a bishop's walk leads there too
        ("Bb6", "Ke8-f8", False),
        ("Rb6", "h2-c2", False),  # the queen attacks along a diagonal
    ],
)
def test_only_a_move_that_needs_the_queens_other_lines_is_excused(rider, move, spoilt):
    found = solution(f"Ke8 Ph2 | Ka5 Qg3 {rider}", "h~0.5", "TransmissionMenace", move)
    assert misreading_behind(*found) == ("menace-queen-lends-nothing" if spoilt else "")


@pytest.mark.parametrize(("black", "spoilt"), [("Kh3 Pe2", True), ("Kh3 Pe2 Sh7", False)])
def test_a_promoted_man_is_excused_only_if_his_kind_is_new(black, spoilt):
    found = solution(f"Ka8 Pd3 | {black}", "hx1", "TransmissionMenace", "e2-e1=S d3*e1")
    assert misreading_behind(*found) == ("menace-new-kind-lends-nothing" if spoilt else "")


@pytest.mark.parametrize(("far", "spoilt"), [("Bh2", True), ("", False), ("Bh2 Rh1", False)])
def test_a_new_rook_lends_a_queens_walk_only_beside_a_queen_and_a_bishop(far, spoilt):
    diagram = f"Ka8 Pc4 | Kh6 Qg1 Pc2 {far}"
    part, path = solution(diagram, "h~1", "TransmissionMenace", "c2-c1=R c4-c5")
    bug = MISREADINGS["menace-new-rider-lends-queen"]
    assert bug.shows_in(part, replay(part, path).before[-1]) is spoilt


@pytest.mark.parametrize(("move", "lost"), [("Ke1-c1", True), ("0-0-0", False), ("Ke1-b1", False)])
def test_only_the_lent_move_to_the_square_of_castling_is_excused(move, lost):
    found = solution("Ke1 Ra1 Rh5 | Kc8 Re5", "h~0.5", "TransmissionMenace Madrasi", move)
    assert has_second_move_to_square(*found) is lost


@pytest.mark.parametrize(("move", "spoilt"), [("Qc6-e4", True), ("Qc6-c1", False)])
def test_only_a_line_with_a_borrowed_check_is_excused(move, spoilt):
    found = solution("Ke8 Qc6 Be5 | Kf5", "h~0.5", "NannaChess", move)
    assert misreading_behind(*found) == ("borrowed-check-overlooked" if spoilt else "")


@pytest.mark.parametrize(("black", "spoilt"), [("Kh8 Sc4", True), ("Kh8 Sd4", False)])
def test_a_follower_is_excused_only_where_he_could_go_to_a_defenders_square(black, spoilt):
    found = solution(f"Kg1 Pb2 | {black}", "exact-pser-zb42", "WhiteFollowMyLeader", "b2-b3 b3-b4")
    assert depends_on_last_series_move(*found) is spoilt


@pytest.mark.parametrize(("black", "spoilt"), [("Ka1 Qb4 Bb5", True), ("Ka1 Bb4 Bb5", False)])
def test_under_transmission_menace_only_a_check_by_an_annan_walk_is_overlooked(black, spoilt):
    condition = Condition.parse("AnnanChess TransmissionMenace")
    (part,) = problem(f"Kf8 Sd6 | {black}", "~1", condition).parts()
    assert MISREADINGS["menace-overlooks-annan-check"].shows_in(part, part.start) is spoilt


@pytest.mark.parametrize(("length", "spoilt"), [(3, True), (2, False)])
def test_a_check_is_excused_only_if_forgetting_meets_the_other_parries(length, spoilt):
    """After Kb6-b5 the knight must go to b6, and then something to c8, before White can take."""
    condition = Condition.parse("WhiteFollowMyLeader")
    (part,) = problem("Kf4 Qa3 Pc7 | Kb6 Rd8 Re5 Pg7", f"pser-x{length}", condition).parts()
    position, line = part.start, []
    for text in ("c7-c8=S", "Rd8*c8", "Kf4*e5"):
        line += [it for it in legal_moves(position, part.rules) if write_move(it) == text]
        position = play(position, line[-1], part.rules)
    assert holds_if_last_move_is_forgotten(part, tuple(line)) is spoilt


@pytest.mark.parametrize(("move", "spoilt"), [("Rb1-b8", True), ("Rb1-b7", False)])
def test_only_a_line_that_breaks_the_constraint_of_ending_play_is_excused(move, spoilt):
    men = "Ka1 Rb1 | Kc7"
    _, path = solution(men, "black 2hh[>1a[x]d]", "", f"Kc7-c8 {move} Kc8*{move[4:6]}")
    (part,) = problem(men, "black 2hh[>1a[x]d{!+}]").parts()
    assert turns_on_constraint_of_ending_play(part, path) is spoilt


@pytest.mark.parametrize(("move", "spoilt"), [("RoleExchange", True), ("Kd7-d8", False)])
def test_only_a_role_exchange_is_excused_for_the_last_rank(move, spoilt):
    _, path = solution("Kd7 | Kg8", "h~0.5", "RoleExchange", move)
    (part,) = problem("Kd7 | Kg8", "hc810.5", Condition.parse("RoleExchange")).parts()
    assert misreading_behind(part, path) == ("role-exchange-reaches-last-rank" if spoilt else "")


def test_a_check_by_a_man_who_can_move_is_not_excused_under_immobilio():
    found = solution("Kg8 Be2 | Ka4", "ser-+2", "Immobilio", "Be2-h5 Bh5-e8")
    assert misreading_behind(*found) == ""


@pytest.mark.parametrize(("square", "spoilt"), [("d8", True), ("a1", False)])
def test_a_reflecting_bishop_is_excused_only_on_a_circuit(square, spoilt):
    part, _ = solution(f"Ka8 RB{square} | Kh6", "h~0.5", "Woozles", "Ka8-b8")
    bug = MISREADINGS["reflecting-bishop-guards-itself"]
    assert bug.shows_in(part, part.start._replace(turn=BLACK)) is spoilt
