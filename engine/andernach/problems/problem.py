"""A problem, and the parts that it falls into: one for each twin and each half of a duplex."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from typing import TYPE_CHECKING, NamedTuple

from andernach.model.board import GAME_ARRAY, SQUARE_NAMES, Board, Square, men, rank_for
from andernach.model.conditions import Condition, Rule, check_combination
from andernach.model.errors import BadProblem, Unsupported
from andernach.model.goals import Aim
from andernach.model.memory import MOST_MAN_BITS, MOST_WORDS, ManSlot, Markers, MenSlot
from andernach.model.moves import Move
from andernach.model.pieces import BLACK, PAWN, WHITE, Colour, Kind, Trait
from andernach.model.position import Position
from andernach.model.readings import STANDARD, Reading, RuleSet
from andernach.model.restriction import UNRESTRICTED, Restriction
from andernach.model.rule_row import Guarantee, Sort, WithGoal
from andernach.model.schedule import Schedule, usual_schedule
from andernach.model.setting import Setting
from andernach.model.stipulation import Finale, Goal, Rhythm, Stipulation
from andernach.problems.options import Duplex, Options, check_stipulation
from andernach.referee.game import Rules
from andernach.referee.goals import Arrival, Miss, miss
from andernach.referee.phases import Phases
from andernach.referee.rules import castling_men, is_check, redefined_check, royal_squares

if TYPE_CHECKING:
    from andernach.model.twins import Twin

__all__ = ["Duplex", "Options", "Part", "Problem", "twin_label"]

MAX_TWINS = 200
_NO_OPTIONS = Options()
_WITHOUT_CHOICE = (Goal.AUTO_MATE, Goal.COUNTERMATE)  # which illegal moves would it choose among?
# The shapes that have a tuned search for mate and stalemate, each with the kernel's name for it.
_TUNED = {
    (Rhythm.BATTLE, Finale.OWN): "DIRECT",
    (Rhythm.BATTLE, Finale.FORCED): "SELF",
    (Rhythm.BATTLE, Finale.REFLEX): "REFLEX",
    (Rhythm.BATTLE, Finale.SEMI_REFLEX): "SEMI_REFLEX",
    (Rhythm.HELP, Finale.HELPED): "HELP",
    (Rhythm.HELP, Finale.FORCED): "HELP_SELF",
    (Rhythm.SERIES, Finale.HELPED): "SERIES_HELP",
    (Rhythm.SERIES, Finale.OWN): "SERIES_DIRECT",
    (Rhythm.SERIES, Finale.FORCED): "SERIES_SELF",
}


def schedule_of(stipulation: Stipulation) -> Schedule:
    """Without any option."""
    if not stipulation.is_free:
        return usual_schedule(stipulation)
    from andernach.model.structured_schedule import structured_schedule  # start-up counts

    return structured_schedule(stipulation)


class Part(NamedTuple):
    """One search: a position and a stipulation."""

    twin: str  # "a", "b", ...; empty when the problem has no twins
    reversed: bool  # the half of a duplex in which the sides swap roles
    setting: Setting
    start: Position
    stipulation: Stipulation
    rules: Rules
    options: Options
    set_start: Position | None = None  # where set play has other rights to castle or take e.p.

    @property
    def name(self) -> str:
        twin = f"{self.twin})" if self.twin else ""
        return f"{twin} duplex".strip() if self.reversed else twin

    @property
    def schedule(self) -> Schedule:
        if self.stipulation.is_free:
            return schedule_of(self.stipulation)
        options = self.options
        return usual_schedule(
            self.stipulation,
            options.quodlibet,
            self.restriction,
            options.goal_is_end,
            options.post_key_play,
        )

    @property
    def restriction(self) -> Restriction:
        return self.options.restriction.within(self.stipulation.moves)

    @property
    def is_restricted(self) -> bool:
        """Then not every attack is tried, and what is not found may exist all the same."""
        return self.restriction != UNRESTRICTED

    @property
    def tuned_search(self) -> str:
        """The kernel's name for the search that is made for this shape of play, if there is one."""
        stipulation, options = self.stipulation, self.options
        if stipulation.is_proof_game:
            return "PROOF_GAME"
        if self.is_opposed or self.is_restricted or options.goal_is_end:
            return ""
        plain = stipulation.has_fixed_shape and not (stipulation.exact or options.quodlibet)
        if not plain or stipulation.goal not in (Goal.MATE, Goal.STALEMATE):
            return ""
        return _TUNED.get((stipulation.rhythm, stipulation.finale), "")

    @property
    def is_opposed(self) -> bool:
        """Can a move leave a choice to a side that does not help?"""
        return bool(self.rules.choice_leavers) and any(
            ply.every or ply.resisted for ply in self.schedule.plies
        )

    def own_part(self, move: Move) -> Move:
        """The move as far as its maker decides it. Moves with the same own part count as one."""
        for rule in self.rules.choice_leavers if self.is_opposed else ():
            move = rule.own_part(move)
        return move

    def variants(self, move: Move, legal: Iterable[Move]) -> list[Move]:
        """The move, and the others among which the opponent chooses."""
        own = self.own_part(move)
        others = () if own == move else (it for it in legal if self.own_part(it) == own)
        return list(dict.fromkeys((move, *others)))

    @property
    def is_classic(self) -> bool:
        return bool(self.tuned_search)

    @property
    def first_to_move(self) -> Colour:
        """With `PostKeyPlay` the attacker's turn in `start` is over: paths open with a pass."""
        return self.start.turn.opponent if self.options.post_key_play else self.start.turn

    @property
    def passed_start(self) -> Position:
        """Where set play begins, or the play after the key."""
        if self.set_start:
            return self.set_start
        if self.options.post_key_play:
            return self.start._replace(turn=self.first_to_move)
        passed, arrived = self.start.passed(), self.start.double_step
        if arrived is None or rank_for(self.start.turn, arrived) != 4:
            return passed
        # The double step was made by the side that passes, and so is still the last move.
        return passed._replace(double_step=arrived, crossed=(arrived ^ 8,))

    @property
    def is_possible(self) -> bool:
        """False if the side to move could take the king."""
        waiting = self.first_to_move.opponent
        return self.rules.allows_check_at_start or not is_check(self.start, waiting, self.rules)

    def read_as(self, readings: RuleSet) -> "Part":
        stipulation, defender = self.stipulation, WHITE if self.reversed else BLACK
        black_begins = self.start.turn is defender
        if stipulation.is_proof_game:
            black_ends = black_begins == stipulation.half
            swaps = black_ends and Reading.MAXIMUMMER_SPARES_LAST_MOVER in readings
        else:
            series = stipulation.is_series and stipulation.finale is not Finale.RECIPROCAL
            swaps = series and black_begins and Reading.MAXIMUMMER_SPARES_SERIES in readings
        defender = defender.opponent if swaps else defender
        readings -= {it for rule in self.rules.in_force for it in rule.lifts}
        return self._replace(rules=replace(self.rules, readings=readings, defender=defender))

    @property
    def open_readings(self) -> RuleSet:
        """Those that can change its play, whether they are in force or not."""
        from andernach.referee.bearing import can_bear  # start-up counts

        rules, lifted = self.rules, {it for rule in self.rules.in_force for it in rule.lifts}
        board, stipulation = self.start.board, self.stipulation
        return frozenset(it for it in Reading if can_bear(it, rules, board, stipulation)) - lifted

    def miss(self, arrival: Arrival, aim: Aim | None = None) -> Miss | None:
        """Why the stipulation's aim, or `aim`, has not been reached."""
        return miss(aim or self.stipulation.aim, arrival, self.rules, self.setting.board)

    def at_goal(
        self, position: Position, move: Move | None = None, before: Position | None = None
    ) -> bool:
        """A goal `of_the_move` is not reached unless the last move, and where from, are given."""
        return self.miss(Arrival(position, move, before)) is None

    @property
    def asks_set_play(self) -> bool:
        stipulation, options = self.stipulation, self.options
        if not options.set_play or options.post_key_play:
            return False
        if stipulation.is_free and stipulation.structure:
            return stipulation.structure.has_set_play and (
                stipulation.is_battle or bool(self.schedule.set_play)
            )
        if not stipulation.has_halves:
            return stipulation.is_battle or stipulation.closing_plies > 0
        finale = stipulation.finale
        return stipulation.plies > {Finale.HELPED: 1, Finale.RECIPROCAL: 3}.get(finale, 2)

    @property
    def has_set_play(self) -> bool:
        """A side in check cannot pass, unless the rules let play begin with a check given."""
        return self.asks_set_play and (
            self.rules.allows_check_at_start
            or not is_check(self.start, self.start.turn, self.rules)
        )


