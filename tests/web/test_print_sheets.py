"""Printed from Chromium, cards have their size and place, and their text fits."""

import json
import os
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from cards.desk import TAVERN, cards, write
from phones import chromium_for

try:
    from playwright.sync_api import sync_playwright
except ImportError:
    sync_playwright = None

BOXES = """(sheet) => [...sheet.querySelectorAll(".card")].map((card) => {
  const [box, paper] = [card.getBoundingClientRect(), sheet.getBoundingClientRect()];
  return [box.x - paper.x, box.y - paper.y, box.width, box.height].map((pixels) => pixels * 25.4 / 96);
})"""
SPILLING = """() => [...document.querySelectorAll(".fitted")].filter((box) => {
  const words = box.firstChild;
  return words.offsetHeight > box.offsetHeight + 1 || words.scrollWidth > box.offsetWidth + 1;
}).map((box) => box.textContent.slice(0, 20))"""


@pytest.fixture(scope="module")
def tab():
    with ExitStack() as stack:
        if not (found := sync_playwright and chromium_for(stack.enter_context(sync_playwright()))):
            give_up = pytest.fail if os.environ.get("RULEPLAY_NEEDS_BROWSER") else pytest.skip
            give_up("needs Playwright and Chromium")
        page = stack.enter_context(found).new_page()
        page.emulate_media(media="print")
        yield page


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("tavern.yaml", TAVERN)


def show(tab, *words):
    cards(*words, "--out", "a.html")
    tab.goto(Path("a.html").resolve().as_uri())


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_cards_measure_63_by_88_and_backs_lie_behind_their_fronts(tab, paper, width, height):
    show(tab, "tavern.yaml", "--set", "cards.hat.copies=8", "--paper", paper, "--backs")
    pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", tab.pdf(prefer_css_page_size=True))
    assert [[float(points) * 25.4 / 72 for points in page] for page in pages] == [
        pytest.approx([width, height], abs=0.3)
    ] * 4
    sheets = [sheet.evaluate(BOXES) for sheet in tab.locator(".sheet").all()]
    left, top = (width - 189) / 2, (height - 264) / 2
    assert sheets[0] == [pytest.approx([left + at % 3 * 63, top + at // 3 * 88, 63, 88], abs=0.02) for at in range(9)]
    for fronts, backs in (sheets[:2], sheets[2:]):
        assert backs == [pytest.approx([width - x - 63, y, 63, 88], abs=0.02) for x, y, _, _ in fronts]
    assert tab.locator(".sheet").last.locator(".kind").all_inner_texts() == ["Cards", "Guests"]
    assert tab.locator(".ruler").first.evaluate(
        "(it) => it.getBoundingClientRect().height * 25.4 / 96"
    ) == pytest.approx(50, abs=0.2)


@pytest.mark.parametrize("font", ["", "DejaVu Sans"])
def test_text_always_fits(tab, font):
    phrases = [
        "생명력을 잃으면 그만큼 카드를 가져옵니다. ",
        "Whenever you discard, draw two. ",
        "W",
        "뷁",
        "mm WOW ",
        "줄\n",
        "🎲",
    ]
    entries = {
        f"guests.n{at}_{times}": {"name": text * min(times, 9), "text": text * times, "symbol": text}
        for at, text in enumerate(phrases)
        for times in (1, 3, 8, 30, 200)
    }
    entries["cards.ale.numbers." + "long_" * 20] = 1
    entries |= {f"cards.ale.numbers.n{at}": at for at in range(30)}
    show(tab, write("long.yaml", f"extends: tavern.yaml\nadd: {json.dumps(entries, ensure_ascii=False)}"), "--backs")
    tab.evaluate("(font) => { document.body.style.fontFamily = font }", font)
    assert tab.evaluate(SPILLING) == []
    tab.locator(".text p").first.evaluate("(words) => { words.textContent = words.textContent.repeat(99) }")
    assert len(tab.evaluate(SPILLING)) == 1
