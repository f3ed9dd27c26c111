"""Drawn from the registry, so that a new row is tested with no change here."""

import re

import pytest

from andernach import Condition
from andernach.model.conditions import with_example
from andernach.model.pieces import KINDS, Language, Trait, kind_lettered
from andernach.model.registry import CONDITIONS, TRAITS
from andernach.model.registry.rebirth_options import ALIASES
from andernach.model.rule_row import Takes
from andernach_harness.formats.files import parse
from andernach_harness.formats.olive.writer import write_olive
from andernach_harness.formats.popeye.writer import input_file
from andernach_harness.formats.solver_exports import jacobi_lines
from andernach_harness.formats.winchloe.writer import winchloe_lines
from andernach_harness.model.entry import Wording
from andernach_harness.notations.popeye.words import Topic, foreign_words, spellings
from support import as_yaml, entry_of

# The pawns take flights from the white king, which under some rules would be checks.
FRAMES = (
    "BeginProblem Stip h=1 Pieces white Ka1 Pa2 Pb2 black Kh8 Pg7 white {} Condition {}",
    "AnfangProblem Ford h=1 Steine weiss Ka1 Ba2 Bb2 schwarz Kh8 Bg7 weiss {} Bedingung {}",
    "DebutProbleme Enonce h=1 Pieces blanc Ra1 Pa2 Pb2 noir Rh8 Pg7 blanc {} Condition {}",
)
MEN = ("Ka1 Pa2 Pb2 | Kh8 Pg7", "Ka1 Ba2 Bb2 Tc1 | Kh8 Bg7", "Ra1 Pa2 Pb2 Tc1 | Rh8 Pg7")


def phrases(language):
    """Every rule alone and with each of its options, and every traditional name."""

    def written(it):
        values = it.argument.example.split()
        if it.argument.takes is Takes.KINDS:
            values = [kind_lettered(letter).letters[language] for letter in values]
        return " ".join([it.names[language], *values])

    for row in CONDITIONS.values():
        yield from (written(row), *(f"{written(row)} {written(it)}" for it in row.options))
    for alias in ALIASES:
        values = with_example(alias.meaning).removeprefix(alias.meaning).split()
        yield " ".join(
            [alias.names[language], *(kind_lettered(it).letters[language] for it in values)]
        )


@pytest.mark.parametrize("language", Language)
def test_every_condition_is_read_in_every_language(language):
    for written, english in zip(phrases(language), phrases(Language.ENGLISH), strict=True):
        # Where languages spell a keyword alike, the diagram tells that of the letters after it.
        is_alike = written != english and written.split()[0] == english.split()[0]
        men = MEN[language if is_alike else Language.ENGLISH]
        for text in (FRAMES[language].format("", written), as_yaml(men, "h=1", written)):
            if english == "AntiKings":  # a king who is not attacked would be in check
                text = re.sub('"?[KR]a1(",)? ', "", text)
            assert entry_of(text).problem.condition == Condition.parse(english), text


@pytest.mark.parametrize(
    ("language", "written", "english"),
    [
        (Language.GERMAN, "Immobilio D S", "Immobilio Q S"),
        (Language.FRENCH, "Immobilio D S", "Immobilio Q G"),
        (Language.FRENCH, "VaultingKings C S", "VaultingKings S G"),
        (Language.FRENCH, "Immobilio Q S", "Immobilio Q S"),
        (Language.GERMAN, "Circe April L", "Circe April B"),
        (Language.ENGLISH, "Immobilio D T", "Immobilio Q R"),
        (Language.ENGLISH, "Immobilio S", "Immobilio S"),
    ],
)
def test_pieces_after_a_keyword_of_several_languages(language, written, english):
    twins = {"b": f"Condition {written}", "c": "+NoCapture"}
    parts = entry_of(as_yaml(MEN[language], "h=1", written, twins=twins)).problem.parts()
    meant = [english, english, f"{english} NoCapture"]
    assert [it.setting.condition for it in parts] == list(map(Condition.parse, meant))


def test_such_pieces_in_a_caption_and_where_nothing_tells_their_language():
    caption = entry_of("Blancs : Ra1 Pa2\nNoirs : Rh8\nh=1\nImmobilio S")
    assert caption.problem.condition == Condition.parse("Immobilio G")
    cause = next(parse(as_yaml(MEN[Language.ENGLISH], "h=1", "Immobilio D S"), "x")).cause
    assert '"Immobilio Q S" if it is German or "Immobilio Q G" if it is French' in cause