def twin_label(index: int) -> str:
    """Popeye's labels: a to z, then z1, z2, ..."""
    return chr(ord("a") + index) if index < 26 else f"z{index - 25}"


@dataclass(frozen=True)
class Problem:
    """What is to be solved."""

    board: Board
    stipulation: Stipulation
    condition: Condition = Condition.ORTHODOX
    options: Options = _NO_OPTIONS
    twins: tuple["Twin", ...] = ()
    zero_position: bool = False  # only the twins are solved, and the first is a)
    position_a: Board | None = None  # where a=>b starts. `board` is B, and twins change that

    def settings(self) -> list[tuple[str, "Twin | None", Setting]]:
        """Each twin's label, its changes and their result."""
        if len(self.twins) > MAX_TWINS:
            raise BadProblem(f"{len(self.twins)} twins: the limit is {MAX_TWINS}")
        setting = first = Setting(self.board, self.stipulation, self.condition)
        found: list[tuple[str, Twin | None, Setting]] = []
        if not (self.zero_position and self.twins):
            found.append(("a" if self.twins else "", None, first))
        for twin in self.twins:
            label = twin_label(len(found))
            setting = setting if twin.continued else first
            for change in twin.changes:
                try:
                    setting = change.apply(setting)
                except BadProblem as error:
                    raise BadProblem(f'twin {label}) "{change}": {error}') from None
            found.append((label, twin, setting))
        return found

    @cached_property
    def defined_kinds(self) -> tuple[Kind, ...]:
        """The pieces in it that a composer has defined."""
        from andernach.problems.kinds import kinds_in  # start-up counts

        found = {kind for kind in kinds_in(self) if kind.betza is not None}
        return tuple(sorted(found, key=repr))

    def _start_of(self, setting: Setting) -> Board:
        if setting.stipulation.goal is not Goal.POSITION_B:
            if not setting.stipulation.ends_in_diagram:
                return setting.board
            stand_ins = Rules.of(setting.condition).stand_ins
            return tuple(
                man and man._replace(kind=stand_ins.get(man.kind, man.kind)) for man in GAME_ARRAY
            )
        if self.position_a is None:
            raise BadProblem(f'"{setting.stipulation}" needs a position A to start from')
        return self.position_a

    def parts(self, readings: RuleSet = STANDARD) -> list[Part]:
        """The searches that make up the problem. Raises `BadProblem` if it is impossible."""
        return [part.read_as(readings) if readings else part for part in self._standard_parts]

    def first_part(self, readings: RuleSet = STANDARD) -> Part:
        """Whether or not it `is_possible`. Raises `BadProblem` for any other fault of its own."""
        label, _, setting = self.settings()[0]
        start = self._start_of(setting)
        _check_setting(setting, start, self.options)
        part = _part(label, self.options.duplex.halves[0], setting, start, self.options_in_force)
        return part.read_as(readings) if readings else part

    @property
    def options_in_force(self) -> Options:
        """With `Variation`, if a stipulation needs it."""
        if any(setting.stipulation.needs_variations for _, _, setting in self.settings()):
            return replace(self.options, variation=True)
        return self.options

    @cached_property
    def _standard_parts(self) -> list[Part]:
        parts, options = list[Part](), self.options_in_force
        for label, _, setting in self.settings():
            try:
                start = self._start_of(setting)
                _check_setting(setting, start, self.options)
                own = [
                    _part(label, half, setting, start, options)
                    for half in self.options.duplex.halves
                ]
                if not any(part.is_possible for part in own):
                    raise BadProblem(f"impossible diagram: {_why_impossible(own[0])}")
            except BadProblem as error:
                raise type(error)(f"twin {label}): {error}" if label else str(error)) from None
            parts += own
        arrived = self.options.double_step
        if arrived is not None and all(part.start.double_step is None for part in parts):
            raise BadProblem(
                f"EnPassant: no pawn can just have made a double step to {SQUARE_NAMES[arrived]}"
            )
        return parts


