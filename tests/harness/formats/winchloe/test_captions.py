"""WinChloe's captions. All are made up, after the forms that magazines print."""

import unicodedata
from dataclasses import replace

import pytest

from andernach import Condition
from andernach.model.conditions import with_example
from andernach.model.pieces import KINDS
from andernach.model.registry import CONDITIONS, TRAITS
from andernach.model.registry.rebirth_options import ALIASES
from andernach_harness.comparison.compare import compare
from andernach_harness.desk.document import Document, solvable
from andernach_harness.desk.opening import paste
from andernach_harness.desk.solving import judged
from andernach_harness.formats.files import parse
from andernach_harness.formats.winchloe.writer import winchloe_lines
from andernach_harness.fuzz.stipulations import EVERY_KIND
from andernach_harness.model.terms import Terms
from andernach_harness.notations.winchloe.conditions import french_phrases
from andernach_harness.soundness.verdict import judge_entry
from andernach_harness.witnesses.choice import NamedWitness
from andernach_harness.witnesses.pasted import Pasted
from support import MAEDER, as_yaml, entry_of, fixture_entries, run, saved

MEN = "Blancs : Rf8 Fd3 Cd1\nNoirs : Ra1 Dh5 Th4 Fh6 Pa2a3g7h3\n"
CAPTION = f"{MEN}h‡2 (3+8) C+\n2.1.1...\nAndernach\n"
PLAY = "1.Dg4 Cé3 2.F×é3(B) Fd4‡\n1.Dg5 Fç4 2.T×ç4(B) Tç1‡\n"


def meaning(problem):
    options = replace(problem.options, kingless=frozenset(), white_to_play=False)
    settings = [it for _, _, it in problem.settings()]
    applied = problem.options.applied_to
    return [it._replace(stipulation=applied(it.stipulation)) for it in settings], options


def assert_reads_back(problem):
    text = "\n".join(winchloe_lines(problem))
    (entry,) = parse(text, "made-up.txt")
    assert getattr(entry, "problem", None), (text, entry)
    assert (meaning(entry.problem), entry.doubt) == (meaning(problem), ""), text


def every_phrase():
    for row in CONDITIONS.values():
        phrase = f"{row.name} {row.argument.example}"
        yield from [phrase, row.name] if row.argument.optional else [phrase]
        yield from (f"{phrase} {it.name} {it.argument.example}" for it in row.options)
    yield from (with_example(alias.meaning) for alias in ALIASES)


@pytest.mark.parametrize("phrase", list(every_phrase()))
def test_every_rule_is_written_and_read_back_also_in_yaml(phrase):
    problem = entry_of(as_yaml("Pa2 | Pg7", "h=1", phrase)).problem
    assert problem.condition == Condition.parse(phrase)
    assert_reads_back(problem)
    (french,) = french_phrases(problem.condition)
    for spelt in (french, french.lower()):
        assert entry_of(as_yaml("Pa2 | Pg7", "h=1", spelt)).problem.condition == problem.condition


def test_every_piece_trait_and_stipulation_is_read_back():
    for kind in (kind for kind in KINDS[6:] if not kind.is_royal):
        text = as_yaml(f"Ka1 {kind.letter}d4 | Kh6", "h#1", "", twins={"b": "Move d4 d5"})
        assert_reads_back(entry_of(text).problem)
    for trait in TRAITS:
        assert_reads_back(
            entry_of(f"begin pieces white Pa2 {trait} Gd4 black Kh6 stip h#1").problem
        )
    for stipulation in (*EVERY_KIND, "2->ser-h#3", "pser-h=4", "phser-#3", "exact-ser-s#3"):
        (item,) = parse(as_yaml("Ka1 | Kh8", stipulation, ""), "made-up.yaml")
        if "a=>b" not in stipulation and item.problem and not item.problem.stipulation.structure:
            assert_reads_back(item.problem)


