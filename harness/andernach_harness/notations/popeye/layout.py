"""Reads solutions in Popeye's layout. Every line is accounted for, or the text is `Unreadable`.

Long notation says all there is to say about a move, so a line is read as what it claims, legal or
not. Whether it is legal is for the referee to say, when somebody disputes it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from andernach.model.goals import Goal
from andernach.model.moves import Action, Line, Move
from andernach.model.pieces import NEUTRAL, Language, Trait
from andernach.model.readings import POPEYE
from andernach.model.rule_row import Sort
from andernach.model.stipulation import MAX_MOVES, Finale, Stipulation
from andernach.notation.layout import REFUTES
from andernach.notation.long import LONG_MOVE, LONG_PASS, read_move
from andernach.notation.numbering import Number, ply_numbers
from andernach.notation.replay import Path, replay
from andernach.problems.play import AfterKey, Branch, PartSolution, Play
from andernach.problems.problem import Part, schedule_of
from andernach.referee.phases import Phases
from andernach.referee.rules import turn_of
from andernach_harness.notations.popeye.traits import positions_for, with_true_traits

_MARKS = "|".join(sorted((re.escape(it.mark) for it in Goal if it.mark), key=len, reverse=True))
_MOVE = rf"(?: (?={LONG_PASS}))?({LONG_MOVE}|{LONG_PASS})(?: ?(\+))?(?: ?({_MARKS}))?"
_IN_LINE = re.compile(rf"\s*(?:(\d+)\.(\.\.)?)?{_MOVE}(?=\s|$)")
_NOTE = r"(?: ?(threat:|Drohung:|menace:)| ?([Zz]ugzwang\.|blocus\.))?\s*"
_IN_TREE = re.compile(rf"\s*(\d+)\.(\.\.)?{_MOVE}((?: (?:{_MARKS}))*)(?: ?(\?!\?|!|\?))?{_NOTE}")
_AFTER_KEY = re.compile(rf"\s*(\+)?{_NOTE}")
_OBLIGATION = re.compile(rf"\s*1\.(?:\.\.)?{_MOVE} ?\?!\?\s*")
_BUT = ("but", "Aber", "mais")
_TWO_PASSES = re.compile(r"\s*1\.\.\.\s+\.\.\.(?=\s)")
_MATES = (Goal.MATE, Goal.DOUBLE_MATE, Goal.COUNTERMATE)


class Unreadable(Exception):
    @staticmethod
    def line(text: str, why: str = "cannot read the line") -> "Unreadable":
        return Unreadable(f'{why} "{text.strip()[:120]}"')


def _move(
    words: Sequence[str | None], answers: bool, part: Part, language: Language, before: Path = ()
) -> Move:
    """`words` are those of `_MOVE`: the move, its check and its goal's mark."""
    text, check, mark = words
    side = part.start.turn.opponent if answers else part.start.turn
    checks = bool(check) or mark in _MATES
    haunted = any(rule.row.returns_men_unchanged for rule in part.rules.in_force)
    move = read_move(text or "", side, checks, language, part.rules.traits, haunted)
    if move is None:
        raise Unreadable.line(text or "", "cannot read the move")
    if move.effects and Trait.BUL in part.rules.traits:
        plain = read_move(
            text or "", side, checks, language, part.rules.traits - {Trait.BUL}, haunted
        )
        if plain and plain != move and _is_made(plain, before, part):
            move = plain  # in `=G=b` the grasshopper may be a Bul, or have turned black
    move = _with_turned_ghosts(with_true_traits(move, before, part, language), part)
    return _with_turned_king(move) if move.castling and _kings_turn(part) else move


def _is_made(move: Move, before: Path, part: Part) -> bool:
    """Do the rules give the move just these effects, be it legal or not?"""
    return any(turn_of(it, move, part.rules) for it in positions_for(move, before, part))


def _with_turned_ghosts(move: Move, part: Part) -> Move:
    """On a magic square, `[+wPe6=b]` is said of the ghost."""
    magic = part.rules.condition.get("MagicSquares")
    if not magic or not any(rule.row.file == "ghost" for rule in part.rules.in_force):
        return move
    effects = list(move.effects)
    for index, (added, change) in enumerate(pairwise(move.effects), 1):
        appears = added.action is Action.ADDED and added.square in magic.squares
        if appears and change.action is Action.RECOLOURED:
            effects[index] = change._replace(square=added.square, bystander=True)
    return move.with_effects(tuple(effects))


