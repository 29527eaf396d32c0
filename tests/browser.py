"""Fixtures that open HTML pages in headless Chromium, which is found on PATH or in $CHROMIUM."""

import os
import re
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from pebble import ThreadPool

from diagnose.commands import batch
from diagnose.renderers import worker
from diagnose.renderers.page import LIBRARY_FILE, plotting_library

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"])), None
)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"width": 1280, "height": 720}
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"),
    # One process for all pages, which keeps the plotting library compiled and does little to optimise what runs once.
    *("--process-per-site", "--js-flags=--no-flush-bytecode --no-turbofan"),
]


def need(tool, name):
    """CI installs every tool, so there a missing one fails the test."""
    if not tool and not os.environ.get("CI"):
        pytest.skip(f"{name} is not installed")
    assert tool, f"{name} is not installed"
    return tool


@pytest.fixture(scope="session")
def browser():
    need(CHROMIUM, "Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


class Tabs:
    """Compiling the plotting library is most of the time that a page takes to open, so all pages share one copy."""

    def __init__(self, browser, folder):
        self.browser, self.library, self.blank = browser, folder / LIBRARY_FILE, folder / "blank.html"
        self.library.write_text(plotting_library(), encoding="utf-8")
        self.blank.touch()
        self.context = cache(self._context)
        self.written = {}  # pages of the repository's own captures, by their commands

    def _context(self, has_touch, java_script_enabled):
        context = self.browser.new_context(has_touch=has_touch, java_script_enabled=java_script_enabled)
        context.new_page().goto(self.blank.as_uri())  # keeps the process alive between tests
        return context

    def new(self, viewport=DESKTOP, color_scheme="light", has_touch=False, java_script_enabled=True):
        tab = self.context(has_touch, java_script_enabled).new_page()
        tab.set_viewport_size(viewport)
        tab.emulate_media(color_scheme=color_scheme)
        return tab

    def share_library(self, page):
        """The browser reuses a compiled script only under the same address and nonce."""
        text, shared = page.read_text(encoding="utf-8"), f' src="{self.library.as_uri()}">'
        text = text.replace(f">{plotting_library()}", shared).replace(f' src="{LIBRARY_FILE}">', shared)
        page.write_text(re.sub(r"(nonce[-=]\"?)[0-9a-f]{32}", r"\1shared", text), encoding="utf-8")


@pytest.fixture(scope="session")
def tabs(browser, tmp_path_factory):
    return Tabs(browser, tmp_path_factory.mktemp("library"))


def _filled_here(fill, style, *data):
    """Templates are kept by their folder's name, which another test may have used too."""
    return fill(replace(style, templates=style.templates.resolve()), *data)


@pytest.fixture
def in_this_process(monkeypatch):
    """Batches and users' templates start other Pythons, which the tests of the commands cover."""
    monkeypatch.setattr("pebble.ProcessPool", lambda _, context, **start: ThreadPool(1, **start))
    monkeypatch.setattr(batch, "show_progress", lambda _: None)
    monkeypatch.setattr(worker, "within_limits", _filled_here)


@pytest.fixture
def visit(tabs, run, pytestconfig, in_this_process):
    """Writes a page and opens it. At the end, it must have logged no error and asked for nothing but files."""
    trouble, opened = [], []

    def visit(*command, page="page.html", as_written=False, **options):
        path = Path(page).resolve()
        is_ours = all(isinstance(part, Path) and part.is_relative_to(pytestconfig.rootpath) for part in command[1:])
        key = is_ours and not as_written and "/" not in page and not Path("diagnose.yaml").exists() and command
        if key in tabs.written:
            shutil.copy(tabs.written[key], path)
        else:
            run(*command, "-o", f"{Path(page).parent}/" if "/" in page else page)
            for written in [] if as_written else path.parent.glob("*.html") if "/" in page else [path]:
                tabs.share_library(written)
            tabs.written |= {key: shutil.copy(path, tabs.blank.with_name(f"{len(tabs.written)}.html"))} if key else {}
        tab = tabs.new(**options)
        tab.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        tab.on("pageerror", lambda error: trouble.append(str(error)))
        tab.on("request", lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request.url))
        opened.append(tab)
        tab.goto(path.as_uri())
        return tab

    yield visit
    for tab in opened:
        tab.evaluate("localStorage.clear()")
        tab.close()
    assert trouble == []


def printed(tab):
    """The text of each sheet of paper."""
    tab.pdf(path="page.pdf")
    command = [need(shutil.which("pdftotext"), "pdftotext"), "-layout", "page.pdf", "-"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.split("\f")


def drawn(tab, chart, expression):
    """Evaluates an expression of what Plotly was given for a chart: `layout`, and `data`, its traces."""
    return tab.locator(f"#chart-{chart}").evaluate(f"({{layout, data}}) => {expression}")


def span(tab, chart):
    low, high = drawn(tab, chart, "layout.xaxis.range")
    return high - low


def words(locator):
    return " ".join(locator.inner_text().split())


def clipped_or_broken(tab):
    """Text that leaves the page or its chart, that ends in an ellipsis, or that wraps inside a word."""
    return tab.evaluate(
        """() => {
        const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
        const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) {
            const [node, holder] = [walker.currentNode, walker.currentNode.parentElement];
            if (!holder.checkVisibility() || holder.closest("script, noscript, code, .source, .hash")) continue;
            const frame = (holder.closest("svg, .scroll, figure") ?? document.body).getBoundingClientRect();
            for (const word of node.data.matchAll(/[A-Za-z0-9…]+/g)) {
                const range = new Range();
                range.setStart(node, word.index);
                range.setEnd(node, word.index + word[0].length);
                const boxes = [...range.getClientRects()].filter((box) => box.width);
                const isBroken = boxes.some((box) => Math.abs(box.top - boxes[0].top) > 5) && !holder.closest("svg");
                const isOut = boxes.some((box) => box.left < frame.left - 1 || box.right > frame.right + 1);
                if (isBroken || isOut || word[0].includes("…")) faults.push(`${word[0]} in ${node.data.trim()}`);
            }
        }
        return faults;
    }"""
    )


def small_targets(tab):
    """What can be touched and is under 24 px in either direction."""
    return tab.evaluate(
        """() => [...document.querySelectorAll("a[href], button, summary, input, [tabindex='0']")]
        .filter((one) => one.checkVisibility() && !one.matches(".skip"))
        .map((one) => [one, one.getBoundingClientRect()])
        .filter(([, box]) => Math.min(box.width, box.height) < 23.9)
        .map(([one, box]) => `${box.width} by ${box.height}: ${one.outerHTML.slice(0, 120)}`)"""
    )
