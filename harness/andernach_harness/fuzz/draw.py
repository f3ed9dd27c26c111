"""Seeded random problems, across all genres and rules, rich in solutions and rare moves."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from random import Random

from andernach.model import twins
from andernach.model.board import GAME_ARRAY, Board, board_of, looks, men
from andernach.model.conditions import Condition
from andernach.model.errors import BadProblem
from andernach.model.pieces import (
    BLACK,
    KINDS,
    NEUTRAL,
    ORTHODOX,
    PAWN,
    WHITE,
    Colour,
    Piece,
)
from andernach.model.restriction import NonTrivial, Restriction
from andernach.model.stipulation import Finale, Goal, Stipulation
from andernach.problems.problem import Duplex, Options, Part, Problem
from andernach.referee import rules
from andernach.referee.game import Rules
from andernach.search.protocol import Clock, Limits
from andernach.solve import new_search
from andernach_harness.fuzz import rare_move_setups
from andernach_harness.fuzz.board_setup import ANYWHERE, EDGE, BoardSetup
from andernach_harness.fuzz.construction import Construction, plies_of
from andernach_harness.fuzz.rare_moves import RareMove
from andernach_harness.fuzz.stipulations import RESTRICTED, SHORT
from andernach_harness.fuzz.structures import drawn_structure
from andernach_harness.fuzz.subjects import (
    ANDERNACH_FAMILY,
    FLIGHTS,
    GOAL_IS_END,
    MATING_PIECE,
    NON_TRIVIAL,
    NULL_MOVES,
    ORTHODOX_PLAY,
    RIVAL_CASTLINGS,
    STRUCTURE,
    THREAT,
    TRIVIAL_TRIES,
    Mix,
    Subject,
)

_ATTEMPTS = 6


class _Feature(Enum):
    CASTLING = auto()
    EN_PASSANT = auto()
    PROMOTION = auto()
    TWINS = auto()
    KINGLESS = auto()
    FIRST_RANK_PAWN = auto()


_ODDS = {
    _Feature.CASTLING: 0.14,
    _Feature.EN_PASSANT: 0.14,
    _Feature.PROMOTION: 0.25,
    _Feature.TWINS: 0.04,
    _Feature.KINGLESS: 0.03,
    _Feature.FIRST_RANK_PAWN: 0.04,
}
_FEATURE_OF = {Goal.CASTLING: _Feature.CASTLING, Goal.EN_PASSANT: _Feature.EN_PASSANT}


def _played_out(random: Random, part: Part) -> Board:
    search = new_search(part, Clock(None, None), Limits(memory=0), prune=False)
    position = part.start
    for ply in plies_of(part):
        position = rules.with_turn(position, ply.side)
        moves = search.moves(search.enter(position))
        moves = [it for it in moves if not (it.checks and part.stipulation.is_series)]
        weights = [
            20 if it.captures else 3 if abs(it.target - it.origin) > 9 else 1 for it in moves
        ]
        if moves:
            position = rules.play(position, random.choices(moves, weights)[0], part.rules)
    return looks(position.board)


def _change(random: Random, board: Board) -> twins.Change:
    taken = [square for square, _ in men(board)]
    one, two = random.sample(taken, 2) if len(taken) > 1 else (0, 1)
    anywhere, officer = random.randrange(64), random.choice(ORTHODOX[:5])
    changes: list[twins.Change] = [
        twins.Relocate(one, anywhere),
        twins.Exchange(one, two),
        twins.Add(Piece(random.choice(list(Colour)), officer), anywhere),
        twins.Remove(one),
        twins.Substitute(random.choice(ORTHODOX[:5]), random.choice([officer, KINDS[6]])),
        twins.Turn(random.choice(list(twins.TURNS))),
        twins.Shift(27, random.choice([19, 26, 28, 35])),
        twins.PolishType(),
        twins.NewStipulation(Stipulation.parse(random.choice(["h#1", "h#1.5", "#2", "h=1"]))),
        twins.NewCondition(
            random.choice(
                [Condition.ANDERNACH, Condition.ANTI_ANDERNACH, Condition.SUPER_ANDERNACH]
            )
        ),
    ]
    return random.choice(changes)


def _options(random: Random, stipulation: Stipulation, rarer: bool) -> Options:
    def chance(odds: float) -> bool:
        return random.random() < odds

    battle = stipulation.is_battle
    if stipulation.ends_in_diagram:
        return Options()
    return Options(
        variation=battle and chance(0.8),
        set_play=chance(0.15),
        defences=random.randint(1, 2) if battle and chance(0.25) else 0,
        no_threat=battle and chance(0.15),
        mates_in_1=stipulation.is_self_play and chance(0.3),
        duplex=random.choice([Duplex.BOTH, Duplex.OTHER_HALF]) if chance(0.04) else Duplex.NONE,
        white_to_play=stipulation.has_halves and stipulation.moves > 1 and chance(0.05),
        post_key_play=rarer and battle and stipulation.moves > 1 and chance(0.08),
        no_short_variations=rarer and battle and chance(0.08),
        quodlibet=rarer and battle and stipulation.finale is not Finale.OWN and chance(0.08),
    )


def _restriction(random: Random, mix: Mix) -> Restriction:
    """Those of the mix, and now and then another beside them."""
    asked = mix.play & {THREAT, FLIGHTS, NON_TRIVIAL}

    def number(subject: Subject, most: int) -> int | None:
        wanted = subject in asked or (asked and random.random() < 0.15)
        return random.randint(0, most) if wanted else None

    spare = number(NON_TRIVIAL, 3)
    non_trivial = None if spare is None else NonTrivial(spare, random.randint(0, 1))
    return Restriction(number(THREAT, 2), number(FLIGHTS, 2), non_trivial, MATING_PIECE in mix.play)


def _with_asked_options(random: Random, options: Options, mix: Mix) -> Options:
    if TRIVIAL_TRIES in mix.play:
        options = replace(options, no_checking_tries=True, defences=random.randint(1, 2))
    if RIVAL_CASTLINGS in mix.play:
        pairs = random.sample(["a1a8", "a1h8", "h1a8", "h1h8"], random.randint(1, 4))
        options = replace(options, rival_castlings=frozenset(pairs))
    return replace(options, goal_is_end=GOAL_IS_END in mix.play, null_moves=NULL_MOVES in mix.play)


class Recipe:
    """The kind of a problem. Any number of problems can be drawn from it.

    Without a `mix`, it is of the Andernach family or orthodox. Each position has the men for the
    `invited` moves. Raises `BadProblem` if the stipulation that it draws is refused under the mix.
    """

    def __init__(
        self,
        random: Random,
        stipulations: Sequence[str] = SHORT,
        mix: Mix | None = None,
        invited: Sequence[RareMove] = (),
    ) -> None:
        self._random = random
        usual = [ORTHODOX_PLAY, *ANDERNACH_FAMILY[:1] * 2, *ANDERNACH_FAMILY * 2]
        self.mix = mix or Mix.of(random, [random.choice(usual)])
        restriction = _restriction(random, self.mix)
        self.stipulation = Stipulation.parse(
            random.choice(RESTRICTED if restriction.of_attacks.words else stipulations)
        )
        if STRUCTURE in self.mix.play:
            self.stipulation = drawn_structure(random)
        options = _options(random, self.stipulation, rarer=mix is not None)
        options = _with_asked_options(random, options, self.mix)
        quodlibet = (
            options.quodlibet and not restriction.words
        )  # Popeye's bugs with it abound there
        self._options = replace(options, restriction=restriction, quodlibet=quodlibet)
        self._features = {feature for feature, odds in _ODDS.items() if random.random() < odds}
        self._features |= {
            _FEATURE_OF[it.goal] for it in self.stipulation.aims if it.goal in _FEATURE_OF
        }
        self._features |= {_Feature.CASTLING} if options.rival_castlings else set()
        self._features |= {_Feature[it.name] for it in invited}
        self._template = self._template_part()

    def _template_part(self) -> Part:
        """A part with no position, whose rules know every man who may be drawn."""
        options = replace(self._options, kingless=frozenset([WHITE, BLACK]))
        board = GAME_ARRAY if self.is_proof_game else board_of({})
        start = board if self.stipulation.goal is Goal.POSITION_B else None
        part = Problem(
            board, self.stipulation, self.mix.condition, options, position_a=start
        ).parts()[0]
        if self.is_proof_game:
            return part
        kinds = (*ORTHODOX, *self.mix.kinds)
        every_man = tuple(Piece(NEUTRAL, kind, self.mix.traits) for kind in kinds)
        own = Rules.of(self.mix.condition, board=every_man, defender=part.rules.defender)
        return part._replace(rules=replace(own, implied=part.rules.implied))

    @property
    def is_proof_game(self) -> bool:
        return self.stipulation.goal is Goal.DIAGRAM

    @property
    def wanted(self) -> set[RareMove]:
        """The rare moves that its positions invite."""
        invited = {_Feature.CASTLING: RareMove.CASTLING, _Feature.EN_PASSANT: RareMove.EN_PASSANT}
        return {move for feature, move in invited.items() if feature in self._features}

    @cached_property
    def _construction(self) -> Construction:
        return Construction(self._template)

    def draw(self) -> Problem:
        while not (problem := self.attempt()):
            pass
        return problem

    def attempt(self) -> Problem | None:
        """None if the position that it drew is impossible."""
        try:
            problem = self._problem()
            problem.parts()
        except BadProblem:
            return None
        return problem

    def _problem(self) -> Problem:
        random, stipulation, condition = self._random, self.stipulation, self.mix.condition
        if self.is_proof_game:
            return Problem(_played_out(random, self._template), stipulation, condition)
        if stipulation.ends_in_diagram:
            start = self._scattered(self._start()).board
            unmoved = Problem(start, stipulation, condition, position_a=start)
            return replace(unmoved, board=_played_out(random, unmoved.parts()[0]))
        board, options = self._position()
        problem = Problem(board, stipulation, condition, options)
        if _Feature.TWINS not in self._features or options.double_step:
            return problem
        changes = [[_change(random, board) for _ in range(random.randint(1, 2))] for _ in range(2)]
        made = [
            twins.Twin(tuple(it), at > 0 and random.random() < 0.3) for at, it in enumerate(changes)
        ]
        return replace(problem, twins=tuple(made), zero_position=random.random() < 0.2)

    def _position(self) -> tuple[Board, Options]:
        for _ in range(_ATTEMPTS):
            start = self._start()
            if setup := self._construction.built(start.copy()):
                break
        else:
            setup = self._scattered(start)
        options = replace(self._options, double_step=setup.double_step)
        if _Feature.CASTLING in self._features and self._random.random() < 0.1:
            options = replace(
                options, no_castling=frozenset([self._random.choice([0, 4, 7, 56, 60, 63])])
            )
        side = self._random.choice([WHITE, BLACK])
        if _Feature.FIRST_RANK_PAWN in self._features:
            square = self._random.randrange(8) + (56 if side is BLACK else 0)
            setup.men.setdefault(square, Piece(side, PAWN))
        side = self._construction.victim.opponent
        king = setup.king_of(side)
        needed = self.mix.neutral_king or options.restriction.flights is not None
        if _Feature.KINGLESS in self._features and king is not None and not needed:
            del setup.men[king]
            options = replace(options, kingless=frozenset([side]))
        return setup.board, options

    def _start(self) -> BoardSetup:
        """The men of the features, round whom the rest is built."""
        setup = BoardSetup(self._random, self.mix)
        plies = plies_of(self._template)
        movers = [ply.side for ply in plies[:-1] or plies]  # a rare move is seldom the last
        if self.stipulation.goal in _FEATURE_OF:
            movers = [plies[-1].side]
        adders = {
            _Feature.CASTLING: rare_move_setups.add_castling,
            _Feature.EN_PASSANT: rare_move_setups.add_en_passant,
            _Feature.PROMOTION: rare_move_setups.add_promotion,
        }
        for feature, add in adders.items():
            if feature in self._features:
                add(setup, self._random.choice(movers))
        return setup

    def _scattered(self, setup: BoardSetup) -> BoardSetup:
        for side in (WHITE, BLACK):
            setup.put_king(side, EDGE)
            for _ in range(self._random.randint(1, 3)):
                setup.put(setup.any_man(side), ANYWHERE)
        return setup
