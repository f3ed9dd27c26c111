"""The kernel against python-chess, and against the referee for every row of the registry."""

from contextlib import suppress
from itertools import islice
from random import Random

import chess
import pytest

from andernach import (
    POPEYE,
    STANDARD,
    BadProblem,
    Limits,
    Problem,
    Stipulation,
    kernel_is_compiled,
)
from andernach.model.board import board_of
from andernach.model.conditions import TraitRule, check_combination
from andernach.model.errors import Unsupported
from andernach.model.pieces import (
    BLACK,
    KING,
    NEUTRAL,
    ORTHODOX,
    ROOK,
    WHITE,
    Language,
    Piece,
    Trait,
)
from andernach.model.registry.traits import HOPPER_TRAITS
from andernach.notation.long import read_move, write_move
from andernach.referee import rules
from andernach.search.protocol import Clock
from andernach.solve import new_search
from andernach_harness.fuzz.subjects import (
    ANDERNACH_FAMILY,
    KIND_SUBJECTS,
    OPTION_SUBJECTS,
    ORTHODOX_PLAY,
    ROW_SUBJECTS,
    Mix,
)

# The standard perft positions, from the Chess Programming Wiki.
PERFT = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
]


def search_for(part, exhaustive=False):
    return new_search(part, Clock(None, None), Limits(memory=1 << 20), exhaustive)


def test_the_kernel_is_compiled():
    assert kernel_is_compiled()


@pytest.mark.parametrize(("exhaustive", "depth"), [(False, 3), (True, 2)])
@pytest.mark.parametrize("fen", PERFT)
def test_move_counts_match_python_chess(fen, exhaustive, depth):
    board = chess.Board(fen)
    men = {
        at: Piece(WHITE if it.color else BLACK, ORTHODOX[it.piece_type - 1])
        for at, it in board.piece_map().items()
    }
    (part,) = Problem(board_of(men), Stipulation.parse("#1")).parts()
    search = search_for(part, exhaustive)

    def ours(state, left):
        moves = search.moves(state)
        return (
            len(moves) if left == 1 else sum(ours(search.play(state, it), left - 1) for it in moves)
        )

    def theirs(left):
        if left == 1:
            return board.legal_moves.count()
        total = 0
        for move in board.legal_moves:
            board.push(move)
            total += theirs(left - 1)
            board.pop()
        return total

    assert ours(search.enter(part.start), depth) == theirs(depth)


def random_man(random, mix):
    kind = random.choice([*ORTHODOX[:5], *[it for it in mix.kinds if not it.is_royal] * 3])
    traits = {it for it in mix.traits - {Trait.ROYAL} if random.random() < 0.5}
    if not kind.hops_one_hurdle:
        traits -= HOPPER_TRAITS
    colour = random.choice([WHITE, BLACK] * 2 + [NEUTRAL] * mix.neutrals)
    return Piece(colour, kind, frozenset(traits))


def random_part(random, subjects, sizes):
    """None if the registry refuses these rules together."""
    for _ in range(300):
        with suppress(BadProblem):
            mix = Mix.of(random, subjects)
            men = {
                at: random_man(random, mix) for at in random.sample(range(64), random.choice(sizes))
            }
            for side, home in ((WHITE, 4), (BLACK, 60)):
                royal = Piece(side, random.choice(ORTHODOX[1:5]), frozenset([Trait.ROYAL]))
                king = royal if Trait.ROYAL in mix.traits else Piece(side, KING)
                king = next((Piece(side, it) for it in mix.kinds if it.is_royal), king)
                men[home + random.choice([-4, 3])] = Piece(side, ROOK)
                if side is WHITE or not mix.neutral_king:
                    square = random.choice([home, random.randrange(64)])
                    men[square] = king._replace(colour=NEUTRAL) if mix.neutral_king else king
            men = {at: it._replace(kind=mix.in_place_of(it.kind)) for at, it in men.items()}
            stipulation = Stipulation.parse(random.choice(["#1", "=1"]))
            drawn = Problem(board_of(men), stipulation, mix.condition)
            return drawn.parts(random.choice([STANDARD, POPEYE]))[0]
    return None


def is_refused(subjects):
    traits = (TraitRule(it.trait.value) for it in subjects if it.trait)
    try:
        check_combination({*traits, *(rule for it in subjects for rule in it.rules)})
    except Unsupported:
        return True
    return False


def play_alike(random, part, plies):
    """Play a random game in both, and give the number of moves compared."""
    kernel, position, compared = search_for(part), part.start, 0
    state = kernel.enter(position)
    for ply in range(plies):
        moves = sorted(rules.legal_moves(position, part.rules), key=lambda it: it.order)
        assert sorted(kernel.moves(state), key=lambda it: it.order) == moves
        assert kernel.at_goal(state) == part.at_goal(position)
        if ply == 0 and len(moves) < 40:
            goals = {it for it in moves if part.at_goal(rules.play(position, it, part.rules))}
            assert set(kernel.goal_moves(state)) == goals
        for move in moves:
            text, traits = write_move(move), part.rules.traits
            assert read_move(text, position.turn, move.checks, Language.ENGLISH, traits) == move
        if not moves:
            break
        rare = [it for it in moves if it.castles or it.captures or it.effects or it.checks]
        move = random.choice(rare if rare and random.random() < 0.7 else moves)
        position, state = rules.play(position, move, part.rules), kernel.play(state, move)
        compared += len(moves)
    return compared


@pytest.mark.parametrize("subject", ROW_SUBJECTS, ids=lambda it: it.name)
def test_kernel_and_referee_agree_on_a_rule_alone_and_with_each_andernach_condition(subject):
    random = Random(subject.name)
    for company in [[], [], *([it] for it in ANDERNACH_FAMILY)]:
        if company and is_refused([subject, *company]):
            continue
        part = random_part(random, [subject, *company], [3, 5, 8])
        assert part, company
        play_alike(random, part, 4)


@pytest.mark.parametrize("subject", [*OPTION_SUBJECTS, *KIND_SUBJECTS], ids=lambda it: it.name)
def test_kernel_and_referee_agree_on_every_option_and_piece(subject):
    random = Random(subject.name)
    games = (play_alike(random, random_part(random, [subject], [6, 10]), 3) for _ in range(9))
    assert sum(islice(games, 3)) or any(games)  # the side to move may be mated in all three


@pytest.mark.parametrize("subject", [ORTHODOX_PLAY, *ANDERNACH_FAMILY], ids=lambda it: it.name)
def test_kernel_and_referee_agree_on_crowded_boards(subject):
    random = Random(subject.name)
    assert sum(play_alike(random, random_part(random, [subject], [14, 30]), 10) for _ in range(6))