def _check_markers(markers: Markers) -> None:
    for one, other in combinations((it for it in markers if it.fills_square), 2):
        if shared := markers[one] & markers[other]:
            raise BadProblem(
                f"the {one.name} stands on the {other.name} {SQUARE_NAMES[min(shared)]}"
            )


def _why_impossible(part: Part) -> str:
    side = part.first_to_move
    if why := redefined_check(part.start, side.opponent, part.rules):
        return f"{side.title()} is to move, and {why}"
    return f"{side.title()} is to move and can capture the {side.opponent} king"


def _check_men(board: Board, rules: Rules) -> None:
    markers = rules.condition.markers
    for square, man in men(board):
        for rule in rules.in_force:
            if sort := rule.excluded(man):
                raise Unsupported(f'"{rule}" is not supported together with {sort}')
        for marker, squares in markers.items():
            if marker.fills_square and square in squares:
                raise BadProblem(f"the {man} stands on the {marker.name} {SQUARE_NAMES[square]}")
        for it in rules.acting_in(Phases.why_unsupported):
            if why := it.why_unsupported(man):
                raise Unsupported(f'"{it.rule}" is not supported {why}')


def _check_borrowers(rules: Rules) -> None:
    """Nothing settles what an orphan borrows from a man whose moves a rule changes."""
    borrower = next((kind for kind in rules.kinds if kind.borrows), None)
    if borrower is None:
        return
    rerouting = (Phases.routes, Phases.continuations, Phases.why_cannot_act)
    odd = [it.rule for phase in rerouting for it in rules.acting_in(phase)]
    for phase in (Phases.why_forbidden, Phases.why_illegal):
        limits = (it.rule for it in rules.acting_in(phase))
        odd += (it for it in limits if Guarantee.ATTACKS_ARE_CHECKS not in it.guarantees)
    if odd:
        raise Unsupported(f'"{odd[0]}" is not supported together with the {borrower.name}')


