"""The named points on which solvers read the rules differently."""

from enum import StrEnum


class Program(StrEnum):
    POPEYE = "Popeye"
    WINCHLOE = "WinChloe"

    @property
    def readings(self) -> "RuleSet":
        return frozenset(it for it in Reading if it.program is self)


class Reading(StrEnum):
    """A point on which one program departs from the standard rules. docs/rules.md has each."""

    FIRST_RANK_PAWN_MOVES = "first-rank-pawn-moves"
    ANTI_CIRCE_FROM_ARRIVAL = "anti-circe-from-arrival"
    CHAMELEON_REBORN_AS_FAIRY = "chameleon-reborn-as-fairy"

    NEUTRAL_KEEPS_COLOUR = "neutral-keeps-colour"
    OWN_PAWN_EN_PASSANT = "own-pawn-en-passant"
    NEUTRAL_RETRACTION_REFUTES = "neutral-retraction-refutes"
    SERIES_DROPS_DETOURS = "series-drops-detours"
    MAXIMUMMER_SPARES_SERIES = "maximummer-spares-series"
    MAXIMUMMER_SPARES_LAST_MOVER = "maximummer-spares-last-mover"
    RECIPROCAL_SERIES_STARTS_AT_TWO = "reciprocal-series-starts-at-two"
    MARS_KING_CASTLES_FROM_AFAR = "mars-king-castles-from-afar"
    EQUIPOLLENTS_FIRST_RANK_PAWN_CHECKS = "equipollents-first-rank-pawn-checks"
    MOVED_KOBUL_KING_CASTLES = "moved-kobul-king-castles"
    CAPTURER_PROMOTES_COUSCOUS_PAWN = "capturer-promotes-couscous-pawn"
    NORSK_HAS_NO_EN_PASSANT = "norsk-has-no-en-passant"
    NORSK_BARS_PLAYED_OUT_CHECKS = "norsk-bars-played-out-checks"
    SENTINELS_AVOID_PROMOTION_SQUARES = "sentinels-avoid-promotion-squares"
    TIBET_TURNS_REBORN_CAPTURER = "tibet-turns-reborn-capturer"
    EDGEMOVER_BINDS_ENEMY_ATTACKS = "edgemover-binds-enemy-attacks"
    EINSTEIN_SENTINELS_ON_END_RANKS = "einstein-sentinels-on-end-ranks"
    NUMBERED_SAT_COUNTS_OWN_SQUARE = "numbered-sat-counts-own-square"
    SAT_FLIGHTS_UNPLAYED = "sat-flights-unplayed"
    PEPO_KING_IS_NO_CHECKER = "pepo-king-is-no-checker"
    WORMHOLE_HIDES_KIND = "wormhole-hides-kind"
    KINGS_FIELD_COUNTS_MOVES = "kings-field-counts-moves"
    BLACK_NEVER_CHECKS = "black-never-checks"
    BLACK_PASSES_AT_WILL = "black-passes-at-will"
    BLACK_CANNOT_PASS = "black-cannot-pass"
    ENEMY_MAN_KEEPS_KIND = "enemy-man-keeps-kind"
    DYNASTY_KEEPS_ONE_KING = "dynasty-keeps-one-king"
    BANNED_WAY_HOME_BINDS = "banned-way-home-binds"
    KING_PLACED_EARLY = "king-placed-early"
    PLACED_KING_NEEDS_NO_PATROL = "placed-king-needs-no-patrol"

    @property
    def program(self) -> Program:
        return Program.WINCHLOE if self in _OF_WINCHLOE else Program.POPEYE

    @property
    def sentence(self) -> str:
        """What its program does."""
        return (_OF_POPEYE | _OF_WINCHLOE)[self]