def _kings_turn(part: Part) -> bool:
    """Is `0-0=b` said of the king? He must be a common man, and no square may turn the rook."""
    squares_turn = any(it.row.sort is Sort.COLOUR and it.row.marker for it in part.rules.in_force)
    return part.rules.allows_several_kings and not squares_turn


def _with_turned_king(move: Move) -> Move:
    return move.with_effects(
        tuple(
            it._replace(square=move.target)
            if it.action is Action.RECOLOURED and not it.bystander
            else it
            for it in move.effects
        )
    )


def _with_check(move: Move, mark: str | None, before: Path, part: Part) -> Move:
    """The referee is asked whether a move checks where Popeye does not say so.

    That is with the mark #=, and with goals that a structure has joined or negated.
    """
    structure = part.stipulation.structure
    if mark != Goal.MATE_OR_STALEMATE and not (structure and structure.has_compound_goal):
        return move
    return _as_refereed(move, before, part)


def _as_refereed(move: Move, before: Path, part: Part) -> Move:
    for read in (part.read_as(POPEYE), part):  # its readings may bear on what is check
        for marked in (move._replace(checks=True), move._replace(checks=False)):
            if not replay(read, (*before, marked)).fault:
                return marked
    return move


def _read_line(text: str, part: Part, language: Language) -> tuple[bool, Line]:
    """A whole line of help or series play, and whether it is set play."""
    # Only its single space tells a pass that is a move from those that open set play.
    is_move = text.lstrip().startswith("1... ...") and part.rules.acting_in(Phases.allows_pass)
    passes = None if part.options.null_moves or is_move else _TWO_PASSES.match(text)
    at, found = passes.end() if passes else 0, []
    text = text.rstrip()
    while at < len(text) and (move := _IN_LINE.match(text, at)):
        found.append(move.groups())
        at = move.end()
    mark = found[-1][4] or "" if found else None
    marks = [aim.goal.mark for aim in part.stipulation.aims]
    marks += [""] if part.stipulation.is_free else []
    if at < len(text) or mark not in marks or any(it[4] for it in found[:-1]):
        raise Unreadable.line(text)
    numbers = tuple((int(number) if number else 0, bool(dots)) for number, dots, *_ in found)
    parried = part.stipulation.parry or part.stipulation.is_free
    checks = tuple(bool(it[3] and parried) for it in found)
    for set_play in (True, False) if part.asks_set_play else (False,):
        sides = _shapes(part.stipulation, set_play, checks).get(numbers)
        if sides and bool(passes) == (numbers[0][0] == 2):
            line: list[Move] = []
            for it, side in zip(found, sides, strict=True):
                line.append(_move(it[2:], side, part, language, (*[None] * set_play, *line)))
            last = line.pop()
            if not all(rule.row.checks_are_printed for rule in part.rules.in_force):
                for at, played in enumerate(line):
                    line[at] = _as_refereed(played, (*[None] * set_play, *line[:at]), part)
            return set_play, (*line, _with_check(last, mark, (*[None] * set_play, *line), part))
    raise Unreadable.line(text, "the moves are numbered wrongly in")


@lru_cache(maxsize=256)
def _shapes(
    stipulation: Stipulation, set_play: bool, checks: tuple[bool, ...]
) -> dict[tuple[Number, ...], list[bool]]:
    """The ways in which so many moves may be numbered, each with the moves that are answers.

    A line that is too long or too short for the stipulation is read too, as a false claim.
    """
    plies, roomy = len(checks) + 1, stipulation
    moves = plies if stipulation.is_series else plies // 2 + 1
    if not stipulation.is_free and (stipulation.exact or moves > stipulation.moves):
        longer = min(MAX_MOVES - stipulation.intro, moves)
        roomy = replace(stipulation, moves=max(longer, stipulation.moves), exact=False)
    return {
        tuple(
            (0, False) if second and at else (number, second)
            for at, (number, second) in enumerate(ply_numbers(stipulation, layout))
        ): [ply.answers for ply in layout]
        for layout in schedule_of(roomy).layouts_by(set_play, checks, whole=not stipulation.is_free)
    }


@dataclass
class _Twig:
    move: Move
    reaches_goal: bool
    mark: str
    threatens: bool
    zugzwang: bool
    text: str
    replies: list["_Twig"] = field(default_factory=list)
    threats: list["_Twig"] = field(default_factory=list)
    refutations: list["_Twig"] = field(default_factory=list)

    def branch(self) -> Branch:
        if self.threatens != bool(self.threats) or (self.mark == "?") != bool(self.refutations):
            raise Unreadable.line(self.text, "the threats or refutations do not fit")
        replies, threats, refutations = map(
            _branches, (self.replies, self.threats, self.refutations)
        )
        return Branch(self.move, replies, threats, self.zugzwang, self.reaches_goal, refutations)


