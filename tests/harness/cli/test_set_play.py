"""A right to take en passant that holds only in the set play reaches every kind of output."""

from support import FIXTURES, run, saved

PROBLEM = FIXTURES / "combinations/en-passant-in-set-play.yaml"


def test_the_tree_and_the_line_are_written_in_short_notation():
    ran = run("solve", PROBLEM, "--notation", "short", as_json=False)
    assert ran.status == 0 and ran.out.count("fxg3") == 2


def test_the_page_plays_the_capture(tmp_path):
    page = tmp_path / "page.html"
    assert run("solve", PROBLEM, "--html", page, as_json=False).status == 0
    assert "fxg3" in page.read_text("utf-8")


def test_a_typed_set_play_may_have_the_capture(tmp_path):
    text = PROBLEM.read_text("utf-8") + "solution: 1...fxg3 e.p. 2.Bxg3\n"
    assert "illegal" not in run("check", saved(tmp_path, text), as_json=False).out