_OF_WINCHLOE = {
    Reading.FIRST_RANK_PAWN_MOVES: (
        "WinChloe lets a pawn on its own first rank move and check, and so a king who moves as a "
        "pawn; Popeye does not."
    ),
    Reading.ANTI_CIRCE_FROM_ARRIVAL: (
        "WinChloe finds an Anti-Circe capturer's home from the square on which he arrives; "
        "Popeye from that of his victim."
    ),
    Reading.CHAMELEON_REBORN_AS_FAIRY: (
        "WinChloe takes a chameleon for a fairy piece, whom Chameleon Circe does not change; "
        "Popeye changes him."
    ),
}
_OF_POPEYE = {
    Reading.BLACK_NEVER_CHECKS: (
        "Under BlackChecks with a rule that plays out a check, such as Anti-Circe, "
        "White is never in check in Popeye, and so Black always passes."
    ),
    Reading.BLACK_PASSES_AT_WILL: (
        "Under BlackChecks with HalfInChess, Popeye lets Black pass even if he can check."
    ),
    Reading.BLACK_CANNOT_PASS: (
        "Under BlackChecks with a grid and some other rules, Popeye's Black cannot pass."
    ),
    Reading.ENEMY_MAN_KEEPS_KIND: (
        "Under Anti-Einstein and Reversal Einstein chess, Popeye does not change a man whom the "
        "other side moves."
    ),
    Reading.DYNASTY_KEEPS_ONE_KING: (
        "Under Royal Dynasty with AllInChess or MainlyInChess, Popeye does not let a side give "
        "itself a second king."
    ),
    Reading.BANNED_WAY_HOME_BINDS: (
        "Under BackHome with AllInChess or Messigny, a way home binds in Popeye even if it may not "
        "be played, because it undoes the last move."
    ),
    Reading.KING_PLACED_EARLY: (
        "Under Republican chess, Popeye places the king before the board or its centre turns, and "
        "before the mover is fuddled or changed by inverse Anda."
    ),
    Reading.PLACED_KING_NEEDS_NO_PATROL: (
        "Under Republican chess with Patrouille, a king who has been placed captures in Popeye "
        "though nobody guards him."
    ),
    Reading.WORMHOLE_HIDES_KIND: (
        "In Popeye a man who enters a wormhole keeps his kind under Einstein chess, and under "
        "Tibet he changes colour whatever he takes."
    ),
    Reading.KINGS_FIELD_COUNTS_MOVES: (
        "Under MAFF and OWU, Popeye counts a flight or an enemy once for each way in which the "
        "king's move there can end."
    ),
    Reading.NUMBERED_SAT_COUNTS_OWN_SQUARE: (
        "Under SAT with a number, Popeye counts a king's own square as a flight, and a check "
        "needs one flight more than the number."
    ),
    Reading.NORSK_BARS_PLAYED_OUT_CHECKS: (
        "Under NorskSjakk with a rule that judges the capture of a king, such as KoeKo, Popeye "
        "sees no check at all."
    ),
    Reading.SENTINELS_AVOID_PROMOTION_SQUARES: (
        "Where pawns promote elsewhere, Popeye leaves a sentinel on the first and last ranks, "
        "and none on a promotion square."
    ),
    Reading.TIBET_TURNS_REBORN_CAPTURER: (
        "Under Tibet, Popeye changes the colour of a capturer who is reborn elsewhere, even if "
        "he has taken his own kind."
    ),
    Reading.EDGEMOVER_BINDS_ENEMY_ATTACKS: (
        "For functionaries, paralysing pieces and their like, Popeye binds an enemy's attacks "
        "and guards by the edgemover of the side that is to act, and not by his own."
    ),
    Reading.SAT_FLIGHTS_UNPLAYED: (
        "Under SAT with another rule, Popeye does not ask whether the king could really move to a "
        "flight, and beside some rules not even whether it is attacked."
    ),
    Reading.EINSTEIN_SENTINELS_ON_END_RANKS: (
        "Under Einstein chess, Popeye leaves a sentinel on the first and last ranks too."
    ),
    Reading.PEPO_KING_IS_NO_CHECKER: (
        "Under Pepo, Popeye never counts a royal piece as one of the two men who check."
    ),
    Reading.NORSK_HAS_NO_EN_PASSANT: "Under NorskSjakk, Popeye takes no pawn en passant.",
    Reading.NEUTRAL_KEEPS_COLOUR: "In Popeye a neutral piece does not change colour.",
    Reading.OWN_PAWN_EN_PASSANT: (
        "In Popeye a pawn that changed colour on its double step can be taken by its new side."
    ),
    Reading.NEUTRAL_RETRACTION_REFUTES: (
        "Popeye drops a neutral piece's first move if the defender can take it back at once."
    ),
    Reading.SERIES_DROPS_DETOURS: "Popeye loses some series lines that waste moves.",
    Reading.MAXIMUMMER_SPARES_SERIES: (
        "Where Black begins a series, Popeye's plain Maximummer binds White and not Black."
    ),
    Reading.MAXIMUMMER_SPARES_LAST_MOVER: (
        "Where Black makes the last move to a diagram, Popeye's plain Maximummer binds White."
    ),
    Reading.RECIPROCAL_SERIES_STARTS_AT_TWO: (
        "Popeye does not try a single move as a short solution of a reciprocal series."
    ),
    Reading.MARS_KING_CASTLES_FROM_AFAR: (
        "Under Mars Circe, Popeye lets a king castle from anywhere, by way of his home square."
    ),
    Reading.EQUIPOLLENTS_FIRST_RANK_PAWN_CHECKS: (
        "Under Equipollents Circe, a pawn on its own first rank gives check in Popeye."
    ),
    Reading.MOVED_KOBUL_KING_CASTLES: (
        "Popeye lets a Kobul king who has moved castle, if he becomes a king again on his square."
    ),
    Reading.CAPTURER_PROMOTES_COUSCOUS_PAWN: (
        "Under Couscous Circe, Popeye lets the capturer choose what a reborn pawn becomes."
    ),
}


RuleSet = frozenset[Reading]
STANDARD: RuleSet = frozenset()
POPEYE: RuleSet = Program.POPEYE.readings
WINCHLOE: RuleSet = Program.WINCHLOE.readings
RULE_SETS = {"standard": STANDARD, **{it.lower(): it.readings for it in Program}}  # for --rules
