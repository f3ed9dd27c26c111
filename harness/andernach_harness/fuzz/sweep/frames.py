"""The tiny forms of play in which a sweep looks for a rule's effect, and random positions for them.

The goal `~` is reached by any move. So one problem has both solvers list every legal move, with its
effects and its check.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from andernach.model.board import KING_HOME, Square, rank_for
from andernach.model.conditions import Condition
from andernach.model.errors import BadProblem
from andernach.model.moves import Castling
from andernach.model.pieces import BLACK, KING, PAWN, ROOK, WHITE, Colour, Piece
from andernach.model.stipulation import Stipulation
from andernach.problems.problem import Duplex, Options, Problem
from andernach_harness.fuzz.board_setup import ANYWHERE, EDGE, BoardSetup, around, sources
from andernach_harness.fuzz.draw import Recipe
from andernach_harness.fuzz.restricting_edits import give_check
from andernach_harness.fuzz.subjects import Mix
from andernach_harness.fuzz.sweep.cases import Rarity


class Frame(NamedTuple):
    stipulation: str
    men: int  # beside the kings. With none, the position is built backwards from the goal
    first: Colour
    last: Colour
    kingless: frozenset[Colour] = frozenset()

    def posed(self, setup: BoardSetup) -> Problem:
        stipulation = Stipulation.parse(self.stipulation)
        duplex = Duplex.NONE if stipulation.starter is self.first else Duplex.OTHER_HALF
        options = Options(duplex=duplex, double_step=setup.double_step, kingless=self.kingless)
        return Problem(setup.board, stipulation, setup.mix.condition, options)

    def reposed(self, problem: Problem) -> Problem:
        """Its men and rules in this form of play."""
        stipulation, old = Stipulation.parse(self.stipulation), problem.options
        duplex = Duplex.NONE if stipulation.starter is self.first else Duplex.OTHER_HALF
        can_take = old.double_step is not None and rank_for(self.first, old.double_step) == 5
        double_step = old.double_step if can_take else None
        options = Options(duplex=duplex, double_step=double_step, kingless=old.kingless)
        return Problem(problem.board, stipulation, problem.condition, options)


_ONE_MOVE = (Frame("h~0.5", 11, WHITE, WHITE), Frame("h~0.5", 11, BLACK, BLACK))
_CAPTURING_REPLY = Frame("hx1", 7, BLACK, WHITE)
_ANY_REPLY = Frame("h~1", 3, BLACK, WHITE)
# The cheapest first.
PAIR_FRAMES = (
    *_ONE_MOVE,
    _CAPTURING_REPLY,
    _ANY_REPLY,
    Frame("ser-x2", 6, WHITE, WHITE),
    Frame("h#1", 0, BLACK, WHITE),
)
# For each, a problem is wanted of one half-move, and one in which a move comes before or after.
RARE_FRAMES = {
    Rarity.CASTLING: (
        _ONE_MOVE,
        (Frame("h001", 8, BLACK, WHITE), Frame("h001", 8, WHITE, BLACK), _ANY_REPLY),
        (Frame("ser-002", 8, WHITE, WHITE), Frame("ser-002", 8, BLACK, BLACK)),
    ),
    Rarity.EN_PASSANT: (
        _ONE_MOVE,
        (Frame("hep1", 9, BLACK, WHITE), Frame("hep1", 9, WHITE, BLACK), _CAPTURING_REPLY),
    ),
    Rarity.PROMOTION: (_ONE_MOVE, (_CAPTURING_REPLY, _ANY_REPLY)),
    Rarity.END_RANK_PAWN: (_ONE_MOVE, (_CAPTURING_REPLY, _ANY_REPLY)),
}


def _like(setup: BoardSetup, side: Colour, plain: Piece) -> Piece:
    """The man, perhaps neutral or with a trait."""
    drawn = setup.any_man(side)
    return plain if drawn.kind.hops_one_hurdle else drawn._replace(kind=plain.kind)


def _place(setup: BoardSetup, men: dict[Square, Piece], empty: set[Square]) -> bool:
    squares = {*men, *empty}
    if squares & {*setup.fixed, *setup.men}:
        return False
    setup.men |= men
    setup.fixed |= squares
    return True


def _add_castling(setup: BoardSetup, side: Colour) -> None:
    home = KING_HOME[side]
    corner, _ = setup.random.choice(list(Castling)).rook_squares(home)
    king = Piece(side, KING)
    if setup.mix.neutral_king:
        king = king._replace(colour=Colour.NEUTRAL)
    men = {home: king, corner: _like(setup, side, Piece(side, ROOK))}
    _place(setup, men, set(range(min(home, corner), max(home, corner))))


def _add_en_passant(setup: BoardSetup, frame: Frame) -> None:
    """The double step has just been made, or else the first side can make it."""
    random, taker = setup.random, frame.last
    stepper, forward = taker.opponent, -8 if taker is WHITE else 8
    start = random.randint(1, 6) + (48 if taker is WHITE else 8)
    crossed, end, is_made = start + forward, start + 2 * forward, frame.first is taker
    men = {
        end if is_made else start: _like(setup, stepper, Piece(stepper, PAWN)),
        end + random.choice([-1, 1]): _like(setup, taker, Piece(taker, PAWN)),
    }
    if _place(setup, men, {start, crossed, end}) and is_made:
        setup.double_step = end


def _add_pawn(setup: BoardSetup, side: Colour, rank: int) -> None:
    """With an enemy whom he may take, and one who may take him."""
    random = setup.random
    square = random.choice([at for at in ANYWHERE if rank_for(side, at) == rank])
    if _place(setup, {square: _like(setup, side, Piece(side, PAWN))}, set()):
        if random.random() < 0.6:
            setup.put(setup.any_man(side.opponent), sources(PAWN, side.opponent, square))
        if rank != 7:
            setup.aim(setup.any_man(side.opponent), side.opponent, square)


def add_rarity(setup: BoardSetup, frame: Frame, rarity: Rarity) -> None:
    random = setup.random
    side = random.choice([frame.first, frame.last])
    match rarity:
        case Rarity.CASTLING:
            _add_castling(setup, frame.last if "00" in frame.stipulation else side)
        case Rarity.EN_PASSANT:
            _add_en_passant(setup, frame)
        case Rarity.PROMOTION:
            _add_pawn(setup, side, 7)
        case Rarity.END_RANK_PAWN:
            _add_pawn(setup, random.choice([side, side.opponent]), random.choice([1, 1, 8]))


def add_man(setup: BoardSetup, side: Colour) -> None:
    """Mostly in contact with another, for that is where rules act."""
    random = setup.random
    man, roll = setup.any_man(side), random.random()
    square = random.choice(list(setup.men))
    other = setup.men[square]
    if roll < 0.45 and not other.is_royal:
        if random.random() < 0.3 and not (man.kind.is_fairy or other.kind.is_fairy):
            man = man._replace(kind=other.kind)
        setup.aim(man, side, square)
    else:
        setup.put(man, around(square) if roll < 0.75 else ANYWHERE)


def drawn(random: Random, mix: Mix, frame: Frame, rarity: Rarity | None = None) -> Problem | None:
    """It may be impossible. Without a `rarity`, it has each rare move now and then."""
    if not frame.men:
        try:
            return Recipe(random, [frame.stipulation], mix).attempt()
        except BadProblem:
            return None
    setup = BoardSetup(random, mix)
    usual = (Rarity.CASTLING, Rarity.EN_PASSANT, Rarity.PROMOTION)
    for it in [rarity] if rarity else [it for it in usual if random.random() < 0.15]:
        add_rarity(setup, frame, it)
    for side in (it for it in (WHITE, BLACK) if it not in frame.kingless):
        setup.put_king(side, random.choice([EDGE, ANYWHERE]) if frame.men > 4 else EDGE)
    if random.random() < 0.1:
        give_check(setup, frame.first)
    for count in range(len(setup.men) - 2, frame.men):
        add_man(setup, (frame.first, frame.first.opponent)[count % 2])
    return frame.posed(setup)


def overlaid(problem: Problem, donor: Problem, squares: frozenset[Square]) -> Problem:
    """With the donor's rules too, and his men on `squares`. Royal men stay as they are."""
    board = list(problem.board)
    for square in squares:
        old, new = board[square], donor.board[square]
        if not (old and old.is_royal) and not (new and new.is_royal):
            board[square] = new
    rules = {it.name: it for it in (*donor.condition.played(), *problem.condition.played())}
    options = problem.options
    if donor.condition.markers:  # one may stand in the way of the double step
        options = replace(options, double_step=None)
    return replace(
        problem, board=tuple(board), condition=Condition(rules.values()), options=options
    )
