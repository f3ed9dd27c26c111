"""A right to take en passant that holds only in the set play reaches every kind of output."""

from support import FIXTURES, run

PROBLEM = FIXTURES / "combinations/en-passant-in-set-play.yaml"


def test_the_tree_and_the_line_are_written_in_short_notation():
    ran = run("solve", PROBLEM, "--notation", "short", as_json=False)
    assert ran.status == 0 and ran.out.count("fxg3") == 2


def test_the_page_plays_the_capture(tmp_path):
    page = tmp_path / "page.html"
    assert run("solve", PROBLEM, "--html", page, as_json=False).status == 0
    assert "fxg3" in page.read_text("utf-8")
