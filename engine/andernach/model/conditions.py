"""The rules under which a problem is played: rows of the registry, with their parameters."""

from collections.abc import Iterable
from itertools import permutations
from typing import Any, ClassVar, NamedTuple

from andernach.model.arguments import Values, all_numbers, checked, with_word
from andernach.model.board import Square
from andernach.model.errors import BadProblem, Unsupported
from andernach.model.memory import Markers, Slot
from andernach.model.pieces import NEUTRAL, Kind, Language, Piece, Traits, kind_named
from andernach.model.readings import Reading
from andernach.model.registry import ACTING_PLACES, CONDITIONS, IMPLIED, PLACES, ROWS, TRAITS
from andernach.model.registry.order import PLACE_WITH_OPTION
from andernach.model.registry.rebirth_options import ALIASES, CLASHING_OPTIONS, JOINT_OPTIONS
from andernach.model.registry.traits import Trait
from andernach.model.rule_row import CHECKS, Argument, Guarantee, Men, OfKind, Other, Row

_MEANINGS = {alias.names[0]: alias.meaning.split() for alias in ALIASES}


class Rule(NamedTuple):
    """A condition or a trait, as one problem has it. `options` leaves out the defaults."""

    name: str
    options: frozenset[str] = frozenset()
    squares: frozenset[Square] = frozenset()
    kinds: tuple[Kind, ...] = ()
    numbers: tuple[int, ...] = ()  # as written: see `all_numbers`
    texts: tuple[str, ...] = ()
    option_values: frozenset[tuple[str, Values]] = frozenset()

    def values(self, option: str = "") -> Values:
        """What follows its keyword, or else that of an option."""
        if option:
            return dict(self.option_values).get(option, Values())
        return Values(self.squares, self.kinds, self.numbers, self.texts)

    def with_values(self, values: Values, option: str = "") -> "Rule":
        if not option:
            return self._replace(**values._asdict())
        given = dict(self.option_values) | {option: values}
        return self._replace(option_values=frozenset(it for it in given.items() if any(it[1])))

    def without(self, options: frozenset[str]) -> "Rule":
        values = frozenset(it for it in self.option_values if it[0] not in options)
        return self._replace(options=self.options - options, option_values=values)

    def argument(self, option: str = "") -> Argument:
        own = (it.argument for it in self.row.options if it.name == option)
        return next(own) if option else self.row.argument

    def number_after(self, option: str) -> int:
        """Or the option's default, if the rule does not have the option."""
        return all_numbers(self.values(option).numbers, self.argument(option))[0]

    @property
    def all_numbers(self) -> tuple[int, ...]:
        """With those that were left out."""
        return all_numbers(self.numbers, self.row.argument)

    @property
    def all_kinds(self) -> tuple[Kind, ...]:
        """The pieces after its keyword, or else the default."""
        default = self.row.argument.default_kind
        return self.kinds or ((kind_named(default),) if default else ())

    @property
    def named_kinds(self) -> tuple[Kind, ...]:
        """The pieces that it brings in, or that it or any of its options lists."""
        listed = (kind for it in sorted(self.options) for kind in self.values(it).kinds)
        chosen = (it for it in self.row.options if it.name in self.options)
        brought = (*self.row.brings, *(name for it in chosen for name in it.brings))
        return (*map(kind_named, brought), *self.all_kinds, *listed)

    @property
    def row(self) -> Row:
        return CONDITIONS.get(self.name) or TRAITS.get(self.name) or IMPLIED[self.name]

    @property
    def place(self) -> int:
        """In the order in which the rules act."""
        moved = (PLACE_WITH_OPTION.get((self.name, it)) for it in self.options)
        return ACTING_PLACES[next(filter(None, moved), self.name)]

    @property
    def in_force(self) -> frozenset[str]:
        """Its options, with the defaults that they leave standing."""
        options = self.row.options
        taken = {option.group for option in options if option.name in self.options}
        standing = {
            it.name for it in options if it.name in self.row.defaults and it.group not in taken
        }
        return self.options | standing

    @property
    def guarantees(self) -> Guarantee:
        kept = self.row.guarantees
        if self.kinds and self.row.argument.is_cycle:  # it may turn any man into any other
            kept &= CHECKS
        for option in self.row.options:
            kept &= option.keeps if option.name in self.options else kept
        return kept

    @property
    def slots(self) -> tuple[Slot[Any], ...]:
        chosen = (option for option in self.row.options if option.name in self.options)
        return (*self.row.slots, *(slot for option in chosen for slot in option.slots))

    @property
    def lifts(self) -> tuple[Reading, ...]:
        chosen = (option for option in self.row.options if option.name in self.options)
        return (*self.row.lifts, *(it for option in chosen for it in option.lifts))

    @property
    def given_traits(self) -> Traits:
        chosen = (option for option in self.row.options if option.name in self.options)
        given = (*self.row.gives, *(it for option in chosen for it in option.gives))
        return frozenset(map(Trait, given))

    def words(self, language: Language = Language.ENGLISH) -> list[str]:
        words = [self.row.names[language], *self.values().words(language)]
        for it in self.row.options:
            if it.name in self.options:
                words += [it.names[language], *self.values(it.name).words(language)]
        return words

    def __str__(self) -> str:
        return " ".join(self.words())

    @property
    def label(self) -> str:
        """Its name, such that a trait is told from the condition that has the same keyword."""
        is_namesake = isinstance(self, TraitRule) and self.name in CONDITIONS
        return f"{self.name} trait" if is_namesake else self.name

    def _is_unsettled_with(self, partner: str) -> bool:
        from andernach.model.registry.unsettled import NUMBERED, is_unsettled  # start-up counts

        keys = [self.label, *(f"{self.name} {option}" for option in self.options)]
        keys += [NUMBERED.format(self.name)] if self.numbers else []
        return any(is_unsettled(key, partner) for key in keys)

    def excludes(self, other: "Rule") -> bool:
        labels = {Other(other.name, option) for option in ("", *other.options)} | {other.row.sort}
        if self._is_unsettled_with(other.label):
            return True
        chosen = (option for option in self.row.options if option.name in self.options)
        by_options = (it for option in chosen for it in option.excludes)
        return not labels.isdisjoint((*self.row.excludes, *by_options))

    def excluded(self, man: Piece) -> str:
        """What it excludes the man as. Empty if it does not."""
        if OfKind(man.kind.name) in self.row.excludes:
            return f"{'an' if man.kind.name[0] in 'aeio' else 'a'} {man.kind.name}"
        sorts = {Men.FAIRY: man.kind.is_fairy, Men.NEUTRAL: man.colour is NEUTRAL}
        own = (sort for sort in Men if sorts[sort])
        return next(
            (it for it in own if it in self.row.excludes or self._is_unsettled_with(it)), ""
        )


