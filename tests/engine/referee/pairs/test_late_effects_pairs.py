"""A rule that looks at a move after another has acted, on made-up positions."""

import pytest

from andernach import Condition, solve
from andernach.model.errors import Unsupported
from andernach.problems.problem import Duplex
from support import first_moves, problem

both_searches = pytest.mark.parametrize("exhaustive", [False, True])


@both_searches
def test_a_king_who_changes_kind_by_a_capture_may_capture_again(exhaustive):
    posed = problem(
        "Kh4 Ra2 Ba7 Be5 | Ka1", "ser-hzd42", Condition.parse("FrankfurtChess PADChess")
    )
    assert "2.rRa2*a7=rB Be5-d4 +" in str(solve(posed, exhaustive=exhaustive))


@both_searches
def test_a_second_capturer_is_gone_before_a_magic_man_sees_him(exhaustive):
    men = "Ka6 Se2 Pd2 Pd4 Bd6 | Kd8 Re4 Magic Rd1"
    posed = problem(men, "ser-hzd42", Condition.parse("PADChess"))
    assert "2.Rd4*d2[-bRd2][d6=b]" in str(solve(posed, exhaustive=exhaustive))


@both_searches
@pytest.mark.parametrize("words", ["KoeKo", "ImmunChess", "GenevaChess", "PADChess"])
def test_a_pawn_who_may_not_promote_gives_no_check_that_is_played_out(words, exhaustive):
    posed = problem("Kh1 Pb6 Pc6 | Kb8 Pa7", "h~0.5", Condition.parse(f"{words} NoWhitePromotion"))
    text = str(solve(posed, exhaustive=exhaustive))
    assert "c6-c7" in text and "c6-c7 +" not in text


@both_searches
def test_a_half_neutral_changes_colour_beyond_the_wormhole(exhaustive):
    found = first_moves("Wormholes b4f2", "Kh1 HalfNeutral Rb5 | Kh8", "hnRb5-b4", exhaustive)
    assert found == {"hnRb5-b4[whnRb4->f2=nh]"}


@both_searches
def test_only_the_attacked_supertransmuting_king_has_a_mate_that_counts(exhaustive):
    condition = Condition.parse("WhiteSuperTransmutingKing ExclusiveChess")
    posed = problem("Kf4 Sf7 Pf6 Pg6 Pg7 | Kg8 Qh6", "#1", condition)
    assert "Kf4-b8=Q" in str(solve(posed, exhaustive=exhaustive))


@both_searches
def test_an_exchange_of_kings_averts_stalemate_beside_a_role_exchange(exhaustive):
    condition, half = Condition.parse("MessignyChess RoleExchange"), Duplex.OTHER_HALF
    posed = problem("Ka8 | Ke8 Rh8 Bf4", "h=0.5", condition, duplex=half)
    assert not solve(posed, exhaustive=exhaustive).count


@both_searches
def test_a_piece_of_a_family_mates_by_the_kind_that_he_becomes(exhaustive):
    condition = Condition.parse("LineChameleonChess CavalierMajeur")
    posed = problem("Kd8 Nc8 Pc6 Pc7 | Ka8", "h#0.5", condition)
    assert "Nc8-a4=R #" in str(solve(posed, exhaustive=exhaustive))


def test_snek_is_refused_where_a_pawn_may_become_a_piece_without_a_rank():
    with pytest.raises(Unsupported, match="together with the"):
        solve(problem("Ka1 Pb7 Sa2 | Kh7 Rh8", "h#1", Condition.parse("SnekChess ChineseChess")))
