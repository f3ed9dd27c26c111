"""The rules that put other men in the orthodox ones' places, or change what pawns do."""

from andernach.model.readings import Reading
from andernach.model.rule_row import (
    PLAIN,
    Argument,
    Row,
    Sort,
    names,
    others,
)

# Beside these, Popeye ignores the other family.
_IGNORED_BESIDE = {"ArgentinianChess": "MarineChess UltramarineChess CavalierMajeur"}


def _family(keywords: str, definition: str, french: str) -> Row:
    name = keywords.split()[0]
    return Row(
        names(keywords),
        Sort.MEN,
        f"families.{name}",
        f"{definition}, in the game array, in promotion, in castling and in rebirth",
        PLAIN,
        excludes=others(_IGNORED_BESIDE.get(name, "")),
        french=french,
    )


def _no_promotion(keywords: str, side: str, french: str) -> Row:
    definition = f"{side}'s pawns do not move to where they would promote, but they check there"
    code = f"pawns.{keywords.split()[0]}"
    return Row(names(keywords), Sort.MEN, code, definition, PLAIN, french=french)


def _promotion_squares(keywords: str, side: str, french: str) -> Row:
    return Row(
        names(keywords),
        Sort.MEN,
        f"pawns.{keywords.split()[0]}",
        f"{side}'s pawns promote on these squares, and on no others",
        PLAIN,
        argument=Argument.SQUARES,
        french=french,
    )


ROWS: tuple[Row, ...] = (
    Row(
        names("ChineseChess ChinesischesSchach Chinoises"),
        Sort.MEN,
        "pawns.ChineseChess",
        "Pawns may also promote to leo, pao, vao and mao",
        PLAIN,
        french="Échecs Chinois",
    ),
    _family("Leofamily", "Leo, pao, vao and mao replace the officers", "Famille du Leo"),
    _family(
        "MarineChess MarinesSchach EchecsMarins",
        "Siren, triton, nereid and marine knight replace the officers",
        "Échecs Marins",
    ),
    _family(
        "UltramarineChess UltramarinesSchach EchecsUltramarins",
        "The marine pieces replace all the orthodox men",
        "Échecs Ultramarins",
    ),
    _family(
        "ArgentinianChess ArgentinischesSchach EchecsArgentins",
        "Senora, faro, loco and saltador replace the officers",
        "Échecs Argentins",
    ),
    _family("CavalierMajeur", "The nightrider replaces the knight", "Cavalier Majeur"),
    Row(
        names("NormalPawn NormalBauern PionNormale"),
        Sort.MEN,
        "pawns.NormalPawn",
        "A pawn on its own first rank moves and captures one step",
        PLAIN,
        lifts=(Reading.FIRST_RANK_PAWN_MOVES,),
        french="Pions Normaux",
    ),
    Row(
        names("GlasgowChess GlasgowSchach EchecsGlasgow"),
        Sort.MEN,
        "pawns.GlasgowChess",
        "Pawns promote on their seventh rank, not the eighth, and fairy pieces are reborn there",
        PLAIN,
        french="Échecs de Glasgow",
    ),
    _promotion_squares(
        "WhitePromSquares UWFeldWeiss BlancCasePromotion", "White", "Cases de Promotion Blanches"
    ),
    _promotion_squares(
        "BlackPromSquares UWFeldSchwarz NoirCasePromotion", "Black", "Cases de Promotion Noires"
    ),
    _no_promotion(
        "NoWhitePromotion OhneWeissUW SansBlancPromotion", "White", "Sans Promotion Blanche"
    ),
    _no_promotion(
        "NoBlackPromotion OhneSchwarzUW SansNoirPromotion", "Black", "Sans Promotion Noire"
    ),
)
