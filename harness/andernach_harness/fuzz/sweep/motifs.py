"""Groups of men that some rules need before they can matter, and that chance seldom brings."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from random import Random

from andernach.model.board import GAME_ARRAY, men
from andernach.model.pieces import BLACK, KING, OFFICERS, QUEEN, ROOK, WHITE, Colour, Piece
from andernach.model.stipulation import Stipulation
from andernach.problems.problem import Problem
from andernach_harness.fuzz.board_setup import ANYWHERE, EDGE, BoardSetup, around, sources
from andernach_harness.fuzz.restricting_edits import give_check
from andernach_harness.fuzz.subjects import Mix
from andernach_harness.fuzz.sweep.cases import Rarity
from andernach_harness.fuzz.sweep.frames import Frame, add_man, add_rarity


class Motif(Enum):
    KINGS_CLOSE = auto()
    CHECK = auto()
    ROOK_IN_LINE = auto()
    TWO_CAPTURES = auto()
    ALL_OFFICERS = auto()
    MATING_FORCE = auto()


def _add_close_kings(setup: BoardSetup, side: Colour) -> None:
    """In touch or a step apart, and each perhaps guarded."""
    setup.put_king(side, ANYWHERE)
    king = setup.king_of(side)
    if king is not None:
        other = setup.king_of(side.opponent)
        if other is None and setup.random.random() < 0.3:
            setup.put(Piece(side.opponent, KING), around(king))
        setup.put_king(side.opponent, [far for at in around(king) for far in around(at)])
    for colour in (WHITE, BLACK):
        king = setup.king_of(colour)
        if king is not None and setup.random.random() < 0.7:
            setup.aim(setup.any_man(colour), colour, setup.random.choice([king, *around(king)]))


def _add_rook_in_line(setup: BoardSetup, side: Colour) -> None:
    king = setup.king_of(side)
    if king is None:
        return
    taken = {*setup.men, *setup.fixed, *around(king)}
    if free := [at for at in sources(ROOK, side, king) if at not in taken]:
        setup.men[setup.random.choice(free)] = Piece(side, ROOK)


def _add_two_captures(setup: BoardSetup, frame: Frame) -> None:
    """One man can take an enemy, and from there another: on the goal's square, if it has one."""
    side, goal = frame.first, Stipulation.parse(frame.stipulation).aim.square
    taker, victims = setup.any_man(side), [setup.any_man(side.opponent) for _ in range(2)]
    if setup.random.random() < 0.4:
        victims = [taker._replace(colour=side.opponent)] * 2
    last = setup.put(victims[1], ANYWHERE if goal is None else [goal])
    if last is not None:
        first = setup.put(victims[0], sources(taker.kind, side, last))
        if first is not None:
            setup.aim(taker, side, first)


def _add_all_officers(setup: BoardSetup, side: Colour) -> None:
    """Those of the game array that the side lacks."""
    array = Counter(man for _, man in men(GAME_ARRAY) if man.colour is side)
    for man in (array - Counter(setup.men.values())).elements():
        if man.kind in OFFICERS:
            setup.put(man, EDGE)


def _add_mating_force(setup: BoardSetup, side: Colour) -> None:
    """Where they take flights from the enemy king, and give no check."""
    king = setup.king_of(side.opponent)
    for kind in (QUEEN, ROOK, setup.random.choice(OFFICERS)):
        if king is None:
            setup.put(Piece(side, kind), ANYWHERE)
        else:
            guards = sources(kind, side, setup.random.choice(around(king)))
            setup.put(
                Piece(side, kind), [at for at in guards if at not in sources(kind, side, king)]
            )


def staged(random: Random, mix: Mix, frame: Frame, motifs: Sequence[Motif | Rarity]) -> Problem:
    """A position with these motifs and rare moves. It may be impossible."""
    setup, side = BoardSetup(random, mix), frame.first
    for rarity in (it for it in Rarity if it in motifs):
        add_rarity(setup, frame, rarity)
    if Motif.KINGS_CLOSE in motifs and not frame.kingless:
        _add_close_kings(setup, side)
    for colour in (it for it in (WHITE, BLACK) if it not in frame.kingless):
        setup.put_king(colour, ANYWHERE if random.random() < 0.3 else EDGE)
    if Motif.ROOK_IN_LINE in motifs:
        _add_rook_in_line(setup, random.choice([side, frame.last]))
    if Motif.CHECK in motifs:
        give_check(setup, side)
    if Motif.TWO_CAPTURES in motifs:
        _add_two_captures(setup, frame)
    if Motif.MATING_FORCE in motifs:
        for colour in (
            it for it in (WHITE, BLACK) if it is frame.last or it.opponent in frame.kingless
        ):
            _add_mating_force(setup, colour)
    if not setup.men:
        setup.put(setup.any_man(side), ANYWHERE)
    for count in range(random.randint(frame.men // 2, frame.men)):
        add_man(setup, (side, side.opponent)[count % 2])
    if Motif.ALL_OFFICERS in motifs:
        _add_all_officers(setup, side)
    return frame.posed(setup)
