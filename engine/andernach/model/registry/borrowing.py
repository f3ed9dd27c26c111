"""The rules by which a man borrows a walk, or a square to start from."""

from andernach.model.readings import Reading
from andernach.model.registry.rebirth_options import REX_INCLUSIVE
from andernach.model.rule_row import (
    QUIET,
    Argument,
    Guarantee,
    Option,
    Other,
    Row,
    Sort,
    Takes,
    names,
    others,
)

ANNAN_TYPES = tuple(
    Option(names(f"Type{letter} Typ{letter} Type{letter}"), definition, "type", ~Guarantee.NONE)
    for letter, definition in (
        ("A", "kings lend and borrow"),
        ("B", "kings do not lend"),
        ("C", "kings do not borrow"),
        ("D", "kings neither lend nor borrow"),
    )
)
_VAULTS = Argument(Takes.KINDS, "S G", optional=True, default_kind="equihopper")
_KINGS_WALKS = {  # by the side for which they hold
    "": "TransmutedKings ReflectiveKings VaultingKings",
    "White": "WhiteTransmutedKing WhiteReflectiveKing WhiteVaultingKing WhiteSuperTransmutingKing",
    "Black": "BlackTransmutedKing BlackReflectiveKing BlackVaultingKing BlackSuperTransmutingKing",
}
_LENDERS = "AnnanChess NannaChess FaceToFace BackToBack CheekToCheek PointReflection"
_OTHER_STARTS = "MarsCirce AntiMarsCirce PhantomChess PlusChess Make&TakeChess"
# In Popeye the file overrides some of a checked king's new moves, and not others.
_KINGS_TOO = REX_INCLUSIVE._replace(excludes=others(" ".join(_KINGS_WALKS.values())))


def _rivals(name: str, words: str) -> tuple[Other, ...]:
    return tuple(it for it in others(words) if it.name != name)


def _never_yield(one: str, other: str) -> bool:
    """Of two rules for one king. A vaulting king does not yield to a reflective one."""
    both = one + other
    if "Super" in both or {one, other} == {"TransmutedKings", "VaultingKings"}:
        return True
    return "Vaulting" in both and "Reflective" in both


def kings_rivals(name: str) -> tuple[Other, ...]:
    """Popeye refuses those with another start. `model/overriding.py` settles those not listed."""
    spared = {"White": "Black", "Black": "White"}.get(name[:5])
    own_side = " ".join(it for side, it in _KINGS_WALKS.items() if side != spared).split()
    rivals = [it for it in own_side if _never_yield(name, it)]
    return _rivals(name, " ".join([_OTHER_STARTS, *rivals]))


def _row(keywords: str, code: str, definition: str, french: str) -> Row:
    return Row(names(keywords), Sort.ROUTE, code, definition, QUIET, french=french)


def _lending(keywords: str, code: str, definition: str, french: str) -> Row:
    """Popeye takes only one rule of this family at a time."""
    row = _row(keywords, f"borrowed_walks.{code}", definition, french)
    return row._replace(excludes=_rivals(row.name, _LENDERS))


def _of_kings(keywords: str, code: str, definition: str, french: str) -> Row:
    row = _row(keywords, f"transmuted_kings.{code}", definition, french)
    return row._replace(excludes=kings_rivals(row.name))


def _super_transmuting(keywords: str, definition: str, french: str) -> Row:
    row = _of_kings(keywords, "SuperTransmutingKing", definition, french)
    return row._replace(guarantees=Guarantee.NONE)


_REFLECTS = "in check, may also move as the men who check him"
_VAULT = "in check, may also move as the pieces given, or else as an equihopper"
_CHANGES = "in check, must move as a man who checks him, and stays such a man, not royal"

