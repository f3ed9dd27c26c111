"""The phases of a move. A fairy rule is a small class that overrides one or two of them."""

from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from andernach.model.board import Square
from andernach.model.conditions import Rule
from andernach.model.moves import Action, Move
from andernach.model.pieces import Colour, Kind, Piece
from andernach.model.position import Position
from andernach.referee.turn import Turn
from andernach.referee.walks import Ground, Route

Game = TypeVar("Game")


class Phases(Generic[Game]):
    """Orthodox chess, phase by phase. The side that acts is always the position's `turn`.

    A method that gives a string gives the reason for a refusal, or an empty one. A method that
    gives turns may change its turn, or `fork` it, or set its `fault`.
    """

    # Is a threat to take a king a check only if the capture, played out, is legal and kills him?
    plays_out_checks = False
    # Do some moves end in a choice of the other side's? Then `own_part` must tell which.
    opponent_chooses = False
    # The effects among which the player chooses, even if a position leaves him only one.
    chosen_actions: tuple[Action, ...] = ()
    # Does a move whose result is illegal still count for this rule, as a rival of the others?
    counts_illegal_results = False
    # Does a move that it forbids count as one whose result is illegal, and so as a rival?
    forbids_by_result = False
    # The sides whose captures give check, but are no moves and so no rivals of other moves.
    captureless_sides: tuple[Colour, ...] = ()
    # Is a side mated or stalemated even though this rule allows it a pass?
    pass_is_extra = False
    # Does a man who takes another kind's walk by this rule paralyse as that kind, under Madrasi?
    lends_walks = False
    # May the diagram show more than one king of a side?
    allows_several_kings = False
    # Is it usual that the diagram lacks the king who is to be mated?
    brings_kings = False
    # May the side that is not to move be in check in the diagram?
    allows_check_at_start = False
    # The pieces that take the places of orthodox men, from the game array on.
    stand_ins: ClassVar[dict[Kind, Kind]] = {}
    # The pieces that it needs though neither the diagram nor its arguments name them.
    further_kinds: ClassVar[tuple[Kind, ...]] = ()

    def __init__(self, rule: Rule, rules: Game) -> None:
        self.rule, self.rules, self.options = rule, rules, rule.in_force

    # Before play

    def ground(self, ground: Ground) -> Ground:
        return ground

    def promotions(self, kinds: tuple[Kind, ...]) -> tuple[Kind, ...]:
        return kinds

    def promotion_squares(self, side: Colour, squares: frozenset[Square]) -> frozenset[Square]:
        """Where the pawns of `side` promote."""
        return squares

    def why_unsupported(self, man: Piece) -> str:
        """Is there a man in the diagram with whom the rule has no settled meaning?"""
        return ""

    def prepare(self, position: Position) -> Position:
        """The diagram, with what must be remembered from the start."""
        return position

    @property
    def prepares_by_squares(self) -> bool:
        """Of a rule that has a `prepare`: may what that does depend on where the men stand?

        A double step just made, and a pawn on an end rank, do not count.
        """
        return True

    def own_part(self, move: Move) -> Move:
        """The move without what the other side chooses in it."""
        return move

    # Which routes are there?

    def why_cannot_act(self, position: Position, origin: Square) -> str:
        """May this piece move, capture and check?"""
        return ""

    def routes(self, position: Position, origin: Square) -> Iterable[Route] | None:
        """By which routes, if not by those of its walk?"""
        return None

    def borrowed(self, position: Position, origin: Square) -> list[Kind]:
        """The kinds that a man moves as, in place of his own."""
        return []

    def castlings(self, position: Position, king: Square) -> Iterable[Route]:
        """Further castlings, in which the king or the rook first has to come home."""
        return ()

    def crossing(self, position: Position, step: Route) -> Position:
        """The position in which a castling king, after his first `step`, must not be in check."""
        return position

    def further_routes(self, position: Position, origin: Square) -> Iterable[Route]:
        """Further moves of this man that are no threat to anybody, such as exchanges."""
        return ()

    def enemy_routes(self, position: Position, origin: Square) -> Iterable[Route]:
        """The moves that a side may make with this man of the other side's."""
        return ()

    def allows_pass(self, position: Position) -> bool:
        return False

    def why_no_route(self, position: Position, route: Route) -> str:
        """A route that is refused here does not even guard or paralyse."""
        return ""

    def why_forbidden(self, position: Position, route: Route) -> str:
        """A route that is refused here is neither a move nor a check."""
        return ""

    def continuations(self, position: Position, route: Route) -> Iterable[Route]:
        """What the route of a real move becomes. Checks are judged without this."""
        return [route]

    # What does the move do?

    def leaves(self, turn: Turn) -> Iterable[Turn]:
        """What leaves the board? Promotion comes next."""
        return [turn]

    def other_promotion(self, turn: Turn, square: Square) -> bool:
        """Make one more thing of the pawn who promotes on `square`. False if there is none.

        It is not asked where pawns do not promote at all.
        """
        return False

    def promoted(self, turn: Turn, square: Square) -> Iterable[Turn]:
        """A pawn has just promoted."""
        return [turn]

    def allows_rebirth(self, turn: Turn, square: Square) -> bool:
        """If not, the victim has no home."""
        return True

    def reborn(self, turn: Turn, source: Square, square: Square) -> None:
        """A victim or a capturer has just been reborn, after a capture on `source`."""

    def departs(self, turn: Turn) -> None:
        """A capturer is about to be reborn."""

    def arrives(self, turn: Turn) -> Iterable[Turn]:
        return [turn]

    def follows(self, turn: Turn) -> Iterable[Turn]:
        return [turn]

    def passes(self, turn: Turn) -> Iterable[Turn]:
        """A pass has this phase in place of all those above."""
        return [turn]

    def exchanges(self, turn: Turn) -> Iterable[Turn]:
        """An exchange has this one. So it promotes no pawn, and has no effect unless given one."""
        return [turn]

    # Is it legal?

    def why_illegal(self, turn: Turn) -> str:
        """Judges the result, also of a capture of the king."""
        return ""

    def why_unplayable(self, turn: Turn) -> str:
        """Judges a real move that is otherwise legal."""
        return ""

    def remaining(self, position: Position, moves: list[Move]) -> tuple[list[Move], str]:
        """Which of the legal moves remain, and why not the others?"""
        return moves, ""

    # Check and mate

    def check(self, position: Position, side: Colour) -> str | None:
        """Why `side` is in check; empty if it is not. None leaves that to the usual definition.

        Either side may be to move. `rules.is_attacked` gives the usual answer.
        """
        return None

    def exposed(self, position: Position, king: Square) -> Iterable[Square]:
        """The other squares on which a capture might kill this king."""
        return ()

    def is_immobile(self, position: Position) -> bool | None:
        """For mate and stalemate, in place of asking whether the side to move has no move."""
        return None

    def decides_mate(self, side: Colour) -> bool:
        """Does its `why_no_mate` take the place of asking whether this side is immobile?"""
        return False

    def why_no_mate(self, position: Position) -> str:
        """The side to move is in check and has no move. A reason makes that no stalemate either."""
        return ""

    def excuses_mate(self, position: Position) -> bool:
        """The side to move has no move. Is that a stalemate even if it is in check?"""
        return False
