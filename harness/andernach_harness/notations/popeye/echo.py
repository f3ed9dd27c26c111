"""What Popeye repeats of a problem, under its diagram and in the heading of a twin."""

import re
from collections.abc import Iterable

from andernach.model.arguments import Values, in_roman, numbers_in, word_pattern
from andernach.model.conditions import Condition, Rule
from andernach.model.pieces import Language, place_of
from andernach.model.registry import CONDITIONS
from andernach_harness.notations.popeye.words import Keyword, Topic, meaning_of, spellings

UNECHOED_OPTIONS = frozenset(
    it.name for row in CONDITIONS.values() for it in row.options if not it.is_echoed
)
KIND_LETTERS = "[A-Z0-9]{1,2}(?:/[A-Z0-9]{1,2})?"

_SIDES = ("White", "Black")
# Each rule, and those that Popeye does not name beside it.
_HIDES = {
    "ContactGridChess": "GridChess KoeKo",
    "DoubleTibet": "Tibet",
    "Hypervolage": "Volage",
    "Leofamily": "ChineseChess",
    "AlphabeticChess": "WhiteAlphabeticChess BlackAlphabeticChess",
    "UltraSchachZwang": "WhiteUltraSchachZwang BlackUltraSchachZwang",
    "TransmutedKings": "WhiteTransmutedKing BlackTransmutedKing",
}


def hidden_beside(names: Iterable[str]) -> set[str]:
    return {hidden for name in names for hidden in _HIDES.get(name, "").split()}


def without_arrows(text: str) -> str:
    """Popeye writes a sequence of pieces as Q->S->B->R->Q, and pads a hunter: Q-> R/ B->Q."""
    text = re.sub(r"(?<=[A-Z0-9])/ (?=[A-Z])", "/", text)
    return re.sub(r"(?<=[A-Z0-9])-> ?(?=[A-Z1-3])", " ", text)


def _as_echoed(rule: Rule) -> Rule:
    rule = _without_defaults(rule.without(UNECHOED_OPTIONS))
    return rule if rule.row.argument.is_echoed else rule.with_values(Values())


def with_sentinel_words(text: str) -> str:
    """Popeye writes `ParaSentinelles 3/8 //6`, and leaves out the maxima that are usual."""
    if "Sentinelles" not in text:
        return text
    text = re.sub(r"(?<!Sentinelles )ParaSentinelles", "Sentinelles ParaSentinelles", text)
    text = re.sub(r" (\d+)/(\d+)\b", r" MaximumWhite \1 MaximumBlack \2", text)
    text = re.sub(r" //(\d+)\b", r" MaximumTotal \1", text)
    return re.sub(r" Maximum(?:White 8|Black 8|Total 16)\b", "", text)


def _without_defaults(rule: Rule) -> Rule:
    usual = (it for it in rule.options if rule.values(it).numbers == (rule.argument(it).default,))
    return rule.without(frozenset(usual)) if rule.name == "Sentinelles" else rule


def _with_one_vaulting_rule(named: list[Rule]) -> list[Rule]:
    """Beside the rule for both kings it names no other, and lists only White's pieces."""
    both = next((it for it in named if it.name == "VaultingKings"), None)
    if both is None:
        return named
    white = (kind for it in named if it.name == "WhiteVaultingKing" for kind in it.kinds)
    kinds = tuple(sorted({*both.kinds, *white}, key=place_of))
    return [both._replace(kinds=kinds), *(it for it in named if "Vaulting" not in it.name)]


def echoed(condition: Condition) -> tuple[Rule, ...]:
    """The rules that Popeye names. Some it shows only in its diagram."""
    named = [_as_echoed(it) for it in condition.played() if it.row.is_echoed]
    hidden = hidden_beside(it.name for it in named)
    named = [it for it in named if it.name not in hidden]
    named = _with_one_vaulting_rule(named)
    changing = (it for it in named if it.name == "ChameleonChess" and it.kinds)
    named += [Rule("ChameleonSequence", kinds=it.kinds) for it in changing]
    named += [Rule(name) for rule in named for name in rule.row.echoed_with]
    if all(Rule(f"{side}OscillatingKings", frozenset(["TypeC"])) in named for side in _SIDES):
        named.append(Rule("SwappingKings"))  # which is the same
    return tuple(
        it for it in dict.fromkeys(named) if not it.row.modifies or condition.get(it.row.modifies)
    )