ROWS: tuple[Row, ...] = (
    _lending(
        "NannaChess NannaSchach NannaEchecs",
        "Nanna",
        "A man who stands just behind one of his own side moves as that one does",
        "Nanna",
    )._replace(options=ANNAN_TYPES, defaults=("TypeA",)),
    _lending(
        "FaceToFace AngesichtZuAngesicht FaceAFace",
        "FaceToFace",
        "A white man and a black one on the square just above him exchange their walks",
        "Face à Face",
    ),
    _lending(
        "BackToBack RueckenAnRuecken DosADos",
        "BackToBack",
        "A white man and a black one on the square just below him exchange their walks",
        "Dos à Dos",
    ),
    _lending(
        "CheekToCheek WangeAnWange JoueAJoue",
        "CheekToCheek",
        "Enemies who stand side by side on a rank exchange their walks",
        "Joue à Joue",
    ),
    _lending(
        "PointReflection Punktspiegelung ReflexionCentrale",
        "PointReflection",
        "Two men who stand opposite each other through the board's centre exchange their walks",
        "Point Reflection",
    ),
    _row(
        "Bolero",
        "game_array_walks.Bolero",
        "A piece, but no pawn or king, makes quiet moves as the officer who starts on its file",
        "Boléro",
    )._replace(options=(_KINGS_TOO,)),
    _row(
        "BoleroInverse BoleroInvers BoleroInverse",
        "game_array_walks.BoleroInverse",
        "A piece, but no pawn or king, captures as the officer who starts on its file",
        "Boléro Inverse",
    )._replace(options=(_KINGS_TOO,)),
    _row(
        "PowerTransfer KraftTransfer TransfertPouvoir",
        "game_array_walks.PowerTransfer",
        "A man, but no king, moves as whoever stands on his home square",
        "Transfert de Pouvoir",
    )._replace(options=(REX_INCLUSIVE,)),
    _row(
        "PhantomChess PhantomSchach EchecsPhantom",
        "other_starts.PhantomChess",
        "A man, but no king, may also move from his home square, if that is empty",
        "Échecs Fantômes",
    )._replace(options=(REX_INCLUSIVE,), lifts=(Reading.NEUTRAL_RETRACTION_REFUTES,)),
    _row(
        "PlusChess PlusSchach EchecsPlus",
        "other_starts.PlusChess",
        "A man on one of the four centre squares may also capture from any that is empty",
        "Échecs Plus",
    )._replace(lifts=(Reading.NEUTRAL_RETRACTION_REFUTES,)),
    _row(
        "TransmissionMenace",
        "transmuted_kings.TransmissionMenace",
        "A man may also move as the enemies who attack him",
        "Transmission de Menace",
    ),
    _of_kings(
        "ReflectiveKings ReflektierendeKoenige RoisReflecteurs",
        "ReflectiveKings",
        f"A king, {_REFLECTS}",
        "Rois Réflecteurs",
    )._replace(echoed_with=("WhiteReflectiveKing", "BlackReflectiveKing")),
    _of_kings(
        "WhiteReflectiveKing WeisserReflektierenderKoenig BlancRoiReflecteur",
        "ReflectiveKings",
        f"The white king, {_REFLECTS}",
        "Roi Blanc Réflecteur",
    ),
    _of_kings(
        "BlackReflectiveKing SchwarzerReflektierenderKoenig NoirRoiReflecteur",
        "ReflectiveKings",
        f"The black king, {_REFLECTS}",
        "Roi Noir Réflecteur",
    ),
    _of_kings("VaultingKings", "VaultingKings", f"A king, {_VAULT}", "")._replace(argument=_VAULTS),
    _of_kings(
        "WhiteVaultingKing WeisserVaultingKing BlancVaultingKing",
        "VaultingKings",
        f"The white king, {_VAULT}",
        "",
    )._replace(argument=_VAULTS),
    _of_kings(
        "BlackVaultingKing SchwarzerVaultingKing NoirVaultingKing",
        "VaultingKings",
        f"The black king, {_VAULT}",
        "",
    )._replace(argument=_VAULTS),
    _super_transmuting(
        "WhiteSuperTransmutingKing WeisserSuperTransmutierenderKoenig BlancSuperRoiTransmute",
        f"The white king, {_CHANGES}",
        "Roi Blanc Supertransmuté",
    ),
    _super_transmuting(
        "BlackSuperTransmutingKing SchwarzerSuperTransmutierenderKoenig NoirSuperRoiTransmute",
        f"The black king, {_CHANGES}",
        "Roi Noir Supertransmuté",
    ),
)
