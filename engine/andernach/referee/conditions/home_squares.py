"""Where a man is reborn. The whole rebirth family uses this, with its own options."""

from andernach.model.board import Square, is_light, shifted
from andernach.model.pieces import (
    BISHOP,
    BLACK,
    KING,
    KNIGHT,
    QUEEN,
    ROOK,
    WHITE,
    Colour,
    Kind,
    Piece,
    Trait,
    kind_named,
)
from andernach.model.position import Position
from andernach.model.registry.rebirth_options import HOME
from andernach.referee.game import FairyRule, Rules
from andernach.referee.walks import Ground, Route

_ANY_FAIRY = kind_named("dummy")


def kind_for_home(kind: Kind, rules: Rules) -> Kind:
    """A family's piece has the home of the man whom it replaces, and he has a fairy piece's."""
    return kind if kind.is_pawn else rules.reborn_as(kind) or _ANY_FAIRY


def game_array_square(
    kind: Kind, side: Colour, square: Square, on_file: bool, fairy_rank: int = 8
) -> Square:
    """Of two, that of the colour of `square`. A fairy piece comes from where a pawn promotes."""
    first_rank = 0 if side is WHITE else 56
    if kind.is_pawn:
        return (8 if side is WHITE else 48) + square % 8
    if kind.is_fairy:
        return 8 * (fairy_rank - 1 if side is WHITE else 8 - fairy_rank) + square % 8
    if on_file:
        return first_rank + square % 8
    files = {KING: (4,), QUEEN: (3,), ROOK: (0, 7), BISHOP: (2, 5), KNIGHT: (1, 6)}[kind]
    homes = [first_rank + file for file in files]
    return next((home for home in homes if is_light(home) == is_light(square)), homes[0])


def carried(square: Square, route: Route, backwards: bool) -> Square | None:
    """`square`, shifted as the route shifts its man. A castling rook and a hurdle count too."""
    files, ranks = route.target % 8 - route.origin % 8, route.target // 8 - route.origin // 8
    if route.castling:
        corner, arrival = route.castling.rook_squares(route.origin)
        files += arrival - corner
    if route.hurdle is not None and route.hurdle_target is not None:
        files += route.hurdle_target % 8 - route.hurdle % 8
        ranks += route.hurdle_target // 8 - route.hurdle // 8
    return shifted(square, -files, -ranks) if backwards else shifted(square, files, ranks)


def home_square(
    options: frozenset[str], man: Piece, side: Colour, square: Square, route: Route, ground: Ground
) -> Square | None:
    """For a `man` of `side` who is taken from `square` by, or after, `route`."""
    home: Square | None
    if "Diagram" in options:
        home = man.recall(HOME) - 1 if man.recall(HOME) else None
    elif "Symmetry" in options:
        home = 63 - square
    elif options & {"VerticalSymmetry", "HorizontalSymmetry"}:
        home = square ^ (7 if "VerticalSymmetry" in options else 56)
    elif "CaptureSquare" in options:
        home = square
    elif "Rank" in options:
        alike = WHITE if square // 8 % 2 == 0 else BLACK  # whose first rank has these colours
        home = square - square % 8 + game_array_square(man.kind, alike, square, False) % 8
    elif "Antipodes" in options:
        home = (square // 8 + 4) % 8 * 8 + (square + 4) % 8
    elif "PWC" in options:
        home = route.origin
    elif options & {"Equipollents", "Parrain"}:
        home = carried(square, route, "Mirror" in options)
    else:
        side = side.opponent if "Mirror" in options else side
        home = game_array_square(man.kind, side, square, "File" in options, ground.fairy_rank)
    if home is not None and "Diametral" in options:
        return 63 - home
    return home ^ 7 if home is not None and "VerticalMirror" in options else home


def with_homes(position: Position) -> Position:
    """Each man remembers where he stands."""
    placed = enumerate(position.board)
    return position._replace(board=tuple(it and it.remembering(HOME, at + 1) for at, it in placed))


class Rebirth(FairyRule):
    def prepare(self, position: Position) -> Position:
        return with_homes(position) if "Diagram" in self.options else position

    @property
    def prepares_by_squares(self) -> bool:
        return "Diagram" in self.options

    def concerns(self, man: Piece) -> bool:
        return not man.is_royal or "RexInclusive" in self.options

    def is_promoted(self, man: Piece) -> bool:
        """Under Frischauf. His home is then a promotion square, whatever other option names one."""
        return "Frischauf" in self.options and Trait.PROMOTED in man.traits and not man.kind.is_pawn

    def counts_as_fairy(self, man: Piece) -> bool:
        """Though he moves as an orthodox piece."""
        return self.is_promoted(man)

    def home(
        self, position: Position, man: Piece, side: Colour, square: Square, route: Route
    ) -> Square | None:
        options = self.options & {"Mirror"} if self.is_promoted(man) else self.options
        man = man._replace(kind=kind_for_home(man.kind, self.rules))
        man = man._replace(kind=_ANY_FAIRY) if self.counts_as_fairy(man) else man
        home = home_square(options, man, side, square, route, self.rules.ground(position))
        return None if home in self.rules.ground(position).closed else home

    def home_as(self, position: Position, square: Square, kind: Kind) -> Square | None:
        """That of the man on `square`, who is about to move as a `kind`."""
        man, route = position.board[square], Route(square, square)
        return man and self.home(position, man._replace(kind=kind), position.turn, square, route)
