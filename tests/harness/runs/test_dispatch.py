"""Local workers and shards."""

import os
import signal
from dataclasses import dataclass
from pathlib import Path

import pytest

from andernach_harness.runs.job import Hooks, Ready
from andernach_harness.runs.spread import spread
from support import (
    as_yaml,
    finish,
    posix_only,
    run,
    saved,
    start,
)
from support_runs import MATE, mates


def test_workers_and_shards_give_the_same_report(tmp_path):
    arguments = ["verify", mates(tmp_path, 50), "--with", "stated"]
    alone = run(*arguments, "-j1")
    assert run(*arguments, "-j3") == alone and alone.status == 1
    assert [run(*arguments, "--shard", f"{n + 1}/3").rows for n in range(3)] == [
        alone.rows[n::3] for n in range(3)
    ]


@pytest.mark.parametrize("command", ["solve", "check", "verify", "repair"])
def test_each_command_gives_the_same_through_workers(tmp_path, command):
    def given(jobs):
        page = tmp_path / f"{jobs}.html"
        more = [] if command == "repair" else ["--html", page]
        more += ["--with", "stated"] if command == "verify" else []
        ran = run(command, path, "--jobs", jobs, *more)
        assert len(ran.rows) == 2
        return ran[:2], more and page.read_text("utf-8").count("<svg")

    other = "Pg2" if command == "repair" else "Rb1"  # to repair a cook takes seconds
    texts = (as_yaml(f"Kg6 Ra1 {men} | Kh8", "#1", solution=MATE) for men in ("Ph2", other))
    path = saved(tmp_path, "".join(texts))
    assert given(2) == given(1)


@dataclass(frozen=True)
class Fatal:
    def run(self, task):
        if task == 13:
            os._exit(1)
        return 1 // (task - 20) * 0 + task

    def crashed(self, task, cause):
        return cause


def test_a_crashed_worker_costs_only_its_own_task(monkeypatch, capsys):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    from test_dispatch import Fatal  # under a name that the workers can import

    results = list(spread([Ready("first"), *range(1, 40)], lambda share: Fatal(), Hooks(), 2))
    assert "crashed twice" in results[13] and "ZeroDivisionError" in results[20]
    assert [it for it in results if isinstance(it, int)] == [
        n for n in range(1, 40) if n not in (13, 20)
    ]
    assert results[0] == "first" and "a worker crashed" in capsys.readouterr().err


@posix_only
@pytest.mark.parametrize("problems", [1, 2])
def test_ctrl_c_keeps_the_solutions_found(tmp_path, problems):
    # It has a short mate, and too few solutions ever to end by their number.
    white = "Ke1 Qd1 Ra1 Rh1 Bc1 Bf1 Sb1 Sg1 Pa2 Pb2 Pc2 Pd4 Pe4"
    black = "Ke8 Qd8 Ra8 Rh8 Bc8 Bf8 Sb8 Sg8 Pc7 Pd7 Pe7 Pf6 Pg5 Ph7"
    process = start(
        "solve", saved(tmp_path, as_yaml(f"{white} | {black}", "#20") * problems), "-j2"
    )
    assert "done in" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    ran = finish(process)
    assert ran.status == 3 and [row["partial"] for row in ran.rows] == [True] * problems
    assert "1.Qd1-h5 # !" in ran.rows[0]["solution"]


def test_a_shard_with_no_problems_says_so(tmp_path):
    arguments = ["verify", mates(tmp_path, 2), "--with", "stated", "--shard"]
    empty = run(*arguments, "3/3")
    assert (empty.status, empty.rows) == (3, []) and "shard 3/3 has no problems" in empty.err
    assert run(*arguments, "2/3").status == 0
