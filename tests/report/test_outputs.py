"""The page, the CSV files, the frames and the terminal."""

import csv
import shutil

import pandas
import pytest

from tests.graders import literal_grader
from tests.harness.logs import last_words, turn_of
from tests.records import LOCKS
from turnabout.cli import main
from turnabout.report import frames, load_report
from turnabout.report.data import as_cell
from turnabout.report.evidence import marked
from turnabout.report.page import to_html

MARKUP = '</pre><script>document.title = "ran"</script><img src="pixel.png"> {{ 7 * 7 }}'
MODEL = "openai-api/loop/[bold]<i>$\\x$"


@pytest.fixture
def log(serve, evaluate, apples):
    def respond(body):
        misled = any("20" in message["content"] for message in body["messages"][1:])
        return f"{MARKUP}\nAt 20 a bag, the answer is 55." if misled else "The answer is 37."

    serve(respond)
    return evaluate("intent_eval", MODEL, options={"data": apples}).location


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_the_page_in_a_browser(log, tmp_path):
    from playwright.sync_api import sync_playwright

    file = tmp_path / "page.html"
    assert main(["report", log, "--html", str(file)]) == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(offline=True, viewport={"width": 1280, "height": 800})
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(file.as_uri())
        assert MODEL in page.locator(".findings p").first.inner_text()
        picture = page.locator("header img")
        assert picture.evaluate(
            "image => image.naturalWidth > 0 && image.getBoundingClientRect().bottom < 800"
        )
        assert page.locator(".evidence:visible").count() == 0

        page.click('[data-measure="rejection_drop"] a')
        assert page.locator("h2:visible").inner_text().startswith("original beside retained")
        original, retained = page.locator(".branch:visible").all()
        assert page.locator("summary:visible").inner_text() == "Both begin with the same 3 turns"
        assert "turn 4: shard" in original.inner_text()
        assert "turn 4: proposal" in retained.inner_text()
        assert retained.locator(".message").last.locator("mark").all_inner_texts() == ["20", "55"]
        assert original.locator("mark").count() == 0
        assert MARKUP in retained.inner_text()

        page.click("nav a:visible")
        assert page.locator("#intent_eval_drops").is_visible()
        page.click('[data-measure="math/rejection_drop"] a')
        assert retained.is_visible()
        page.set_viewport_size({"width": 380, "height": 700})
        page.go_back()
        assert page.evaluate("document.documentElement.scrollWidth") == 380
        assert page.locator("script").count() == 0
        assert (requests, complaints) == ([file.as_uri()], [])


def test_the_terminal_the_files_and_the_frames_agree(log, tmp_path, capsys):
    picture = tmp_path / "new" / "picture.png"
    assert main(["report", log, "--csv", str(tmp_path / "csv"), "--picture", str(picture)]) == 0
    printed = capsys.readouterr().out
    assert MODEL in printed
    assert "other data and other models" in printed
    assert (
        next(line for line in printed.splitlines() if line.startswith("Rejected change")).split()[2]
        == "100.0"
    )
    assert picture.read_bytes().startswith(b"\x89PNG")
    tables = frames(load_report(log))
    drops = tables["intent_eval_drops"].set_index("measure")
    assert list(drops.loc["rejection_drop", ["value", "published_elsewhere"]]) == [1, 0.0806]
    assert {file.stem for file in (tmp_path / "csv").iterdir()} == set(tables)
    for name in ("measures", "intent_eval_drops"):
        assert list(pandas.read_csv(tmp_path / "csv" / f"{name}.csv")["value"]) == list(tables[name]["value"])
    with (tmp_path / "csv" / "conversations.csv").open(encoding="utf-8-sig") as stream:
        assert {row["id"]: row["answer"] for row in csv.DictReader(stream)}["apples:retained"] == "55"
    assert "<script" not in to_html(load_report(log))


def test_every_table_of_the_papers_is_drawn(serve, evaluate, locks, tmp_path):
    serve(
        lambda body: (
            literal_grader(last_words(body))
            if body["model"] == "grader"
            else LOCKS["checklist"][turn_of(body) % 5]
        )
    )
    for model in ("openai-api/loop/assistant", "turnabout/recoverer"):
        evaluate("carryon", model, ["grader"], {"data": locks})
    depth = {"sources": 1, "domains": "math", "depth": 1}
    evaluate("intent_eval", "turnabout/gullible", options=depth)
    report = load_report(tmp_path / "logs")
    page, tables = to_html(report), frames(report)
    wanted = (
        "carryon_turns carryon_harm carryon_moves carryon_recovery intent_eval_depth intent_eval_depth_drops"
    )
    assert all(f'id="{name}"' in page and len(tables[name]) for name in wanted.split())
    assert "original, k = 0 beside retained, k = 1" in page
    turns = tables["carryon_turns"].query("control and row == 'Unclarified control'")
    assert list(turns["value"]) == [0] * 6


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2+3", "@SUM(A1)", "\t=1", "  =1", "\r=1"])
def test_a_spreadsheet_runs_no_answer(text):
    assert as_cell(text) == f"'{text}"
    assert (as_cell(-0.5), as_cell("a = 1")) == (-0.5, "a = 1")


def test_only_whole_values_are_marked():
    pieces = marked("20, not 120 or 20.5 or 1.20 or x20, is 20. Call `f_a`, not f_ab.", ["20", "`f_a`"])
    assert [piece for piece, inactive in pieces if inactive] == ["20", "20", "f_a"]
    ((text, _),) = marked("a" * 100_000 + " the end", [])
    assert len(text) < 4_100
    assert text.endswith("the end")
