"""A sweep's results, a line of JSON for each case, so that `--resume` need not redo them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from andernach_harness.fuzz.sweep.job import Result, Standing
from andernach_harness.system.atomic import write_whole


class SweepLog:
    """`settings` stands for all that a result depends on, apart from its case."""

    def __init__(self, path: Path, settings: str) -> None:
        self.path, self._settings = path, settings

    def _stored(self) -> Iterator[Result]:
        for line in self.path.read_bytes().splitlines() if self.path.is_file() else ():
            try:
                fields = json.loads(line)
                if fields.pop("settings") == self._settings:
                    yield Result(standing=Standing(fields.pop("standing")), **fields)
            except (ValueError, TypeError, KeyError, AttributeError):
                continue  # cut short by a kill

    def settled(self) -> dict[str, Result]:
        """By case. All else that is not covered is tried again, for it may have been mended."""
        last = {it.case: it for it in self._stored()}
        done = (
            Standing.ON_ONE_MOVE,
            Standing.ON_TWO_MOVES,
            Standing.ONE_MATTERS,
            Standing.NO_PROBLEM,
        )
        return {case: it for case, it in last.items() if it.standing in done}

    def begin(self, kept: Iterable[Result]) -> None:
        write_whole(self.path, "".join(map(self._line, kept)))

    def add(self, results: Iterable[Result]) -> None:
        with self.path.open("a", encoding="ascii") as file:
            file.writelines(map(self._line, results))

    def _line(self, result: Result) -> str:
        fields = {name: it for name, it in result._asdict().items() if name != "find"}
        return json.dumps(fields | {"settings": self._settings}) + "\n"
