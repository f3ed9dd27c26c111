"""Why a search ends, and what is raised where it cannot go on."""

from enum import StrEnum

from andernach.model.moves import Move


class Ending(StrEnum):
    """Why a search ended."""

    COMPLETE = "complete"
    TIMEOUT = "timed out"
    INTERRUPTED = "interrupted"
    TOO_MANY = "stopped at too many solutions"
    SOLUTION_LIMIT = "stopped at the limit on solutions"
    POSITION_LIMIT = "stopped at the limit on positions"
    TOO_MANY_MOVES = "stopped at a position with too many moves"
    UNDECIDABLE = "stopped at a move whose legality the rules leave open"


class Stopped(Exception):
    """A search was cut short. `found` holds the attacks that it had proved by then.

    To raise it later, keep only its ending. A kept exception forms a cycle with its frames, which
    hold the search and its table, and the collector takes that for a few bytes.
    """

    def __init__(self, ending: Ending, found: tuple[Move, ...] = ()) -> None:
        self.ending, self.found = ending, found

    @staticmethod
    def ending_of(cause: "Stopped | KeyboardInterrupt") -> Ending:
        return cause.ending if isinstance(cause, Stopped) else Ending.INTERRUPTED


class Undecidable(Stopped):
    """The rules leave it open whether some move is legal, or we cannot follow them far enough."""

    def __init__(self) -> None:
        super().__init__(Ending.UNDECIDABLE)
