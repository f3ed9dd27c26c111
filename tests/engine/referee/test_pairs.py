"""Two rules together, on made-up positions, in the kernel and in the referee."""

import pytest

from andernach import Condition, solve
from andernach.model.conditions import TraitRule, check_combination
from andernach.model.errors import Unsupported
from andernach.model.registry import CONDITIONS, TRAITS
from andernach.model.registry.unsettled import CONTRADICTED, NUMBERED, REFUSED_BY_POPEYE
from andernach.model.rule_row import Men
from andernach.notation.long import write_move
from andernach.referee.rules import legal_moves, play
from support import as_yaml, entry_of, first_moves, problem

# White's moves that begin so, and nothing else.
PAIRS = [
    ("Madrasi Patrouille", "Kh1 Sd4 Rd1 | Kh8 Pe6", "Sd4*", "Sd4*e6"),
    ("Madrasi Patrouille", "Kh1 Sd4 Rd1 | Kh8 Pe6 Ra1", "Sd4*", ""),  # the guard is paralysed
    ("Madrasi Lortap", "Kh1 Sd4 Rd1 | Kh8 Pe6 Ra1", "Sd4*", "Sd4*e6"),
    ("Madrasi Patrouille", "Kh1 Rd4 | Kh8 Rd8", "Rd4", ""),  # an unguarded rook paralyses
    ("EinsteinChess Sentinelles", "Kh1 Sa8 | Kh6", "Sa8-b", "Sa8-b6=P"),
    ("EinsteinChess ChameleonChess", "Kh1 Sa8 | Kh6", "Sa8-b", "Sa8-b6=B=S"),
    ("EinsteinChess RelegationChess", "Kh1 Rd7 | Kh6 Bd2", "Rd7*", "Rd7*d2=P=S"),
    ("Isardam TransmutedKings", "Kd4 | Kh8 Sb3", "Kd4-e", "Kd4-e2 Kd4-e6"),
    # Taking the king would paralyse the knight, so there is no check.
    ("Isardam TransmutedKings", "Kd4 Sf3 | Kh8 Sb3", "Kd4-e", "Kd4-e3 Kd4-e4 Kd4-e5"),
    ("Madrasi TransmutedKings", "Kd4 Sa1 | Kh8 Sb3", "Kd4-e", "Kd4-e3 Kd4-e4 Kd4-e5"),
    ("Madrasi AnnanChess", "Kh1 Rd4 | Kh8 Sd7 Rd8", "Rd4-e", ""),  # the knight moves as a rook
    ("Madrasi AnnanChess", "Kh1 Rd4 | Kh8 Rd7 Sd8", "Rd4-e", "Rd4-e4"),
    ("MessignyChess BackToBack", "Kf6 Be6 | Kc8 Ba1 Pe5 Ph7", "Be6<", "Be6<->Pe5 Be6<->Ph7"),
    ("MessignyChess TransmutedKings", "Kb4 | Kh8 Sa6 Sh5", "Kb4<", "Kb4<->Sh5"),
    ("MessignyChess ReflectiveKings", "Kb4 | Kh8 Sa6 Sh5", "Kb4<", "Kb4<->Sh5 Kb4<->Kh8"),
    ("MessignyChess WhiteSuperTransmutingKing", "Kb4 | Kh8 Sa6", "Kb4<", "Kb4<->Sa6=S"),
    # The victim's move obeys the other rule.
    (
        "Circe Take&Make BlackEdgemover",
        "Kb1 Rd4 | Kg7 Rd5",
        "Rd4*",
        "Rd4*d5[+bRa5] Rd4*d5[+bRh5] Rd4*d5[+bRd8]",
    ),
    (
        "Circe Take&Make BGL 9 1",
        "Kb1 Rc4 | Kg7 Rh4",
        "Rc4*",
        "Rc4*h4[+bRh5] Rc4*h4[+bRh3] Rc4*h4[+bRg4]",
    ),
    ("Circe Take&Make AnnanChess", "Kb1 Rd4 | Kg7 Rd5 Pd6", "Rd4*", "Rd4*d5[+bRd4]"),
    ("Circe Take&Make Madrasi", "Kb1 Rd4 Sb4 | Kg7 Sd5", "Rd4*", ""),
    ("Circe Take&Make KoeKo", "Ka1 Rh5 | Kc6 Pd5", "Rh5*", "Rh5*d5[+bPd4]"),
    # The longest move is a capture that the other rule forbids.
    ("WhiteMaximummer Exact ImmunChess", "Ka1 Rd1 Ph1 | Kh6 Bd8 Sf8", "", ""),
    ("WhiteMaximummer Exact GenevaChess", "Ka1 Rd1 Ph1 | Kh6 Bd8", "", ""),
    ("MarsCirce Take&MakeChess", "Ka2 Bf3 | Ka8 Bg2", "Bf3-f1*g2-f", "Bf3-f1*g2-f1 Bf3-f1*g2-f3"),
    ("Take&MakeChess NormalPawn", "Kh4 Pf2 | Kd8 Rg3", "f2*g3-g1", "f2*g3-g1"),
    ("Take&MakeChess", "Kh4 Pf2 | Kd8 Rg3", "f2*g3-g1", ""),
    ("Wormholes e1b5", "Kc4 Pe1 Pa1 | Kf8 Sf2", ("e", "a"), "e1-e2 e1*f2"),
    (
        "Wormholes g7g6a2 ChameleonChess",
        "Kc3 Rg7 | Kc8",
        "Rg7-g6",
        "Rg7-g6=Q[wQg6->a2] Rg7-g6=Q[wQg6->g7]",
    ),
]


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize(("words", "men", "start", "moves"), PAIRS)
def test_the_moves_under_a_pair(words, men, start, moves, exhaustive):
    assert first_moves(words, men, start, exhaustive) == set(moves.split())