def _check_room(rules: Rules) -> None:
    """The kernel has only so much room for what is remembered."""
    carried = [it for it in rules.slots if isinstance(it, ManSlot)]
    traits = sorted(rules.traits - {Trait.ROYAL})
    if len(traits) + sum(it.bits for it in carried) > MOST_MAN_BITS:
        names = ", ".join([*traits, *(it.name for it in carried)])
        raise Unsupported(f"a man cannot remember all of these at once: {names}")
    kept = [it for it in rules.slots if it not in carried]
    if sum(it.room if isinstance(it, MenSlot) else 1 for it in kept) > MOST_WORDS:
        names = ", ".join(it.name for it in kept)
        raise Unsupported(f"a position cannot remember all of these at once: {names}")


def _rules(setting: Setting, start: Board, options: Options, defender: Colour = BLACK) -> Rules:
    men_used = setting.board + start if setting.stipulation.ends_in_diagram else start
    rules = Rules.of(setting.condition, STANDARD, men_used, defender)
    traces = any(aim.goal.row.traces_men for aim in setting.stipulation.aims)
    implied = (*options.rules, Rule("DiagramSquares")) if traces else options.rules
    return replace(rules, to_stalemate=setting.stipulation.goal is Goal.STALEMATE, implied=implied)


def _check_setting(setting: Setting, start: Board, options: Options) -> None:
    board, stipulation, condition = setting
    rex_inclusus = Condition.REX_INCLUSUS in condition
    if rex_inclusus and condition != Condition.ANDERNACH | Condition.REX_INCLUSUS:
        raise Unsupported('"RexInclusive" is supported with AndernachChess alone')
    rules = _rules(setting, start, options)
    check_combination(rules.named)
    _check_room(rules)
    _check_borrowers(rules)
    _check_markers(condition.markers)
    for men_shown in {board, start} if stipulation.goal is Goal.POSITION_B else (board,):
        _check_men(men_shown, rules)
        _check_kings(men_shown, rex_inclusus or rules.allows_several_kings)
    for aim, rule in product(stipulation.aims, rules.in_force):
        unsettled = aim.goal in _WITHOUT_CHOICE and rule.row.sort is Sort.CHOICE
        if unsettled or WithGoal(aim.goal.keyword) in rule.row.excludes:
            raise Unsupported(f'"{rule.name}" is not supported with the goal {aim}')
    defended = stipulation.is_free and stipulation.structure and stipulation.structure.has_battle
    for it in rules.choice_leavers if defended or options.restriction != UNRESTRICTED else ():
        what = f"the sstipulation {stipulation}" if defended else options.restriction.words[0]
        raise Unsupported(f'"{it.rule}" is not supported with {what}')
    check_stipulation(options.applied_to(stipulation), options)