def test_every_fixture_is_read_back():
    problems = [it.problem for it in fixture_entries()]
    for problem in problems:
        spelt_out = problem and any(it.stipulation.structure for _, _, it in problem.settings())
        if problem and not (problem.position_a or problem.defined_kinds) and not spelt_out:
            assert_reads_back(problem)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("sd#10", "ser-#10"),
        ("sh‡12", "ser-h#12"),
        ("ss#7", "ser-s#7"),
        ("sr#4", "ser-r#4"),
        ("sd=5", "ser-=5"),
        ("p.sh=17", "pser-h=17"),
        ("sh-auto=26", "ser-h!=26"),
        ("½r#2", "semi-r#2"),
        ("hs[f7]3", "hszf73"),
        ("h‡2,5", "h#2.5"),
        ("Partie justificative en 7,5 coups", "dia7.5"),
    ],
)
def test_stipulations_in_a_caption_and_in_yaml(written, meant):
    for text in (f"Blancs : Ra1\nNoirs : Rh8\n{written} (1+1)", as_yaml("Ka1 | Kh8", written, "")):
        assert str(entry_of(text).problem.stipulation) == meant


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Circé échange", "PWC"),
        ("Circé maléfique", "Circe Mirror"),
        ("Circé Martien", "MarsCirce"),
        ("Maximum Blanc", "WhiteMaximummer"),
        ("Köko, Grille", "KoeKo GridChess"),
        ("Anticircé équipollent type Cheylan", "AntiCirce Equipollents Cheylan"),
        ("Rois transmutés", "TransmutedKings"),
        ("Madrasi Rex Inclusiv", "Madrasi RexInclusive"),
        ("Échecs Monochromatiques", "MonochromChess"),
        ("Transmuted Kings", "TransmutedKings"),
    ],
)
def test_conditions_in_a_caption_and_in_yaml(written, meant):
    for text in (f"Blancs : Pa2\nh‡2\n{written}", as_yaml("Pa2", "h#2", written)):
        assert entry_of(text).problem.condition == Condition.parse(meant)


@pytest.mark.parametrize(
    "text",
    [
        CAPTION + PLAY,
        CAPTION.replace(" Fh6", "\nFh6").replace("h‡2", "Neutres :\nh‡2") + PLAY,
        f"Un Auteur\nUne Revue 2001\n\n{CAPTION}\nSolution :\n{PLAY}",
        unicodedata.normalize("NFD", CAPTION + PLAY).replace(" :", "\xa0:"),
        "White : Kf8 Bd3 Sd1\nBlack : Ka1 Qh5 Rh4 Bh6 Pa2a3g7h3\n\nh#2 (3+8) C+\n2 solutions\n"
        f"Andernach chess\n{PLAY}",
        f"W. : Kf8 Bd3 Sd1  B. : Ka1 Qh5 Rh4 Bh6 Pa2, a3, g7, h3\nh‡2 2.1.1.1. Andernach\n{PLAY}",
    ],
)
def test_the_play_below_a_caption_is_judged(text):
    assert meaning(entry_of(text).problem)[0] == meaning(entry_of(MAEDER).problem)[0]
    assert judge_entry(entry_of(text), Terms()).verdict == "sound"
    assert judge_entry(entry_of(text.replace("Dg4", "Dg6")), Terms()).verdict == "illegal"


@pytest.mark.parametrize(
    ("twins", "meant"),
    [
        ("b) Rf8->é7", ["Move f8 e7"]),
        ("b) Fd3↔Th4 c) -Ph3", ["Exchange d3 h4", "Remove h3"]),
        ("b) wSd1↔bPh3", ["Exchange d1 h3"]),
        ("b) miroir vertical\n+c) +Sd5 noire", ["Mirror a1<-->h1", "Continued Add black Gd5"]),
        ("a) Orthodoxe\nb) Circé échange", ["Condition Circe PWC"]),
        ("b) sh‡3", ["Stipulation ser-h#3"]),
        ("a)\n1.Dg4\nb) Rf8->e7\n1.Dg4", ["Move f8 e7"]),
    ],
)
def test_twins(twins, meant):
    assert list(map(str, entry_of(f"{MEN}h‡2\n{twins}").problem.twins)) == meant


def test_an_orthodox_twin_drops_the_conditions():
    problem = entry_of(f"{CAPTION}b) Orthodoxe").problem
    assert [str(it.setting.condition.keywords) for it in problem.parts()] == [
        "['AndernachChess']",
        "[]",
    ]


def test_the_letters_are_winchloes():
    entry = entry_of("Blancs : Ra1 Vb2 FSc3 LOd2 Nh1 TLh2\nNoirs : Rf8\nh‡2\nTL = Tour-Locuste")
    kinds = {man.kind.name for man in entry.problem.board if man}
    assert kinds == {"king", "vao", "bishop-hopper", "locust", "nightrider", "rook-locust"}
    assert not entry.warnings


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CAPTION.replace("3+8", "3+9"), 3, "counts 3+9 men, and lists 3+8"),
        (CAPTION.replace("Cd1", "Cd9"), 1, 'cannot read the piece "Cd9"'),
        (CAPTION.replace("Cd1", "TLd1"), 1, '"TL = Tour-Lion" or "TL = Tour-Locuste"'),
        (CAPTION.replace("Cd1", "QZd1"), 1, 'unknown piece "QZ"'),
        (CAPTION.replace("Dh5", "Dd1"), 2, "two pieces stand on d1"),
        (CAPTION.replace("Andernach", "Andernacht"), 5, "Andernacht"),
        (CAPTION.replace("h‡2", "h‡x"), 3, "unknown stipulation"),
        (MEN, 1, "no stipulation"),
        (f"{CAPTION}c) Rf8->e7", 6, 'expected the twin "b)"'),
        (f"{CAPTION}b) Tf8->e7", 6, "there is no rook on f8"),
        (f"{CAPTION}b) +Pa4", 6, "has no colour"),
        (CAPTION.replace("Rf8", "rf8"), 1, 'cannot read the piece "rf8"'),
        (f"{CAPTION}b) Circé", 6, "may add a condition or replace"),
        (f"{CAPTION}b) rotation 90°", 6, "which way"),
    ],
)
def test_bad_input_names_its_line_and_cause(text, line, cause):
    broken, good = parse(f"{text}\n---\n{CAPTION}", "made-up.txt")
    assert broken.place.line == line and cause in broken.cause and good.problem