@pytest.mark.parametrize("exhaustive", [False, True])
@pytest.mark.parametrize("words", ["EinsteinChess", "Football B"])
def test_a_kamikaze_who_changes_his_kind_stays_one(words, exhaustive):
    text = as_yaml("Kh1 | Kb8 Pb1", "ser-x2", words).replace("Kh1", "Kh1, Kamikaze Rd2")
    solved = str(solve(entry_of(text).problem, exhaustive=exhaustive))
    assert "1.kRd2-a2=B 2.kBa2*b1[-wkBb1]" in " ".join(solved.split())


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_double_step_in_the_diagram_is_the_last_move_to_copy(exhaustive):
    condition = Condition.parse("WhiteSynchronMover")
    asked = problem("Ka1 Rb7 Ph5 | Kh8 Pg5", "~1", condition, double_step=38)
    (line,) = solve(asked, exhaustive=exhaustive).parts[0].solutions()
    assert write_move(line[0]) == "Rb7-b5"


def lines_of(men, stipulation, words, exhaustive):
    solved = solve(problem(men, stipulation, Condition.parse(words)), exhaustive=exhaustive)
    return {" ".join(map(write_move, line)) for line in solved.parts[0].solutions()}


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_banned_exchange_is_no_rival(exhaustive):
    lines = lines_of("Kd7 | Kg8", "h~1", "MessignyChess WhiteMinimummer Exact", exhaustive)
    assert "Kg8<->Kd7 Kg8-h8" in lines


@pytest.mark.parametrize("exhaustive", [False, True])
def test_a_neutral_supertransmuting_king_is_written_with_his_new_kind_alone(exhaustive):
    lines = lines_of("Sg3 | Ph7 | Kh1", "h~1", "BlackSuperTransmutingKing", exhaustive)
    assert "nKh1*g3=S nSg3-h1" in lines


@pytest.mark.parametrize("exhaustive", [False, True])
def test_under_pad_chess_a_capture_that_a_man_made_as_king_does_not_count(exhaustive):
    words = "WhiteSuperTransmutingKing PADChess"
    assert "Kg8*g7=R Rg7*g5" in lines_of("Kg8 | Kg3 Rg7 Sg5", "ser-+2", words, exhaustive)


def test_a_threat_pursues_the_key():
    text = as_yaml("Kh7 Ra1 Rg7 Sd8 Sf6 | Kh4 Re6", "semi-r#2", "ChameleonPursuit Bicolores")
    asked = entry_of(text.replace('Bicolores"', 'Bicolores", "Variation"')).problem
    assert "2.Sf6-h7=b" in str(solve(asked))
    (part,) = asked.parts()
    key = next(it for it in legal_moves(part.start, part.rules) if write_move(it) == "Kh7-h8")
    idle = play(part.start, key, part.rules).passed()
    assert any(write_move(it).startswith("Sf6-h7=b") for it in legal_moves(idle, part.rules))


def test_the_unsettled_pairs_name_rows():
    labels = {*CONDITIONS, *(TraitRule(name).label for name in TRAITS)}
    keys = {*labels, *map(NUMBERED.format, CONDITIONS)}
    keys |= {f"{name} {it.name}" for name, row in CONDITIONS.items() for it in row.options}
    for pair in REFUSED_BY_POPEYE | CONTRADICTED:
        assert len(pair) == 2 and pair <= {*keys, *Men}


def test_a_pair_may_be_refused_only_with_a_number(monkeypatch):
    pair = frozenset(("SAT with a number", "Sentinelles"))
    monkeypatch.setattr("andernach.model.registry.unsettled.CONTRADICTED", {pair})
    check_combination(Condition.parse("SAT Sentinelles").played())
    with pytest.raises(Unsupported, match="Sentinelles"):
        check_combination(Condition.parse("SAT 2 Sentinelles").played())


@pytest.mark.parametrize("other", ["SAT", "StrictSAT"])
def test_back_home_is_refused_where_a_duty_depends_on_flights(other):
    with pytest.raises(Unsupported, match="BackHome"):
        check_combination(Condition.parse(f"BackHome {other}").played())


@pytest.mark.parametrize(
    ("words", "may_be_lost"), [("AprilChess R", False), ("Circe Super April R", True)]
)
def test_in_april_chess_a_listed_man_must_be_reborn(words, may_be_lost):
    solved = solve(problem("Kg3 Be7 | Ka5 Rf6", "x1", Condition.parse(words)))
    moves = {write_move(line[0]) for line in solved.parts[0].solutions()}
    assert "Be7*f6[+bRh1]" in moves and ("Be7*f6" in moves) == may_be_lost


@pytest.mark.parametrize(
    ("men", "words"),
    [("Kf6 Nf4 | Kh2 Nd8", "SnekChess"), ("Ke2 | Ka1 Pd3", "AndernachChess MagicSquares c2 Type2")],
)
def test_what_popeye_plays_beyond_the_definitions_is_refused(men, words):
    with pytest.raises(Unsupported):
        problem(men, "x1", Condition.parse(words)).parts()
