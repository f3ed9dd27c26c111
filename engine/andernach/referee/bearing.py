"""Which readings can change the play of a game. Where in doubt, one can."""

from andernach.model.board import Board, men
from andernach.model.conditions import Rule
from andernach.model.movements import Gait
from andernach.model.pieces import NEUTRAL, Trait
from andernach.model.readings import Reading
from andernach.model.registry.order import acting_after_placement
from andernach.model.rule_row import ATTACKS, CAPTURES, COLOUR, Guarantee, Sort
from andernach.model.stipulation import Finale, Stipulation
from andernach.referee.game import Rules

# Under these a man's home is in the game array or the diagram, and a pawn's depends on the file.
_USUAL_HOMES = frozenset(
    {"RexInclusive", "Mirror", "File", "Diagram", "Chameleon", "Cheylan", "Strict", "Assassin"}
)
_BINDING_DEFENDER = ("Maximummer", "UltraSchachZwang")
_MOVING_PROMOTION = ("GlasgowChess", "WhitePromSquares", "BlackPromSquares")
_PAWN_GAITS = (Gait.PAWN, Gait.BEROLINA)


def _has_usual_homes(rule: Rule) -> bool:
    return rule.name in ("Circe", "AntiCirce") and rule.options <= _USUAL_HOMES


def _keeps_pawns_going_forward(rule: Rule) -> bool:
    if rule.row.file == "transmuted_kings":
        return False
    return (ATTACKS | CAPTURES | COLOUR) in rule.guarantees or _has_usual_homes(rule)


def _pawn_may_be_on_first_rank(rules: Rules, board: Board) -> bool:
    """Or any man who then moves as a pawn."""
    if any(man.kind.is_pawn and at // 8 in (0, 7) for at, man in men(board)):
        return True
    others = (kind for kind in (*rules.fairies, *rules.promotions) if not kind.is_pawn)
    if any(movement.gait in _PAWN_GAITS for kind in others for movement in kind.walk):
        return True
    return not all(map(_keeps_pawns_going_forward, rules.in_force))


def _capturer_may_pass_victim(rules: Rules) -> bool:
    """In a way that changes his home, as en passant does not on the file of a pawn."""
    kinds = (*rules.kinds, *rules.promotions)
    locusts = any(movement.gait is Gait.LOCUST for kind in kinds for movement in kind.walk)
    return locusts or not all(map(_keeps_pawns_going_forward, rules.in_force))


def _moves_enemies(rules: Rules) -> bool:
    return any(rule.row.file == "all_in" for rule in rules.in_force)


def can_bear(reading: Reading, rules: Rules, board: Board, stipulation: Stipulation) -> bool:
    names = {rule.name for rule in rules.in_force}
    circe = next((rule.options for rule in rules.in_force if rule.name == "Circe"), frozenset())
    neutrals = any(man.colour is NEUTRAL for _, man in men(board))
    may_have_neutrals = neutrals or Guarantee.ORTHODOX_BUT_FOR_COLOUR not in rules.guarantees
    match reading:
        case Reading.NEUTRAL_KEEPS_COLOUR:
            recolours = any(rule.row.sort is Sort.COLOUR for rule in rules.in_force)
            return recolours and may_have_neutrals
        case Reading.OWN_PAWN_EN_PASSANT:
            return Guarantee.QUIET_MOVES_ONLY_MOVE not in rules.guarantees
        case Reading.NEUTRAL_RETRACTION_REFUTES:
            return stipulation.is_battle and (neutrals or Trait.HALF_NEUTRAL in rules.traits)
        case Reading.SERIES_DROPS_DETOURS:
            return stipulation.is_series
        case Reading.RECIPROCAL_SERIES_STARTS_AT_TWO:
            return stipulation.is_series and stipulation.finale is Finale.RECIPROCAL
        case Reading.MAXIMUMMER_SPARES_SERIES:
            return stipulation.is_series and not names.isdisjoint(_BINDING_DEFENDER)
        case Reading.MAXIMUMMER_SPARES_LAST_MOVER:
            return stipulation.is_proof_game and not names.isdisjoint(_BINDING_DEFENDER)
        case Reading.MARS_KING_CASTLES_FROM_AFAR:
            return "MarsCirce" in names
        case Reading.EINSTEIN_SENTINELS_ON_END_RANKS:
            return "Sentinelles" in names and any("Einstein" in name for name in names)
        case Reading.WORMHOLE_HIDES_KIND:
            return "Wormholes" in names and any("Einstein" in it or "Tibet" in it for it in names)
        case Reading.KINGS_FIELD_COUNTS_MOVES:
            return len(names) > 1 and not names.isdisjoint(("MAFF", "OWU"))
        case Reading.NORSK_BARS_PLAYED_OUT_CHECKS:
            return "NorskSjakk" in names and rules.judges_captures_of_kings
        case Reading.SENTINELS_AVOID_PROMOTION_SQUARES:
            return "Sentinelles" in names and not names.isdisjoint(_MOVING_PROMOTION)
        case Reading.TIBET_TURNS_REBORN_CAPTURER:
            return not names.isdisjoint(("Tibet", "DoubleTibet")) and "AntiCirce" in names
        case Reading.EDGEMOVER_BINDS_ENEMY_ATTACKS:
            return any(name.endswith("Edgemover") for name in names) and len(names) > 1
        case Reading.NORSK_HAS_NO_EN_PASSANT:
            return "NorskSjakk" in names
        case Reading.BLACK_NEVER_CHECKS | Reading.BLACK_CANNOT_PASS:
            return "BlackChecks" in names and len(rules.in_force) > 1
        case Reading.BLACK_PASSES_AT_WILL:
            return {"BlackChecks", "HalfInChess"} <= names
        case Reading.ENEMY_MAN_KEEPS_KIND:
            return _moves_enemies(rules) and any("Einstein" in name for name in names)
        case Reading.DYNASTY_KEEPS_ONE_KING:
            return _moves_enemies(rules) and "RoyalDynasty" in names
        case Reading.BANNED_WAY_HOME_BINDS:
            return "BackHome" in names and not names.isdisjoint(("AllInChess", "MessignyChess"))
        case Reading.KING_PLACED_EARLY:
            return bool(acting_after_placement(names))
        case Reading.PLACED_KING_NEEDS_NO_PATROL:
            return {"Patrouille", "RepublicanChess"} <= names
        case Reading.PEPO_KING_IS_NO_CHECKER:
            return "Pepo" in names
        case Reading.MOVED_KOBUL_KING_CASTLES:
            return "KobulKings" in names
        case Reading.EQUIPOLLENTS_FIRST_RANK_PAWN_CHECKS:
            return "Equipollents" in circe
        case Reading.CAPTURER_PROMOTES_COUSCOUS_PAWN:
            return "Couscous" in circe
        case Reading.NUMBERED_SAT_COUNTS_OWN_SQUARE:
            return any("SAT" in name for name in names)
        case Reading.SAT_FLIGHTS_UNPLAYED:
            return len(rules.in_force) > 1 and any("SAT" in name for name in names)
        case Reading.FIRST_RANK_PAWN_MOVES:
            return _pawn_may_be_on_first_rank(rules, board)
        case Reading.ANTI_CIRCE_FROM_ARRIVAL:
            return "AntiCirce" in names and _capturer_may_pass_victim(rules)
        case Reading.CHAMELEON_REBORN_AS_FAIRY:
            return "Chameleon" in circe and Trait.CHAMELEON in rules.traits
    return bool(names or rules.fairies or neutrals)  # a reading that has no line above