class TraitRule(Rule):
    """A trait. It may have the keyword of the condition that gives it to every man."""

    @property
    def row(self) -> Row:
        return TRAITS[self.name]


def with_example(words: str) -> str:
    """A rule's keywords, and an example of the values that the last of them needs, if any."""
    name, *options = words.split()
    argument = Rule(name).argument(options[-1] if options else "")
    return words if argument.optional else f"{words} {argument.example}".strip()


def check_combination(rules: Iterable[Rule]) -> None:
    """Raises `Unsupported` for rules that have no settled meaning together."""
    for one, other in permutations(rules, 2):
        if one.excludes(other):
            raise Unsupported(f'"{one}" is not supported together with "{other}"')


def _with_value(rule: Rule, option: str, word: str) -> Rule | None:
    """With one more value, after the keyword of `option` or the rule's own. None if it is none."""
    values = with_word(rule.values(option), rule.argument(option), word)
    return None if values is None else rule.with_values(values, option)


def _with_checked_values(rule: Rule) -> Rule:
    for option in ("", *sorted(rule.options)):
        values = checked(rule.values(option), rule.argument(option), option or rule.name)
        rule = rule.with_values(values, option)
    return rule


def _with_option(rule: Rule, word: str) -> Rule | None:
    """None if the word is no option of the rule."""
    row = rule.row
    option = next((option for option in row.options if option.name == word), None)
    if option is None:
        return None
    rivals = (it.name for it in row.options if it is not option and it.group == option.group != "")
    clashes = [it for pair in CLASHING_OPTIONS if word in pair for it in pair - {word}]
    if rival := next((name for name in (*rivals, *clashes) if name in rule.options), None):
        raise Unsupported(f'"{row.name}" is not supported with both "{rival}" and "{word}"')
    options = rule.options if word in row.defaults else rule.options | {word}
    for name, parts in JOINT_OPTIONS.items():
        options = options - parts | {name} if parts <= options else options
    return rule._replace(options=options)


