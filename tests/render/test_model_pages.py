"""A model's step by module and by operator, on the page and in text."""

import gzip
import re
from pathlib import Path

import pytest
from browser import drawn, printed, words
from conftest import slow, write
from kinds_of_page import MODEL

import diagnose


def marked(tab, table):
    return [words(row).split()[0] for row in tab.locator(f"#{table} tr.marked").all()]


def test_modules_are_nested_and_have_the_results_times(visit):
    tab, model = visit("report", MODEL, java_script_enabled=False), diagnose.analyze(MODEL).charts.model
    attention = next(module for module in model.modules if module.path[-1] == "Attention")
    rows = tab.locator("#modules tbody tr")
    assert words(rows.nth(2)).startswith(f"Attention parts.py:63 {1e3 * attention.times.total_s:.1f} ms 74%")
    assert ".py" not in words(rows.first)  # it only holds other modules
    lefts = [row.locator("th div").bounding_box()["x"] for row in rows.all()[:5]]
    assert lefts[0] < lefts[1] < lefts[2] == lefts[4] < lefts[3]
    assert not tab.locator(".fix-choice").is_visible() and "&#" not in words(tab.locator("#model"))

    rows.nth(2).get_by_label("Fix 1: Use fused attention").click()
    assert "whole matrix of scores" in words(tab.locator(":target"))


def test_choosing_a_fix_marks_the_rows_and_operators_that_it_touches(visit):
    tab = visit("report", MODEL)
    fix = tab.locator(".fix-choice").get_by_role("button", name="Use fused attention")
    fix.click()
    assert fix.get_attribute("aria-pressed") == "true"
    assert marked(tab, "modules") == ["Denoiser", "Modulated", "Attention"]
    assert {"aten::_softmax", "aten::bmm"} <= set(marked(tab, "operators"))
    assert "aten::addmm" not in marked(tab, "operators")
    assert set(drawn(tab, "operators", "data.at(-1).marker.opacity")) == {0.2, 0.9}

    fix.press("Escape")
    assert not marked(tab, "modules") and set(drawn(tab, "operators", "data.at(-1).marker.opacity")) == {0.9}


def test_an_operator_in_the_roofline_is_read_and_found_in_the_table(visit):
    tab = visit("report", MODEL)
    chart, readout = tab.locator("#chart-operators"), tab.locator(".readout")
    (_, ridge, _), (*_, roof) = drawn(tab, "operators", "[data[0].x, data[0].y]")
    points = list(zip(*drawn(tab, "operators", "[data.at(-1).x, data.at(-1).y]"), strict=True))
    assert len(points) > 20 and all(rate < 1.15 * roof * min(1, x / ridge) for x, rate in points)

    chart.press("End")
    assert re.match(r"aten::(add)?mm .* TFLOPS", words(readout))
    name = words(readout).split()[0]
    chart.press("Enter")
    assert words(tab.locator("#model tr.marked")).startswith(name) and tab.locator("#model tr.marked").is_visible()

    chart.press("Escape")
    chart.scroll_into_view_if_needed()
    box = chart.locator(".point").nth(next(at for at, (x, _) in enumerate(points) if 20 < x < 100)).bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.mouse.move(*middle)
    readout.wait_for()
    assert words(readout).startswith("aten::bmm") and "Fix 1: Use fused attention" in words(readout)
    tab.mouse.click(*middle)
    assert words(tab.locator("#model tr.marked")).startswith("aten::bmm")


@slow
def test_paper_has_the_tables_and_the_roofline(visit):
    text = " ".join(" ".join(printed(visit("report", MODEL))).split())
    assert all(part in text for part in ("Attention parts.py:63", "aten::_softmax", "FLOPs for each byte that must"))
    assert Path("page.pdf").stat().st_size < 2e6  # its step has 700 idle gaps


@pytest.mark.parametrize(
    ("form", "row"),
    [("text", r"<b>A\|\*B +34.3 ms +69% +1, 2, 3"), ("markdown", r"\| \\<b\\>A\\\|\\\*B \| 34.3 ms \| 69% \| 1, 2, 3")],
)
def test_text_has_a_short_table_in_which_a_modules_name_stays_text(run, form, row):
    trace = gzip.decompress(MODEL.read_bytes()).decode().replace("nn.Module: Attention", "nn.Module: <b>A|*B")
    report = run("report", write("trace.json", trace), "--format", form).out
    assert re.search(row, report) and "parts.py:63 (100%) in forward of " in report


def test_the_table_has_no_column_of_fixes_without_a_plan(run):
    write("diagnose.yaml", "disable: [trace/unfused-attention, trace/unfused-kernels, trace/checkpointing]")
    assert re.search(r"Share\nAttention +34.3 ms +69%\n", run("report", MODEL).out)
