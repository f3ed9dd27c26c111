"""Holds the diagram that Popeye printed, and the lines under it, against the problem."""

import re
from itertools import zip_longest

from andernach.model.board import SQUARE_NAMES, Board, men
from andernach.model.conditions import Condition
from andernach.model.errors import BadProblem
from andernach.model.overriding import idle_traits
from andernach.model.pieces import BLACK, NEUTRAL, WHITE, Language, Trait, kind_lettered
from andernach.model.registry import CONDITIONS
from andernach.model.rule_row import Takes
from andernach.model.stipulation import Stipulation
from andernach.model.structure import side_named
from andernach.problems.problem import Duplex, Problem
from andernach_harness.model.entry import option_words
from andernach_harness.notations.popeye.echo import (
    echoed,
    echoed_keyword,
    empty_cells,
    english_words,
    structure_gist,
    with_sentinel_words,
    without_arrows,
)
from andernach_harness.notations.popeye.words import Topic, meaning_of
from andernach_harness.witnesses.popeye.transcript import Transcript

_SIGNS = {WHITE: "", BLACK: "-", NEUTRAL: "="}
_RESTRICTIONS = r"(?:/\d*){0,2}(?:;\d+,\d+)?"
_HEADING = re.compile(rf"\s*(\S+?){_RESTRICTIONS} +\d+ \+ \d+( \+ \d+n)?")
# A long structure runs into the count of men, and the restrictions follow it.
_STRUCTURED_HEADING = re.compile(rf"\s*(\w+ \S*[a-z\]}})]){_RESTRICTIONS} *\d+ \+ \d+( \+ \d+n)?")
_ECHOED_OPTIONS = ("Quodlibet", "CastlingMutuallyExclusive")  # beside those of the duplex


def _cells(transcript: Transcript) -> list[str]:
    """From a1 to h8. Each is four characters wide, and may hold a bar of the grid."""
    rows = reversed(list(zip_longest(transcript.diagram, transcript.under_ranks, fillvalue="")))
    return [
        rank[at : at + 4].strip("|/ ")
        + ("/" + under[at : at + 4].strip("| -") if rank[at + 4 : at + 5] == "/" else "")
        for rank, under in rows
        for at in range(1, 33, 4)
    ]


def _our_cells(board: Board, condition: Condition, language: Language) -> list[str]:
    return [
        _SIGNS[man.colour] + man.kind.letters[language] if man else blank
        for man, blank in zip(board, empty_cells(condition), strict=True)
    ]


def _has_the_stipulation(line: str, problem: Problem, duplex: Duplex) -> bool:
    """Popeye leaves out "exact-"."""
    heading = _HEADING.fullmatch(line)
    if structure := problem.stipulation.structure:
        heading = _STRUCTURED_HEADING.fullmatch(line)
        side = structure.side.opponent if duplex is Duplex.OTHER_HALF else structure.side
        name, _, play = heading[1].lower().partition(" ") if heading else ("", "", "")
        same_play = structure_gist(play) == structure_gist(str(structure.expression))
        return same_play and side_named(name) is side
    try:
        printed = str(Stipulation.parse(heading[1])) if heading else ""
    except BadProblem:
        return False
    ours = (problem.stipulation, problem.options.applied_to(problem.stipulation))
    return any(printed in (str(it), str(it).replace("exact-", "")) for it in ours)


def _rule_words(first: str, rest: list[str], language: Language) -> list[str]:
    words = meaning_of(first)
    row = CONDITIONS.get(words[0])
    takes_pieces = row and Takes.KINDS in {
        row.argument.takes,
        *(it.argument.takes for it in row.options),
    }
    for word in rest:
        kind = kind_lettered(word, language) if takes_pieces else None
        words += [kind.letter] if kind else english_words(word, language)
    return words


def _statements(line: str, language: Language) -> list[str]:
    """What one line says, in our own words: a rule, an option, or a trait for each square."""
    first, *rest = with_sentinel_words(without_arrows(line)).split()
    topics = (*[Topic.ATTRIBUTE] * bool(rest), Topic.CONDITION, Topic.OPTION)
    keyword = echoed_keyword(first, language, *topics)
    if keyword is None and echoed_keyword(first, language, Topic.ATTRIBUTE):
        return []  # a trait that no man has yet, as under GhostChess
    if keyword is None or keyword.foreign:
        return [line.strip()]
    if keyword.topic is Topic.ATTRIBUTE:
        return [f"{keyword.name} {square}" for square in rest]
    if keyword.topic is Topic.OPTION:
        return [f"{keyword.name} {value}" for value in rest] or [keyword.name]
    try:
        return Condition.parse(" ".join(_rule_words(keyword.name, rest, language))).phrases()
    except BadProblem:
        return [line.strip()]


def _differences(
    transcript: Transcript, board: Board, condition: Condition, others: set[str]
) -> set[str]:
    """Between the caption and what it should say: the men's traits, and `others`."""
    placed = [(SQUARE_NAMES[square], man) for square, man in men(board)]
    idle = idle_traits(condition.played())
    wanted = others | {f"{it} {square}" for square, man in placed for it in man.traits - idle}
    lines = transcript.caption[1:]
    printed = {it for line in lines for it in _statements(line, transcript.language)}
    kings = {f"{Trait.ROYAL} {square}" for square, man in placed if man.kind.is_royal}
    return (wanted ^ printed) - kings


def _has_position_a(first: Transcript | None, problem: Problem) -> bool:
    if first is None or problem.position_a is None:
        return first is None and problem.position_a is None
    ours = _our_cells(problem.position_a, Condition.ORTHODOX, first.language)
    cells = [cell or "." for cell in _cells(first)]  # it need not show the closed squares
    return cells == ours and not _differences(first, problem.position_a, problem.condition, set())


def mismatch(transcript: Transcript, problem: Problem, duplex: Duplex) -> str:
    """What in the diagram that Popeye printed is not the problem's. Empty if nothing."""
    if _cells(transcript) != _our_cells(problem.board, problem.condition, transcript.language):
        return "position"
    if not _has_position_a(transcript.position_a, problem):
        return "position A"
    if not _has_the_stipulation(transcript.caption[0], problem, duplex):
        return "stipulation"
    options = {it for it in option_words(problem.options) if it.startswith(_ECHOED_OPTIONS)}
    others = {*map(str, echoed(problem.condition)), *filter(None, [duplex.value]), *options}
    differences = _differences(transcript, problem.board, problem.condition, others)
    return f"condition ({', '.join(sorted(differences))[:120]})" if differences else ""
