"""Each rule on a made-up position, with its answer in plain sight. White is to move."""

import pytest

from andernach import POPEYE, STANDARD, Condition
from andernach.model.errors import Unsupported
from andernach.model.pieces import Language
from andernach.notation.long import read_move, write_move
from andernach.notation.replay import why_illegal
from andernach.referee import rules
from support import lines, problem


def part_of(men, condition, readings=STANDARD):
    return problem(men, "#1", Condition.parse(condition)).parts(readings)[0]


def legal(men, condition, readings=STANDARD):
    part = part_of(men, condition, readings)
    moves = rules.legal_moves(part.start, part.rules)
    return {write_move(move) + ("+" if move.checks else "") for move in moves}


@pytest.mark.parametrize(
    ("men", "condition", "move"),
    [
        ("Ka1 Sd4 | Kh6 Bb3", "Circe", "Sd4*b3[+bBc8]"),
        ("Ka1 Sd4 | Kh6 Bb3 Sc8", "Circe", "Sd4*b3"),
        ("Ka1 Sd4 | Kh6 Gb3", "Circe", "Sd4*b3[+bGb1]"),
        ("Ka1 Sd4 | Kh6 Bb3", "MirrorCirce", "Sd4*b3[+bBf1]"),
        ("Ka3 Rh1 | Kb6 Ph2", "PWC", "Rh1*h2[+bPh1=Q]"),
        ("Ka1 Sd4 | Kh6 Bb3", "CirceTurncoats", "Sd4*b3[+bBc8=w]"),
        ("Ka1 Sd4 | Kh6 Bb3", "AntiCirce", "Sd4*b3[wSb3->b1]"),
        ("Ka1 Sd2 | Kh6 Bb1", "AntiCirce", "Sd2*b1[wSb1->b1]"),
        ("Ka1 Qa2 | Kh7 Bb3", "MarsCirce", "Qa2-d1*b3"),
        ("Kd4 Rd2 | Kh8", "AntiMarsCirce", "[wKd4->e1][wRd2->a1]0-0-0"),
        ("Ka1 Ra5 | Kh8", "AntiMarsCirce", "[wKa1->e1][wRa5->a1]0-0-0"),
        ("Ka1 | Kh6 | Sd4", "EinsteinChess", "nSd4-e2=P"),
        ("Ka1 Sd4 | Kh6 Bb3", "Take&MakeChess", "Sd4*b3-g8+"),
        ("Ka1 Sd4 | Kh6 Rf5", "Make&TakeChess", "Sd4*f5+"),
        ("Ka1 Sd4 Rd3 | Kh6", "AnnanChess", "Sd4-h4"),
        ("Ka1 | Kh6 Ra8", "TransmutedKings", "Ka1-g1"),
        ("Ka1 Sd4 | Kh6", "Sentinelles", "Sd4-e2[+wPd4]"),
        ("Ka1 Sd4 | Kh6 Bb3", "EinsteinChess", "Sd4*b3=B"),
        ("Ka1 Sd4 | Kh6", "ChameleonChess", "Sd4-e2=B"),
        ("Ka1 Sd4 | Kh6 Bb3", "KobulKings", "Sd4*b3[h6=rB]"),
        ("Ka1 Sd4 | Kh6", "RelegationChess", "Sd4-e2=P"),
        ("Ka1 Sd4 | Kh6", "Volage", "Sd4-e2=b"),
        ("Ka1 Sd4 | Kh6 Bb5", "DoubleTibet", "Sd4*b5=b"),
        ("Ka1 Sd4 | Kh6", "MagicSquares e2", "Sd4-e2=b"),
        ("Ka1 Sd4 | Kh6 Pe7", "Masand", "Sd4-f5[e7=w]+"),
        ("Ka1 Kamikaze Sd4 | Kh6 Bb3", "", "kSd4*b3[-wkSb3]"),
        ("Ka1 HalfNeutral Sd4 | Kh6", "", "hnSd4-e2=nh"),
        ("Ka1 HurdleColourChanging Gd4 | Kh6 Pd6", "", "hccGd4-d7[d6=w]"),
        ("Ka1 Ld4 | Kh6 Pd6", "", "Ld4*d6-d7"),
        ("Royal Ra1 | Kh6", "", "rRa1-a8"),
        # The order of effects
        ("Ka1 Sd4 | Kh6 Bb5", "AndernachChess Circe", "Sd4*b5=b[+bBc8]"),
        ("Ka1 Sd4 | Kh6 Bb5", "AndernachChess AntiCirce", "Sd4*b5[wSb5->b1=b]"),
        ("Ka1 Sd4 | Kh6 Bb5", "AndernachChess ChameleonChess", "Sd4*b5=B=b"),
        ("Ka1 Sd4 | Kh6 Bb5", "AndernachChess Sentinelles", "Sd4*b5=b[+wPd4]"),
        ("Ka1 Sd4 | Kh6 Bb5", "AndernachChess MagicSquares b5", "Sd4*b5=b=w"),
        ("Ka1 Sd4 | Kh6 Bb5", "AndernachChess KobulKings", "Sd4*b5[h6=rB=b]"),
        ("Royal Sd4 | Kh6 Bb5", "AndernachChess", "rSd4*b5"),
    ],
)
def test_the_move_is_legal(men, condition, move):
    assert move in legal(men, condition)