def _check_kings(board: Board, allows_several: bool) -> None:
    for side in (WHITE, BLACK):
        kings = len(royal_squares(board, side))
        if kings > 1 and not allows_several:
            raise BadProblem(f"there are {kings} {side} kings")


def unmoved_men(board: Board, rules: Rules, options: Options) -> frozenset[Square]:
    """The kings and rooks of a diagram that may castle."""
    return castling_men(board, *rules.castlers) - options.no_castling


def _part(label: str, half: bool, setting: Setting, board: Board, options: Options) -> Part:
    rules = _rules(setting, board, options, WHITE if half else BLACK)
    options = options.for_stipulation(setting.stipulation)
    starter = options.starter(setting.stipulation)
    turn = starter.opponent if half else starter
    unmoved = unmoved_men(board, rules, options)
    arrived = _double_step(board, options.double_step)
    mover = turn.opponent if options.post_key_play else turn
    crossed = (arrived ^ 8,) if arrived and rank_for(mover, arrived) == 5 else ()
    start = rules.prepared(Position(board, turn, unmoved, arrived, crossed))
    start = _after_long_step(start, options.long_step) if options.long_step else start
    stipulation = options.applied_to(setting.stipulation)
    return Part(label, half, setting, start, stipulation, rules, options)


def _after_long_step(start: Position, squares: tuple[Square, ...]) -> Position:
    _, *crossed, reached = squares
    pawn = start.board[reached]
    if not (pawn and pawn.kind.is_pawn):
        raise BadProblem(f"EnPassant: no pawn stands on {SQUARE_NAMES[reached]}")
    return start._replace(double_step=reached, crossed=tuple(crossed))


def _double_step(board: Board, arrived: Square | None) -> Square | None:
    """`arrived`, if a pawn stands there with the two squares behind it empty."""
    pawn = None if arrived is None else board[arrived]
    if arrived is None or pawn is None or pawn.kind is not PAWN:
        return None
    back = -8 if rank_for(WHITE, arrived) == 4 else 8
    return None if board[arrived + back] or board[arrived + 2 * back] else arrived
