"""The manual's examples and links."""

import re
from pathlib import Path

import pytest

from tests.engine import play
from turnabout.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples():
    page = (ROOT / "docs" / "own-tasks.md").read_text(encoding="utf-8")
    math, actions, database, code, change, scenario = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    return {"derived": math + actions + database + code, "written": math + change, "scenario": scenario}


@pytest.mark.parametrize(("name", "sources"), [("derived", 4), ("written", 1), ("scenario", 0)])
def test_the_example_files_are_sound_and_run(tmp_path, capsys, name, sources):
    (path := tmp_path / "mine.yaml").write_text(examples()[name])
    assert main(["validate", str(path)]) == 0, capsys.readouterr().out
    if sources:
        played = play("intent_eval", "oracle", data=str(path))
        assert [one.result.score for one in played.values()] == [1] * 8 * sources


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