@pytest.mark.parametrize(
    ("men", "condition", "move", "reason"),
    [
        ("Kb1 Ra2 | Kh6 Ra5", "Madrasi", "Ra2-b2", "the rook is paralysed by the rook on a5"),
        ("Kb1 Ra2 | Kh6 Bd5", "EiffelChess", "Ra2-b2", "paralysed by the bishop on d5"),
        ("Kb1 Rc2 | Kh6 Ra5", "Isardam", "Rc2-a2", "afterwards, on a2, the rook is paralysed"),
        ("Kb1 Ra2 | Kh6 Paralysing Bd5", "", "Ra2-b2", "paralysed by the bishop on d5"),
        ("Ka1 Sd4 | Kh6 Bb3", "Patrouille", "Sd4*b3", "only a guarded man may capture"),
        ("Kc3 Sd4 | Kh6 Bb3", "Lortap", "Sd4*b3", "a guarded man may not capture"),
        ("Kb1 Sd4 | Kh6 Bb3", "AntiCirce", "Sd4*b3", "b1 is occupied"),
        ("Ka1 Sd2 | Kh6 Bb1", "AntiCirce Cheylan", "Sd2*b1", "b1 is occupied"),
        ("Ka1 Sd4 | Kc8 Bb3", "ImmunChess", "Sd4*b3", "immune, for c8 is occupied"),
        ("Ka1 Sd4 | Kh6", "KoeKo", "Sd4-e2", "no man stands beside e2"),
        ("Ka1 | Kh6", "GridChess", "Ka1-b2", "no line of the grid"),
        ("Ka1 | Kh6", "MonochromChess", "Ka1-a2", "changes the colour of square"),
        ("Ka1 Sd4 | Kh6", "ChecklessChess", "Sd4-f5", "checks without mating"),
        ("Ka1 Sd4 | Kh6 Bb3", "NoCapture", "Sd4*b3", "White may not capture"),
        ("Ka1 Rd4 | Kh6", "Hole d6", "Rd4-d8", "cannot go to d8"),
        ("Ka1 Sd4 | Kh6", "WhiteMaximummer", "Ka1-a2", "one of his longest moves"),
        ("Ka1 Sd4 | Kh6 Bb3", "WhiteMustCapture", "Sd4-e2", "White must capture"),
        ("Kamikaze Ka1 | Kh6 Sb1", "", "kKa1*b1[-wkKb1]", "the king would leave the board"),
    ],
)
def test_the_rule_gives_its_own_reason(men, condition, move, reason):
    part = part_of(men, condition)
    claimed = read_move(move, part.start.turn, False, Language.ENGLISH)
    assert reason in why_illegal(part.start, claimed, part.rules)


def test_a_king_who_would_be_reborn_is_not_in_check():
    assert "Rb2-h2" in legal("Ka1 Rb2 | Kh6", "Circe RexInclusive")
    assert "Rb2-h2+" in legal("Ka1 Rb2 | Kh6 Se8", "Circe RexInclusive")


@pytest.mark.parametrize("letters", ["MA", "MO"])
def test_a_move_in_two_steps_is_longer_than_a_knights_and_shorter_than_an_alfils(letters):
    men = f"Kh1 {letters}a1 Sh8"
    assert legal(f"{men} | Kd5", "WhiteMaximummer") == {f"{letters}a1-b3", f"{letters}a1-c2"}
    assert legal(f"{men} ALa8 | Kd5", "WhiteMaximummer") == {"ALa8-c6"}


def test_a_man_is_refused_who_is_both_a_kamikaze_and_half_neutral():
    assert "kRa1-a2" in legal("Kh1 Kamikaze Ra1 HalfNeutral Sh8 | Kd5", "")
    with pytest.raises(Unsupported, match="half-neutral"):
        part_of("Kh1 Kamikaze HalfNeutral Ra1 | Kd5", "")


def test_a_dragon_takes_en_passant():
    part = problem("Ka1 DRe5 | Kh8 Pd5", "#1", Condition.ORTHODOX, double_step=35).parts()[0]
    assert "DRe5*d6 ep." in map(write_move, rules.legal_moves(part.start, part.rules))


def test_only_popeye_castles_from_afar_under_mars_circe():
    assert legal("Kd4 Rh1 | Kb8", "MarsCirce", POPEYE) - legal("Kd4 Rh1 | Kb8", "MarsCirce") == {
        "[wKd4->e1]0-0"
    }


def test_only_popeye_lets_a_first_rank_pawn_check_under_equipollents():
    men, condition = "Kh6 | Ka1 Pg8", "EquipollentsCirce"
    assert legal(men, condition) - legal(men, condition, POPEYE) == {"Kh6-h7"}


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("pawn", "mates"), [("Pg3", True), ("", False)])
def test_a_side_whose_men_are_all_paralysed_or_blocked_is_not_mated(pawn, mates, exhaustive):
    found = lines(
        problem(f"Kc7 Qa3 Paralysing Bh1 Pf2 | Kg2 {pawn}", "#1", Condition.parse("ImmunChess")),
        exhaustive=exhaustive,
    )
    assert ("1.Qa3-a8+" in found) is mates


@pytest.mark.parametrize("condition", ["Masand Circe RexInclusive", "Masand Circe Assassin"])
def test_an_effect_of_check_is_refused_where_check_depends_on_effects(condition):
    with pytest.raises(Unsupported, match="Masand"):
        part_of("Ka1 Sd4 | Kh6", condition)


def test_a_kamikaze_is_refused_where_circe_says_nothing_of_him():
    with pytest.raises(Unsupported, match="Kamikaze"):
        part_of("Ka1 Kamikaze Sd4 | Kh6", "Circe Super")