def empty_cells(condition: Condition) -> list[str]:
    """What Popeye's diagram has on each square where no man stands."""
    markers = condition.markers
    filled = {at: it.letter for it in markers if it.fills_square for at in markers[it]}
    return [filled.get(square, ".") for square in range(64)]


def echo_of(rule: Rule, language: Language) -> str:
    """The line that names a rule under a diagram."""
    words = rule.words(language)
    if rule.numbers and rule.row.argument.roman:
        words[1 : 1 + len(rule.numbers)] = [in_roman(rule.numbers)]
    return " ".join(words)


def roman_numbers(text: str) -> list[tuple[str, tuple[int, ...]]]:
    """Each place where a rule is named with such numbers as II/III, and the numbers."""
    return [
        (found[0], numbers_in(found[1]))
        for row in CONDITIONS.values()
        if row.argument.roman
        for found in re.finditer(
            rf"\b(?:{'|'.join(row.names)}) ((?=[IV]){word_pattern(row.argument)})(?!\S)", text
        )
    ]


def without_roman_numbers(text: str) -> str:
    for phrase, numbers in sorted(roman_numbers(text), reverse=True):
        text = text.replace(phrase, " ".join([phrase.split()[0], *map(str, numbers)]))
    return text


def _without_repeated_sequence(heading: str) -> str:
    """Popeye names the pieces of ChameleonChess again, as a ChameleonSequence."""
    chess, sequence = (
        "|".join(CONDITIONS[name].names) for name in ("ChameleonChess", "ChameleonSequence")
    )
    if given := re.search(rf"\b(?:{chess})((?: +{KIND_LETTERS}(?!\S))+)", heading):
        repeated = rf"\b(?:{sequence}){given[1]}(?!\S| +{KIND_LETTERS}(?!\S))"
        return re.sub(repeated, "", heading, count=1)
    return heading


def as_typed(heading: str) -> str:
    """A twin's heading with its numbers and pieces apart, and less what Popeye adds to it."""
    heading = _without_repeated_sequence(without_arrows(without_roman_numbers(heading)))
    for row in CONDITIONS.values():
        named = "|".join(map(re.escape, row.names))
        if row.argument.decimals:
            heading = re.sub(rf"\b((?:{named}) [-.\d]+)/", r"\1 ", heading)
        for option in (it for it in row.options if it.name in row.defaults):
            heading = re.sub(rf"\b({named}) +(?:{'|'.join(option.names)})\b", r"\1", heading)
    return heading


def echoed_keyword(word: str, language: Language, *topics: Topic) -> Keyword | None:
    """Popeye writes its words in full, though not always with the capitals of its manual."""
    found = (spellings(topic, language).get(word.lower()) for topic in topics)
    return next(filter(None, found), None)


def english_words(word: str, language: Language) -> list[str]:
    """One word of a condition, in the words of the registry. Any other word is itself."""
    topics = (Topic.REBIRTH_OPTION, Topic.PARAMETER, Topic.CONDITION)
    keyword = echoed_keyword(word, language, *topics)
    if keyword is None:
        return [word]
    # After its rule, ContraParrain stands only for its options.
    is_option = keyword.topic is not Topic.CONDITION
    meaning = meaning_of(keyword.name)
    return meaning[1:] if is_option and meaning[1:] else meaning


def structure_gist(play: str) -> str:
    """What Popeye keeps of an `sstipulation`: its signs, and which steps have which goals.

    It moves forks and constraints about, and has its own ">", least lengths and round brackets.
    """
    play = re.sub(r"[>()]|\d+:", "", play.lower())
    goals = re.findall(r"[adhs]+\[[^][{}]*\]", play)
    return " ".join(["".join(sorted(play)), *sorted(goals)])