def test_every_condition_comes_back_from_every_export_also_in_a_twin():
    for phrase in phrases(Language.ENGLISH):
        twins = {"b": f"Condition {phrase} Mirror a1<-->h1"}
        if "Dister" in phrase:  # its men must stay on their squares
            twins = {"b": f"Condition {phrase} Move h8 h7"}
        king, options = ("", "AntiKings, NoWK") if phrase == "AntiKings" else ("Ka1", phrase)
        pawn = "Pg7" if "Dister" in phrase else ""
        entry = entry_of(as_yaml(f"{king} Pa2 Pb2 | Kh8 {pawn}", "h=1", options, twins=twins))
        assert len(entry.problem.twins[0].changes) == 2, phrase
        for text in (input_file(Wording.of(entry.problem)), write_olive(entry, entry.wording)):
            assert entry_of(text).problem == entry.problem, text


@pytest.mark.parametrize("language", Language)
def test_every_piece_and_trait_is_read_in_every_language(language):
    def on_b4(men):
        text = FRAMES[language].format(men, "Circe")
        return entry_of(text).wording_read.men[5][1]

    for kind in (kind for kind in KINDS if kind.is_fairy and not kind.is_royal):
        assert on_b4(f"{kind.letters[language]}b4") == f"{kind.letter}b4"
    for trait in set(Trait) - {Trait.ROYAL}:
        assert on_b4(f"{TRAITS[trait].names[language]} LIb4") == f"{trait} LIb4"


def test_traits_hold_to_the_end_of_an_item_and_come_back_from_exports():
    text = (
        "algebraic: {white: [Royal Kamikaze Ra2, Sb1, 15c1], black: [Royal Kh8]}\n"
        "stipulation: h#1\ntwins: {b: Add black Chameleon Sd5 Add black Pe5}"
    )
    problem = entry_of(text).problem
    board = problem.parts()[1].setting.board
    traits = {square: set(man.traits) for square, man in enumerate(board) if man and man.traits}
    assert traits == {8: {"Royal", "Kamikaze"}, 35: {"Chameleon"}}
    assert entry_of(input_file(Wording.of(problem))).problem == problem
    jacobi = jacobi_lines(problem)
    assert entry_of("\n".join(jacobi[: jacobi.index("")])).problem.board == problem.board
    assert "Ta2 (Royal" in winchloe_lines(problem)[0]


@pytest.mark.parametrize(
    ("options", "word"),
    [
        ("AntiCirce Volcanic", "Volcanic"),
        ("AntiCirce Take&Make", "Take&Make"),
        ("Madrasi Cheylan", "Cheylan"),
        ("KoeKo Neighbour S", "Neighbour"),
        ("PromOnly Q EE", "EE"),
        ("Circe Mirror Circe Couscous", "Circe Mirror"),
        ("AntiCirce Calvet Cheylan Super File", "File"),
    ],
)
def test_a_word_that_would_change_a_rule_is_never_passed_over(options, word):
    entry = entry_of(as_yaml("Ka1 | Kh8", "h#1", options))
    assert entry.problem is None and f'"{word}"' in entry.lack


def test_parameters_may_be_items_of_their_own_as_olive_joins_them():
    text = "algebraic: {white: [Ka1], black: [Kh8]}\nstipulation: h#1\noptions: "
    problem = entry_of(f"{text}[AntiCirce, Duplex, Cheylan, Hole d4, Hole c3 b2]").problem
    assert problem.condition == Condition.parse("AntiCirce Cheylan Hole b2c3d4")
    assert "must follow" in next(parse(f"{text}[RexInclusive]", "x")).cause
    assert "needs a list" in next(parse(f"{text}[Hole]", "x")).cause


@pytest.mark.parametrize("language", Language)
def test_the_list_of_what_we_lack_has_nothing_that_we_have(language):
    assert foreign_words(Topic.CONDITION, language)
    for topic in Topic:
        known = spellings(topic, language)
        assert [it for it in foreign_words(topic, language) if not known[it.lower()].foreign] == []


def test_a_ghost_in_the_diagram_is_unsupported_and_no_mistake():
    assert "under another" in entry_of(as_yaml("Ka1 Sb1 | Kh8 Rb1", "h#1", "GhostChess")).lack
