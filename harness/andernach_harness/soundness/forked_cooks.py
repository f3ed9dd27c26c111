"""Groups the unintended lines of play whose shape varies: with an introduction, parries, or two
endings. One solution may then take several lines."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from andernach.model.board import SQUARE_NAMES
from andernach.model.moves import Line
from andernach.model.plies import Ply
from andernach.notation.replay import Path
from andernach.problems.forked_lines import LaidLines
from andernach.problems.play import Ending
from andernach.problems.problem import Part
from andernach.search.protocol import Clock, Stopped
from andernach_harness.soundness.cooks import Group, mechanism, recoloured

_MOST_LINES = 100_000  # each is kept in memory


def is_short(part: Part, plies: Sequence[Ply]) -> bool:
    """Against a defender, only a line in which he has no say tells."""
    if part.stipulation.parries_defend:
        return len(plies) < part.stipulation.plies and not any(it.every and it.then for it in plies)
    return part.schedule.is_short(plies[0])


def _unintended(
    part: Part, lines: LaidLines, intended: Collection[Path], clock: Clock
) -> Iterator[tuple[Sequence[Ply], Line]]:
    """Not the defender's other moves, nor an ending of reciprocal play that was left unsaid."""
    known = set(intended)
    begun = {line[:end] for line in known for end in range(1, len(line) + 1)}
    endings = {(line[:end], len(line)) for line in known for end in (-1, -2)}
    own_goals = {ply.needs for ply in part.schedule.plies}
    for number, (plies, line) in enumerate(lines.laid_out()):
        clock.check(0)
        if number == _MOST_LINES:
            raise Stopped(Ending.TOO_MANY)
        at = next((at for at in range(len(line)) if line[: at + 1] not in begun), len(line) - 1)
        forced = part.stipulation.ends_forced and at == len(line) - 1
        if line in known or (at and (plies[at].every or forced)):
            continue
        closes = plies[at].needs or plies[at] in own_goals
        if not (closes and (at or known) and (line[:at], len(line)) not in endings):
            yield plies, line
        known.add(line)
        begun |= {line[:end] for end in range(1, len(line) + 1)}
        endings |= {(line[:end], len(line)) for end in (-1, -2)}


def forked_groups(
    part: Part, lines: LaidLines, intended: Collection[Path], clock: Clock
) -> Iterator[Group]:
    """If it is `Stopped`, it first gives the groups of the lines that it has seen."""
    first_moves, stop = {line[0] for line in intended}, None
    counts, examples = Counter[Group](), dict[Group, Line]()
    try:
        for plies, line in _unintended(part, lines, intended, clock):
            last = line[-1]
            picture = f"{plies[-1].aim.goal.word} by {last.kind.letter}{SQUARE_NAMES[last.target]}"
            changes = mechanism(frozenset(name for move in line for name in recoloured(move)))
            group = Group(picture, changes, is_short(part, plies), line[0] in first_moves, 0, ())
            counts[group] += 1
            examples.setdefault(group, line)
    except Stopped as stopped:
        stop = stopped.ending
    for group, count in counts.most_common():
        yield group._replace(number=count, example=examples[group])
    if stop:
        raise Stopped(stop)