def _branches(twigs: list[_Twig]) -> tuple[Branch, ...]:
    return tuple(twig.branch() for twig in twigs)


def _shows_goal(move: Move, before: Path, part: Part) -> bool:
    """The referee is asked where that depends on the earlier moves."""
    row = part.stipulation.goal.row
    if not row.traces_men:
        return bool(row.shown_by and row.shown_by(move))
    path = (*before, move)
    played = replay(part.read_as(POPEYE), path)
    return not played.fault and not part.miss(played.arrival(path))


def _ends_play(move: Move, before: Path, mark: str | None, part: Part) -> bool:
    """Some goals have no mark: the move shows them, where it is its side's to reach them.

    A defence that opens set play may end it, whatever the length.
    """
    ply, opens = len(before), part.asks_set_play and not any(before)
    if part.stipulation.is_free:
        return False
    attacks = part.schedule.attacks
    if ply // 2 >= len(attacks) or not _shows_goal(move, before, part):
        return False
    attack = attacks[-1 - ply // 2]
    if not ply % 2:
        return mark == "?!?" or attack.may_end
    if not attack.then or not part.stipulation.closing_plies:
        return False
    forced = part.stipulation.finale is Finale.FORCED
    return forced or (mark != "!" and (opens or attack.then.may_end))


class _Tree:
    """Battle play, while it is read."""

    def __init__(self, part: Part, language: Language) -> None:
        self._part, self._language = part, language
        self._roots: list[_Twig] = []
        self._defences: list[_Twig] = []  # of set play, or after the key
        self._threats: list[_Twig] = []  # after the key
        self._refuted: list[_Twig] = []  # likewise
        self._heading: re.Match[str] | None = None
        self._path: dict[int, _Twig] = {}
        self._refuting = False

    def read(self, text: str) -> None:
        after_key, bare = self._part.options.post_key_play, text.strip()
        if not bare:
            self._path, self._refuting = {}, False
        elif self._part.stipulation.begins_with_defence and _OBLIGATION.fullmatch(text):
            return  # the diagram has broken a constraint, and no play follows
        elif bare in _BUT and 0 in self._path:
            self._refuting = True
        elif after_key and bare in REFUTES and self._defences and 1 in self._path:
            self._refuted.append(self._defences.pop())
            self._path = {}
        elif after_key and not (self._heading or self._path) and _AFTER_KEY.fullmatch(text):
            self._heading = _AFTER_KEY.fullmatch(text)
        else:
            self._hang(*self._twig(text))

    def _twig(self, text: str) -> tuple[int, _Twig]:
        part, found = self._part, _IN_TREE.fullmatch(text)
        marks = {None, *(aim.goal.mark for aim in part.stipulation.aims)}
        if not found or not marks >= {found[5], *found[6].split()} or len(found[1]) > 3:
            raise Unreadable.line(text)
        number, dots, word, check, goal, further, mark, threat, zugzwang = found.groups()
        goal = next((it for it in further.split() if it in _MATES), goal)
        ply = 2 * int(number) - 2 + bool(dots) - part.stipulation.number_shift
        self._path = {at: parent for at, parent in self._path.items() if at < ply}
        before = tuple(self._path[at].move if at in self._path else None for at in range(ply))
        move = _move((word, check, goal), bool(ply % 2), part, self._language, before)
        ends = bool(goal) or (ply >= 0 and _ends_play(move, before, mark, part))
        move = _with_check(move, goal, before, part)
        return ply, _Twig(move, ends, mark or "", bool(threat), bool(zugzwang), text)

    def _hang(self, ply: int, twig: _Twig) -> None:
        path, mark, after_key = self._path, twig.mark, self._part.options.post_key_play
        if ply == 0 and mark and not after_key:
            self._roots.append(twig)
            self._refuting = False
        elif ply == 1 and self._refuting and mark == "!":
            path[0].refutations.append(twig)
        elif ply == 2 and self._refuting and mark == "?!?" and 1 in path:
            path[1].replies.append(twig)
        elif mark or ply < 1 or self._refuting:
            raise Unreadable.line(twig.text)
        elif ply - 1 in path:
            path[ply - 1].replies.append(twig)
        elif ply - 2 in path and not ply % 2:
            path[ply - 2].threats.append(twig)
        elif ply == 1 and (after_key or self._part.asks_set_play):
            self._defences.append(twig)
        elif ply == 2 and self._heading and self._heading[2]:
            self._threats.append(twig)
        else:
            raise Unreadable.line(twig.text, "nothing leads to")
        path[ply] = twig

    def result(self) -> PartSolution:
        part, heading = self._part, self._heading
        if part.options.post_key_play:
            checks, zugzwang = bool(heading and heading[1]), bool(heading and heading[3])
            threats, replies, refuted = map(
                _branches, (self._threats, self._defences, self._refuted)
            )
            after_key = AfterKey(checks, zugzwang, threats, replies, refuted)
            return PartSolution(part, Play(after_key=after_key if part.is_possible else None))
        tree = _branches([twig for twig in self._roots if twig.mark != "?!?"])
        obligations = tuple(twig.move for twig in self._roots if twig.mark == "?!?")
        play = Play(tree=tree, obligations=obligations)
        return PartSolution(part, play, Play(tree=_branches(self._defences)))


def read_part(lines: Sequence[str], part: Part, language: Language) -> PartSolution:
    for tally in filter(None, (rule.row.tally for rule in part.rules.in_force)):
        lines = [re.sub(tally, "", text) for text in lines]  # it follows from the moves
    if part.stipulation.is_battle:
        tree = _Tree(part, language)
        for text in lines:
            tree.read(text)
        return tree.result()
    structure, keys = part.stipulation.structure, _Tree(part, language)
    if structure and structure.has_trees:  # beside lines, which are indented less
        for text in lines:
            keys.read(text if text.startswith("   ") else "")
        lines = [text for text in lines if not text.startswith("   ")]
    phases: tuple[list[Line], list[Line]] = [], []
    obligations = []
    for text in filter(str.strip, lines):
        barred, bound = part.schedule.obligation, _OBLIGATION.fullmatch(text)
        if barred and bound and (bound[3] or "") == barred.aim.goal.mark:
            move = _move(bound.groups(), False, part, language)
            obligations.append(_with_check(move, bound[3], (), part))
        elif part.stipulation.is_free and text.rstrip().endswith("?!?"):
            continue  # it has broken a constraint, and is given as no solution
        else:
            set_play, line = _read_line(text, part, language)
            phases[set_play].append(line)
    play, set_play_lines = (tuple(dict.fromkeys(lines)) for lines in phases)
    return PartSolution(
        part, Play(play, keys.result().play.tree, tuple(obligations)), Play(set_play_lines)
    )


def read_twin(
    lines: Sequence[str], parts: Sequence[Part], language: Language
) -> list[PartSolution]:
    """The text of one twin. If it holds both halves of a duplex, the board tells them apart."""
    if len(parts) == 1:
        return [read_part(lines, parts[0], language)]
    halves: list[list[str]] = [[] for _ in parts]
    for block in _blocks(lines):
        fits = [_fit(read_part(block, part, language)) for part in parts]
        if fits[0] == fits[1]:
            raise Unreadable.line(block[0], "cannot tell which half of the duplex has")
        halves[fits.index(max(fits))] += [*block, ""]
    return [read_part(text, part, language) for text, part in zip(halves, parts, strict=True)]


def _blocks(lines: Sequence[str]) -> Iterator[list[str]]:
    block: list[str] = []
    for line in [*lines, ""]:
        if line.strip():
            block.append(line)
        elif block:
            yield block
            block = []


def _fit(solved: PartSolution) -> tuple[int, int]:
    """How many paths begin with a man of the right side, and how many are legal throughout."""
    part, paths = solved.part, list(_some_paths(solved))
    if not part.is_possible and any(path[0] for path in paths):
        return 0, -1
    right = 0
    for path in paths:
        move = path[0] or path[1]
        piece = move and part.start.board[move.origin]
        mover = part.start.turn if path[0] else part.start.turn.opponent
        right += bool(piece and piece.colour in (mover, NEUTRAL))
    return right, sum(not replay(part, path).fault for path in paths)


def _some_paths(solved: PartSolution) -> Iterator[Path]:
    for start, play in (((), solved.play), ((None,), solved.set_play)):
        yield from ((*start, *line) for line in play.lines)
        yield from ((move,) for move in play.obligations)
        after_key = (*play.after_key.replies, *play.after_key.refutations) if play.after_key else ()
        yield from ((None, branch.move) for branch in after_key)
        for branch in play.tree:
            yield (*start, branch.move, *(reply.move for reply in branch.replies[:1]))
