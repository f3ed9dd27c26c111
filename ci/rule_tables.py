"""Writes the manual's tables of fairy rules from the registry.

python ci/rule_tables.py > docs/fairy.md
"""

from collections import Counter
from collections.abc import Iterator

from andernach.model.pieces import KINDS
from andernach.model.registry import ROWS
from andernach.model.registry.rebirth_options import ALIASES
from andernach.model.registry.unsettled import CONTRADICTED, REFUSED_BY_POPEYE, Pair
from andernach.model.rule_row import Men, Row, Sort, WithGoal


def _table(title: str, heads: str, rows: list[list[str]]) -> Iterator[str]:
    yield from ("", f"## {title}", "", f"| {heads} |", "|---" * (heads.count("|") + 1) + "|")
    yield from (f"| {' | '.join(cells)} |" for cells in rows)


def _pair_rows(pairs: frozenset[Pair]) -> Iterator[list[str]]:
    """Each pair stands once, under the rule that has the more partners."""
    counts, partners = Counter(name for pair in pairs for name in pair), dict[str, list[str]]()
    for pair in pairs:
        first, second = sorted(pair, key=lambda name: (-counts[name], name))
        partners.setdefault(first, []).append(second)
    return ([f"`{name}`", ", ".join(sorted(partners[name]))] for name in sorted(partners))


def _partners(row: Row) -> list[str]:
    """What the row's exclusions name, as keywords."""
    names: list[str] = []
    for label in row.excludes:
        if isinstance(label, Sort):
            names += [it.name for it in ROWS if it.sort is label and it is not row]
        elif isinstance(label, WithGoal):
            names.append(f"the goal `{label.keyword}`")
        else:
            names.append(label if isinstance(label, Men) else " ".join(label).strip())
    return list(dict.fromkeys(names))


def _lines() -> Iterator[str]:
    yield "# Fairy conditions and pieces"
    yield ""
    yield "`ci/rule_tables.py` writes this page from the registry. `andernach rules WORD` adds the"
    yield "German and French keywords. [Rules](rules.md) has our rulings."
    for sort in Sort:
        rows = [
            [f"`{row.name}` {row.argument.usage}".strip(), row.definition]
            for row in ROWS
            if row.sort is sort
        ]
        if rows:
            yield from _table(sort.capitalize(), "Keyword | Definition", rows)
    options = {option.name: option for row in ROWS for option in row.options}
    takers = {
        name: ", ".join(
            row.name + (" (default)" if name in row.defaults else "")
            for row in ROWS
            if any(option.name == name for option in row.options)
        )
        for name in options
    }
    rows = [
        [f"`{name}` {it.argument.usage}".strip(), it.definition, takers[name]]
        for name, it in options.items()
    ]
    yield from _table("Options", "Keyword | Meaning | After", rows)
    yield ""
    yield "Traditional names: " + ", ".join(f"`{alias.names[0]}`" for alias in ALIASES) + "."
    rows = [[f"`{it.letter}`", it.name, it.definition] for it in KINDS if it.is_fairy]
    yield from _table("Pieces", "Letters | Name | Walk", rows)
    rows = [[f"`{row.name}`", ", ".join(_partners(row))] for row in ROWS if row.excludes]
    yield from _table("Combinations that are unsupported", "Rule | Not with", rows)
    for title, table in (
        ("Pairs that are unsupported because Popeye refuses them", REFUSED_BY_POPEYE),
        ("Pairs that are unsupported because Popeye contradicts itself", CONTRADICTED),
    ):
        yield from _table(title, "Rule | Not with", list(_pair_rows(table)))


def page() -> str:
    return "".join(f"{line}\n" for line in _lines())


if __name__ == "__main__":
    print(page(), end="")
