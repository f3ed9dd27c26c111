"""Writes an edit into an entry's text. Only the keys that it changes are written anew."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from textwrap import indent

import yaml

from andernach.model.errors import BadProblem
from andernach_harness.desk.document import Document, defining_fields, document_of, read
from andernach_harness.desk.files.layout import MARKER, item_of, lines_of, says_nothing
from andernach_harness.desk.tasks import Unanswerable
from andernach_harness.formats.olive import safe_yaml
from andernach_harness.formats.olive.hashes import with_hashes_kept
from andernach_harness.formats.olive.keys import DEFINING, DOUBT
from andernach_harness.formats.olive.mending import mended
from andernach_harness.formats.olive.writer import dump
from andernach_harness.model.entry import Entry
from andernach_harness.system.decoding import plain_text

Fields = Mapping[str, object]  # None stands for a key that is to go


def _fields(document: Document) -> dict[str, object]:
    """In Popeye's own words where we can read it, for Olive knows no others."""
    entry = read(document)[0]
    worded = document_of(entry) if entry and entry.problem else document
    defining = defining_fields(worded)
    options = [*defining.pop("conditions"), *defining["options"]]
    fields = {
        **defining,
        "options": options,
        "intended-solutions": document.count.strip(),
        "solution": f"{document.solution.rstrip()}\n" if document.solution.strip() else "",
        DOUBT: "" if document.settled else document.doubt,
    }
    return {**document.metadata.fields, **{key: it for key, it in fields.items() if it}}


def _comparable(key: str, value: object) -> object:
    """The order of the men says nothing, and a browser rounds long numbers."""
    if key == "algebraic" and isinstance(value, dict):
        return {colour: sorted(men) for colour, men in value.items()}
    return json.loads(json.dumps(value), parse_int=float)


def _changes(before: Document, after: Document) -> Iterator[Fields]:
    """The fewest first. Then the whole definition, for its parts may share a language."""
    old, new = _fields(before), _fields(after)
    keys = [*new, *(it for it in old if it not in new)]
    changed = {
        key: new.get(key)
        for key in keys
        if _comparable(key, old.get(key)) != _comparable(key, new.get(key))
    }
    yield changed | ({"conditions": None} if "options" in changed else {})
    changed |= {DOUBT: new[DOUBT]} if DOUBT in new else {}
    yield changed | {key: new.get(key) for key in DEFINING}
    yield changed | {key: it or None for key, it in defining_fields(after).items()}


def _mapping(text: str) -> dict[safe_yaml.Scalar, safe_yaml.Value]:
    value = safe_yaml.load(with_hashes_kept(mended(plain_text(text)).text)[0])
    return value if isinstance(value, dict) else {}


def _as_spelt(changes: Fields, keys: list[str]) -> Fields:
    """The reader takes our keys in any letter case."""
    spelt = {re.sub("^condition$", "conditions", it.strip().lower()): str(it) for it in keys}
    return {key if key in keys else spelt.get(key, key): it for key, it in changes.items()}


def _dumped(key: str, value: object, only_ascii: bool) -> str:
    return "" if value is None else dump({key: value}, only_ascii).removesuffix("...\n")


def _comments(text: str) -> str:
    """Those of one field, a line each. An unquoted `#2` is none."""
    try:
        spans = [(it.start_mark, it.end_mark) for it in yaml.scan(text)]
    except yaml.YAMLError:
        return ""
    marks = [(start.index, end.index) for start, end in spans if start and end]
    gaps = (text[end:start] for (_, end), (start, _) in pairwise(marks))
    return "".join(
        f"{it}\n" for gap in gaps for it in re.findall(r"(?m)(?:^|\s)(#(?! ?\d).*)", gap)
    )


def _by_lines(text: str, changes: Fields, newline: str, only_ascii: bool) -> str:
    """For the usual entry, in which each key begins a line."""
    lines, keys = lines_of(text), list(_mapping(text))
    starts = [key.line - 1 for key in keys]
    margin = re.sub(r"(?s)\S.*", "", lines[starts[0]]) if keys else ""
    changes = dict(changes)

    def written(plain: str) -> str:
        return indent(plain, margin).replace("\n", newline)

    result = lines[: starts[0]] if keys else lines
    for key, (start, end) in zip(keys, pairwise([*starts, len(lines)]), strict=True):
        if key not in changes:
            result += lines[start:end]
            continue
        last = end
        while last > start + 1 and says_nothing(line := lines[last - 1]):
            if line.strip() and line.startswith(f"{margin} "):
                break  # it may be a line of a long text
            last -= 1
        comments = _comments(plain_text("".join(lines[start:last])))
        result.append(written(comments + _dumped(str(key), changes.pop(key), only_ascii)))
        result += lines[last:end]
    added = written("".join(_dumped(key, it, only_ascii) for key, it in changes.items()))
    kept = "".join(result)
    return kept + (newline if added and not kept.endswith(("\n", "\r")) else "") + added


def _node(text: str) -> yaml.MappingNode:
    node = yaml.compose(text, yaml.SafeLoader)
    if not isinstance(node, yaml.MappingNode):
        raise BadProblem("not a problem")
    return node


def _by_nodes(text: str, changes: Fields, newline: str, only_ascii: bool) -> str:
    """For an entry in braces, or with aliases. Its other keys keep their values, not their form."""
    source = mended(plain_text(text))
    root = _node(source.text)
    pairs = {key.value: (key, value) for key, value in root.value}
    for key, value in changes.items():
        if value is None:
            pairs.pop(key, None)
        else:
            (pairs[key],) = _node(dump({key: value})).value
    root.value, root.flow_style = list(pairs.values()), False
    body = yaml.serialize(root, allow_unicode=not only_ascii, width=96).removesuffix("...\n")
    titles = "".join(f"{it}\n" for it in source.titles)
    return f"{MARKER}\n{titles}{_comments(source.text)}{body}".replace("\n", newline)


def _keeps_the_rest(old: str, new: str, changes: Fields) -> bool:
    was, now = (
        {str(key): safe_yaml.plain(it) for key, it in _mapping(x).items()} for x in (old, new)
    )
    return all(
        (key in now) == (changes[key] is not None) if key in changes else was.get(key) == now[key]
        for key in now.keys() | changes.keys()
    ) and all(key in now or key in changes for key in was)


def _is_the_same_problem(text: str, document: Document) -> bool:
    meant, item = read(document)[0], item_of(text)
    problem = item.problem if isinstance(item, Entry) else None
    lost_doubt = isinstance(item, Entry) and document.doubt and not (item.doubt or document.settled)
    return problem == (meant and meant.problem) and not lost_doubt


def rewritten(text: str, before: Document, after: Document, newline: str, only_ascii: bool) -> str:
    """`before` is what `text` holds. The result is read back. Raises `Unanswerable`."""
    if replace(before, settled=after.settled) == after and not after.doubt:
        return text
    for changes in _changes(before, after):
        for rewrite in (_by_lines, _by_nodes):
            with contextlib.suppress(BadProblem, yaml.YAMLError):
                spelt = _as_spelt(changes, list(_mapping(text)))
                new = rewrite(text, spelt, newline, only_ascii)
                if _keeps_the_rest(text, new, spelt) and _is_the_same_problem(new, after):
                    return new
    raise Unanswerable("it would not read back as it is on the desk. Revert it, and edit its text")
