"""Where two rules decide the same thing in different ways, one of them prevails."""

from collections.abc import Iterable

from andernach.model.conditions import Rule

_SIDES = ("White", "Black")
# Each rule, and those that do nothing beside it.
_OVERRIDES = {
    "ContactGridChess": "GridChess KoeKo NewKoeko",
    "KoeKo": "NewKoeko",
    "DoubleTibet": "Tibet",
    "Hypervolage": "Volage",
    "Leofamily": "ChineseChess",
    "AlphabeticChess": "WhiteAlphabeticChess BlackAlphabeticChess",
    "UltraSchachZwang": "WhiteUltraSchachZwang BlackUltraSchachZwang",
}
# Each trait, and the conditions that give it to every man.
_INCLUDED_IN = {
    "Volage": "Volage Hypervolage",
    "Anda": "Anda",
    "AndaInverse": "AndaInverse",
    "Patrol": "Patrouille",
    "Functionary": "FunctionaryChess",
}
_KINGS_STRONGEST_FIRST = ("ReflectiveKing", "TransmutedKing", "VaultingKing")


def _rules_of_king(rules: list[Rule], side: str) -> dict[Rule, Rule]:
    """Those that say how this side's king moves in check, each with its form for him alone."""
    return {
        rule: rule._replace(name=side + sort)
        for sort in _KINGS_STRONGEST_FIRST
        for rule in rules
        if rule.name in (side + sort, f"{sort}s")
    }


def _strongest(rules: list[Rule]) -> Rule:
    """Two forms of one rule join their lists of pieces."""
    kinds = (kind for it in rules if it.name == rules[0].name for kind in it.kinds)
    return rules[0]._replace(kinds=tuple(dict.fromkeys(kinds)))


def _with_one_rule_for_each_king(rules: list[Rule]) -> list[Rule]:
    by_side = [_rules_of_king(rules, side) for side in _SIDES]
    if all(len(it) < 2 for it in by_side):
        return rules
    rest = (rule for rule in rules if not any(rule in it for it in by_side))
    return [*rest, *(_strongest(list(it.values())) for it in by_side if it)]


def idle_traits(conditions: Iterable[Rule]) -> set[str]:
    """Those that add nothing to the conditions. Popeye neither lists them nor writes them."""
    names = {it.name for it in conditions}
    return {trait for trait, givers in _INCLUDED_IN.items() if names.intersection(givers.split())}


def prevailing(conditions: Iterable[Rule]) -> list[Rule]:
    """The conditions that are in force, of those that a problem names."""
    rules = list(conditions)
    if len(rules) < 2:
        return rules
    idle = {name for it in rules for name in _OVERRIDES.get(it.name, "").split()}
    return _with_one_rule_for_each_king([it for it in rules if it.name not in idle])