class Condition:
    """A set of rules. `|` joins two sets, and `in` asks whether one is part of another."""

    __slots__ = ("rules",)
    rules: tuple[Rule, ...]  # in the order in which they are written

    ORTHODOX: ClassVar["Condition"]
    ANDERNACH: ClassVar["Condition"]
    ANTI_ANDERNACH: ClassVar["Condition"]
    SUPER_ANDERNACH: ClassVar["Condition"]
    REX_INCLUSUS: ClassVar["Condition"]

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        given = set(rules)
        if _REX_ANDERNACH in given:
            given = given - {_REX_ANDERNACH} | {_ANDERNACH, _REX}
        self.rules = tuple(sorted(given, key=lambda rule: (PLACES.get(rule.name, -1), rule[:1])))

    @staticmethod
    def parse(text: str) -> "Condition":
        """From Popeye's English keywords, spelt in full, such as "AntiCirce Cheylan Madrasi"."""
        found: list[Rule] = []
        option = ""  # the last rule's last, if that takes values
        for word in text.split():
            if found and (longer := _with_value(found[-1], option, word)):
                found[-1] = longer
                continue
            option = ""
            if found and (longer := _with_option(found[-1], word)):
                found[-1] = longer
                option = word if longer.argument(word) is not Argument.NONE else ""
            elif word == "SuperAndernachChess":
                found += Condition.SUPER_ANDERNACH.rules
            elif word in CONDITIONS or word in _MEANINGS:
                name, *options = _MEANINGS.get(word, [word])
                found.append(Rule(name, frozenset(options)))
                option = next((it for it in options if found[-1].argument(it).takes), "")
            elif found and any(word == it.name for row in ROWS for it in row.options):
                raise Unsupported(f'"{word}" is not supported with {found[-1].name}')
            else:
                raise BadProblem(f'unknown condition "{word}"')
        return Condition(map(_with_checked_values, found))

    def played(self) -> tuple[Rule, ...]:
        """The rules as rows of the registry, with `REX_INCLUSUS` as an option of Andernach."""
        if _REX not in self.rules:
            return self.rules
        return tuple(_REX_ANDERNACH if it == _ANDERNACH else it for it in self.rules if it != _REX)

    def get(self, name: str) -> Rule | None:
        return next((rule for rule in self.played() if rule.name == name), None)

    @property
    def markers(self) -> Markers:
        """What it puts on the diagram."""
        return {it.row.marker: it.squares for it in self.played() if it.squares and it.row.marker}

    def without(self, rule: Rule) -> "Condition":
        return Condition(it for it in self.played() if it != rule)

    def phrases(self, language: Language = Language.ENGLISH) -> list[str]:
        """Each rule with its parameters, in Popeye's words."""
        return [" ".join(rule.words(language)) for rule in self.played()]

    @property
    def keywords(self) -> list[str]:
        """Popeye's English words for it."""
        words = [word for rule in self.played() for word in rule.words()]
        return [_REX.name, *words] if _REX in self.rules and _ANDERNACH not in self.rules else words

    def __or__(self, other: "Condition") -> "Condition":
        return Condition(self.rules + other.rules)

    def __contains__(self, other: "Condition") -> bool:
        return all(rule in self.rules for rule in other.rules)

    def __bool__(self) -> bool:
        return bool(self.rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Condition) and self.rules == other.rules

    def __hash__(self) -> int:
        return hash(self.rules)

    def __repr__(self) -> str:
        return f"Condition.parse({' '.join(self.keywords)!r})"


# Rex inclusus is an option of Andernach, but also a constant that can be joined to it with `|`.
_ANDERNACH, _REX = Rule("AndernachChess"), Rule("RexInclusive")
_REX_ANDERNACH = _ANDERNACH._replace(options=frozenset([_REX.name]))
Condition.ORTHODOX = Condition()
Condition.ANDERNACH = Condition([_ANDERNACH])
Condition.ANTI_ANDERNACH = Condition([Rule("AntiAndernachChess")])
Condition.SUPER_ANDERNACH = Condition.ANDERNACH | Condition.ANTI_ANDERNACH
Condition.REX_INCLUSUS = Condition([_REX])