def test_a_caption_pasted_on_the_desk_is_judged_with_its_play():
    def pasted(text):
        events = []
        paste(text, Document(), Terms(), events.append)
        return Document(**events[0]["problem"])

    assert judged(solvable(pasted(CAPTION + PLAY)), Terms()).verdict == "sound"
    assert "Cheylan" in pasted(TYPE_MATTERS).doubt
    assert not pasted(TYPE_MATTERS.replace("Ca1", "Ca2")).doubt


def test_several_problems_each_with_its_title():
    first, second = parse(f"Un\n{CAPTION}{PLAY}\nDeux\n{CAPTION}", "made-up.txt")
    assert (first.metadata.caption, first.metadata.solution) == (["Un"], PLAY.strip())
    assert (second.metadata.caption, second.metadata.solution) == (["Deux"], "")


def test_a_condition_below_the_play_is_not_passed_over(tmp_path):
    assert run("check", saved(tmp_path, f"{CAPTION}{PLAY}Madrasi")).row["verdict"] == "untested"


# The rook can take on his home square a1 under Calvet, but not under Cheylan.
TYPE_MATTERS = "Blancs : Rh3 Ta4\nNoirs : Rh6 Ca1\nx1\nAnticircé\n"


def test_a_bare_anti_circe_is_undecided_only_where_its_type_matters(tmp_path):
    for text in (TYPE_MATTERS, as_yaml("Kh3 Ra4 | Kh6 Sa1", "x1", "Anticircé")):
        row = run("check", saved(tmp_path, text)).row
        assert row["verdict"] == "untested" and "Cheylan" in row["reason"]
        assert run("solve", saved(tmp_path, text)).status == 3
    for text in (TYPE_MATTERS.replace("Ca1", "Ca2"), TYPE_MATTERS.replace("cé", "cé Calvet")):
        assert run("check", saved(tmp_path, text)).row["verdict"] == "sound"
    popeyes = entry_of(as_yaml("Kh3 Ra4 | Kh6 Sa1", "x1", "AntiCirce"))
    assert not popeyes.doubt and "Anticircé Calvet" in winchloe_lines(popeyes.problem)


def verified(problem, transcript):
    witness = NamedWitness("winchloe", "winchloe", Pasted("winchloe", transcript))
    return compare(entry_of(problem), [witness], Terms())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Rf8", "Ré8"),
        ("Pa2a3g7h3\nh‡2 (3+8)", "Pa2a3g7\nh‡2"),
        ("Fd3", "Vd3"),
        ("3+8", "3+7"),
        ("h‡2", "h‡3"),
        ("Andernach\n", ""),
        ("Andernach", "Anti-Andernach"),
        ("Andernach", "Andernach Rex Inclusiv"),
        ("Andernach", "Andernach\nCircé"),
        ("Andernach", "Andernach\nFantaisie"),
        ("Andernach", "Andernach\nDuplex"),
        ("Andernach", "Andernach\nb) Rf8->e7"),
    ],
)
def test_a_transcript_of_another_problem_never_agrees(old, new):
    assert verified(MAEDER, CAPTION + PLAY).verdict == "agree"
    assert verified(MAEDER, CAPTION.replace(old, new) + PLAY).verdict == "undecided"


def test_a_transcripts_bare_anti_circe():
    problem = as_yaml("Kh3 Ra4 | Kh6 Sa1", "x1", "AntiCirce")
    assert "Cheylan" in verified(problem, f"{TYPE_MATTERS}1.T×a1(Ta1)!").reason
    problem = as_yaml("Kh3 Ra4 | Kh6 Sa3", "x1", "AntiCirce Cheylan")
    transcript = f"{TYPE_MATTERS.replace('Ca1', 'Ca3')}1.T×a3(Ta1)!"
    assert verified(problem, transcript).verdict == "agree"
