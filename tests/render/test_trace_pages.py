"""The pages of traces, in a browser."""

import pytest
from browser import drawn, words
from conftest import ROOT
from simulated_traces import Program, busy_step, starved_step

import diagnose

STORED = ROOT / "benchmarks/traces/third"


def idle_ms(tab, chart):
    return drawn(tab, chart, "data.filter((bars) => bars.y[0] === 'GPU idle').flatMap((bars) => bars.x)")


def test_the_step_comes_first_and_its_gaps_add_up_to_the_idle_time(visit):
    trace = Program().steps(6, starved_step).as_pytorch()
    tab, whole = visit("report", trace), diagnose.analyze(trace).regions[0].metrics
    assert tab.locator("main > section").evaluate_all("(all) => all.map(({id}) => id)")[1:4] == [
        "step",
        "frames",
        "time",
    ]
    assert sum(idle_ms(tab, "step")) == pytest.approx(1e3 * whole["idle_s"], rel=0.02)
    assert "idle for input" in words(tab.locator("#step table"))
    assert "GPU busy" in words(tab.locator(".figures"))

    chart, read = tab.locator("#chart-step"), []
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "Home", "ArrowRight"):
        chart.press(key)
        read.append(words(tab.locator(".readout")))
    assert read[0].startswith("Host: ") and any(line.startswith("Kernels: ") for line in read)
    assert read[4].startswith("GPU idle: input From 0") and read[5] != read[4]
    chart.press("Escape")
    assert not tab.locator(".readout").is_visible()


def test_a_bar_is_named_once_a_zoom_makes_room(visit):
    tab = visit("report", ROOT / "benchmarks/models/fresh/diffusion_transformer-stacks.json.gz")
    labels = "data.filter((bars) => bars.y[0] === 'Kernels').flatMap((bars) => bars.text)"
    before = drawn(tab, "step", labels)
    for _ in range(2):
        tab.locator("#step [data-move=in]").click()
    assert before.count("") > 0.9 * len(before)
    assert any(new and not old for old, new in zip(before, drawn(tab, "step", labels), strict=True))


def test_a_kernel_is_put_down_only_to_a_cause_that_is_about_it(visit):
    starved = visit("report", STORED / "tokenised_each_step-slow.json.gz", java_script_enabled=False).locator(
        "#time .regions"
    )
    assert "waits for its input" not in words(starved) and "Each step" in words(starved)
    rows = visit("report", STORED / "fp32_bert-slow.json.gz", java_script_enabled=False).locator(
        "#time .regions tbody tr"
    )
    accounts = {"gemm" in words(row): words(row.locator("td").last) for row in rows.all()[:8]}
    assert "full FP32" in accounts[True] and accounts[False] == "No cause found"


def test_a_comparison_draws_both_steps_on_one_scale(visit):
    old, new = Program().steps(6, starved_step).as_pytorch("old.json"), Program().steps(6, busy_step).as_pytorch()
    tab = visit("compare", old, new)
    assert drawn(tab, "baseline-step", "layout.xaxis.range") == drawn(tab, "step", "layout.xaxis.range")
    assert sum(idle_ms(tab, "baseline-step")) > 10 * sum(idle_ms(tab, "step"))
    assert ["idle for input" in words(table) for table in tab.locator("#step table").all()] == [True, False]
    assert "Time a step" in words(tab.locator(".changes")) and "frame" not in words(tab.locator(".changes"))
