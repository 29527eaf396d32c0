"""Comparisons and gates that a team can trust."""

import pytest
from conftest import PARTICLES, as_csv, write
from play import HEAVY, LIGHT, capture, frames

import diagnose

GATE = ("--fail-on", "warning")
CONFLICTS = {"bank_ways": 16, "bank_conflict_pct": 60, "compute_busy_pct": 10, "dram_busy_pct": 10}


def kernels(name, *rows):
    return write(name, as_csv([["kernel", "threads", "time_ms"], *rows]))


def counted(name, **times):
    """Kernels by name: a time, or a time with the counters that differ from a clean kernel's."""
    rows = [(kernel, *(own if isinstance(own, tuple) else (own, {}))) for kernel, own in times.items()]
    clean = {**CONFLICTS, "bank_ways": 1, "bank_conflict_pct": 0}
    return write(
        name, as_csv([["kernel", "time_ms", *clean], *([k, t, *{**clean, **own}.values()] for k, t, own in rows)])
    )


def test_more_gpu_work_under_vsync_is_a_regression(run):
    light, heavier = capture(frames(LIGHT, 90), "a.csv"), capture(frames([*LIGHT, ("blur", 7)], 90), "b.csv")
    worse, better = run("compare", light, heavier, *GATE, "--format", "json"), diagnose.compare(heavier, light)
    assert (worse.status, worse.json["outcome"], better.outcome) == (1, "slower", "faster")
    assert worse.json["regions"][0]["metrics"]["slowdown"] == pytest.approx(14.5 / 7.5, rel=0.03)
    assert "frame rate holds" in worse.json["headline"]


def test_hitches_are_a_regression_though_the_mean_holds():
    smooth = capture(frames(LIGHT, 300), "a.csv")
    stutters = capture((frames(LIGHT, 100) + frames(LIGHT, late=50)) * 2 + frames(LIGHT, 100), "b.csv")
    change = diagnose.compare(smooth, stutters, fail_on="warning")
    assert (change.outcome, bool(change.failures)) == ("slower", True) and "stutters more" in change.headline
    assert diagnose.compare(stutters, smooth).outcome == "faster"


@pytest.mark.parametrize(
    ("after", "outcome", "slowdown"),
    [
        ([("blur", 1e5, 30)] * 10, "slower", 3),  # one launch became ten smaller ones
        ([("blur", 1e6, 100)] * 10, "incomparable", 1),  # a longer capture, or ten times the work
        ([("blur_v2", 1e6, 1000)], "slower", 10),
        ([("blur", 1e6, 100), ("extra", 1e6, 200)], "slower", 3),
        ([("blur", 4e6, 50)], "faster", 0.5),
    ],
)
def test_launches_are_compared_like_for_like(after, outcome, slowdown):
    change = diagnose.compare(kernels("a.csv", ("blur", 1e6, 100)), kernels("b.csv", *after))
    assert (change.outcome, change.regions[0].metrics["slowdown"]) == (outcome, pytest.approx(slowdown))


def test_a_kernel_that_is_launched_more_often_than_the_rest_is_slower():
    step = [("a", 64, 1), ("b", 64, 1), ("c", 64, 1)]
    change = diagnose.compare(kernels("a.csv", *step), kernels("b.csv", *step * 2, *[("c", 64, 1)] * 6))
    assert change.regions[0].metrics["slowdown"] == 2 and "c is slower" in change.verdict


def test_renamed_kernels_are_paired_aloud_or_by_hand(run):
    before = kernels("a.csv", ("blur", 64, 10), ("naive", 64, 10))
    after = kernels("b.csv", ("blur_v2", 64, 10), ("tiled", 64, 2))
    assert '"blur" is compared with "blur_v2"' in diagnose.compare(before, after).verdict
    assert (
        "tiled is 5x as fast"
        in run("compare", before, after, "--pair", "naive=tiled", "--format", "json").json["verdict"]
    )
    assert diagnose.compare(after, after, pairs={"blur": "tiled"}).regions[0].metrics["slowdown"] == 0.2
    assert "fits no region" in run("compare", before, after, "--pair", "naive=nothing").err


def test_a_regression_leads_even_where_the_total_improved():
    change = diagnose.compare(counted("a.csv", a=(100, CONFLICTS), b=5), counted("b.csv", a=10, b=(20, CONFLICTS)))
    assert change.outcome == "mixed" and change.headline.startswith("b is slower")
    assert [[shift.region_name for shift in shifts] for shifts in (change.went, change.appeared)] == [["a"], ["b"]]


def test_a_finding_goes_only_where_it_was_checked():
    before = counted("a.csv", a=(10, CONFLICTS), b=(10, CONFLICTS), other=(10, CONFLICTS))
    change = diagnose.compare(before, counted("b.csv", a=2, b=(10, CONFLICTS)))
    assert [[shift.region_name for shift in shifts] for shifts in (change.went, change.remaining)] == [["a"], ["b"]]
    blind = diagnose.compare(before, write("c.csv", "kernel,time_ms\na,2\nb,2\nother,2\n"))
    assert blind.went == [] and "in only one of the two" in blind.verdict


def test_a_new_warning_fails_the_gate_at_the_same_speed(run):
    assert run("compare", counted("a.csv", k=10), counted("b.csv", k=(10, CONFLICTS)), *GATE).status == 1


def test_other_gpus_are_named():
    paths = [
        write(f"{n}.csv", f"ID,Kernel Name,Device,gpu__time_duration.sum\n,,,us\n0,k,NVIDIA {n},5\n")
        for n in ("T4", "L4")
    ]
    assert "NVIDIA T4 in the baseline, and NVIDIA L4 now" in diagnose.compare(*paths).verdict


def test_a_gate_that_could_not_look_exits_with_2(run):
    timed, untimed = kernels("a.csv", ("k", 64, 1), ("m", 64, 1)), write("b.csv", "kernel,threads\nk,64\nm,64\n")
    play, crashed = capture(frames(HEAVY, 20), "c.csv"), capture([("idle", 600)], "d.csv")
    blind = {
        "cannot be compared": ("compare", timed, untimed, *GATE),
        "the two captures cannot": ("compare", timed, kernels("e.csv", ("x", 64, 1), ("y", 64, 1)), *GATE),
        "did no work in the capture": ("compare", play, crashed, *GATE),
        "the GPU did no work": ("report", crashed, "--budget", "gpu_busy_pct < 90"),
        "no rule of that severity": ("report", untimed, *GATE),
        "no rule has that severity": ("report", play, "--fail-on", "critical"),
    }
    for reason, command in blind.items():
        result = run(*command)
        assert (result.status, reason in result.err, "FAILED" in result.out) == (2, True, True), reason
    assert diagnose.compare(play, crashed).went == []


@pytest.mark.parametrize(
    ("keys", "reason"),
    [("when: [diverged_pct > 1]", "diverged instructions"), ("applies_to: [G52]\nwhen: [fps < 1]", "exact name")],
)
def test_a_teams_rule_that_could_not_be_checked_fails_the_gate(run, keys, reason):
    rule = write("r.yaml", f"id: team/x\ntitle: T\nseverity: critical\nexplanation: E\n{keys}\n")
    result = run("report", capture(frames(LIGHT, 30), summed=False), "--rules", rule, "--fail-on", "critical")
    assert result.status == 2 and "team/x was not checked" in result.err and reason in result.err


def test_a_scene_that_disables_the_only_critical_rule_passes_and_no_other_does(run):
    rule = "{id: team/x, title: T, severity: critical, explanation: E, scope: capture, when: [fps > 1]}"
    write("diagnose.yaml", f"rules: [{rule}]\ndefaults: {{fail_on: critical}}\nscenes: {{menu: {{disable: [x]}}}}")
    play, crashed = capture(frames(LIGHT, 30)), capture([("idle", 600)], "d.csv")
    menu, cave = (("--label", f"scene={scene}") for scene in ("menu", "cave"))
    commands = [(play, *menu), (play, *cave), (play, *cave, "--disable", "x"), (crashed, *menu)]
    assert [run("report", *command).status for command in commands] == [0, 1, 2, 2]


def test_a_budget_over_part_of_a_capture_cannot_pass(run):
    some = write("a.csv", "kernel,time_ms,bytes\na,1,1e6\nb,9,\n")
    untimed = write("b.csv", "kernel,time_ms\na,1\nb,n/a\n")
    lines = PARTICLES.read_text().splitlines()
    column = lines[4].split(",").index("Mali Shader Warps:Fragment warps")
    holed = [",".join(cell * (n != column) for n, cell in enumerate(line.split(","))) for line in lines[305:]]
    half = write("c.csv", "\n".join([*lines[:305], *holed, ""]))
    for path, budget in ((some, "dram_gb_per_s < 5"), (untimed, "work_s < 0.005"), (half, "overdraw < 50")):
        result = run("report", path, "--budget", budget)
        assert result.status == 2 and "only part of the capture" in result.err, budget
    assert run("report", untimed, "--budget", "work_s < 0.0005").status == 1


def test_a_budget_holds_for_each_device_of_a_table(run):
    result = run("report", write("c.csv", "device,fps,gpu_busy_pct\nnew,90,50\nold,20,99\n"), "--budget", "fps > 30")
    assert result.status == 1 and "20 fps in old" in result.err


def test_more_launches_pass_only_on_the_users_word(run):
    before, after = (
        kernels(name, *[("blur", 1e6, 5), ("sum", 1e6, 2)] * n) for name, n in (("a.csv", 4), ("b.csv", 12))
    )
    result = run("compare", before, after, *GATE)
    assert result.status == 2 and "3x the launches" in result.out
    assert run("compare", before, after, *GATE, "--set", "work_repeats=3").status == 0
    assert run("compare", before, after, *GATE, "--set", "work_repeats=1").status == 1
    assert run("compare", after, before, *GATE).status == 0


def test_most_kernels_launched_more_often_are_no_longer_capture():
    rows = [("blur", 1e6, 5), ("sum", 1e6, 5)]
    before, after = (kernels(f"{n}.csv", *rows * n, *[("copy", 1e6, 5)] * 4) for n in (4, 12))
    assert diagnose.compare(before, after).regions[0].metrics["slowdown"] == pytest.approx(28 / 12)


def test_a_lost_kernel_is_no_gain_unless_something_took_its_place(run):
    before = kernels("a.csv", ("blur", 1e6, 10), ("sum", 1e6, 10))
    lost = run("compare", before, kernels("b.csv", ("blur", 1e6, 10)), *GATE)
    assert lost.status == 2 and "lacks sum" in lost.out and "as fast" not in lost.out
    assert diagnose.compare(before, kernels("c.csv", ("blur", 1e6, 10), ("scan", 1e6, 2))).outcome == "faster"
    assert diagnose.compare(before, kernels("d.csv", ("blur", 1e6, 12))).outcome == "mixed"


def test_a_new_warning_fails_the_gate_in_a_kernel_that_became_faster(run):
    result = run("compare", counted("a.csv", blur=10), counted("b.csv", blur=(5, CONFLICTS)), *GATE, "--format", "json")
    assert (result.status, result.json["outcome"]) == (1, "faster") and "bank-conflicts" in result.err


def test_timelines_without_frames_are_not_the_same(run):
    steady = [capture([("scene", 400)], name, seed=seed) for seed, name in enumerate(("a.csv", "b.csv"))]
    result = run("compare", *steady, *GATE)
    assert result.status == 2 and "cannot be compared" in result.out


def test_noise_that_could_hide_a_slowdown_is_no_pass(run):
    before, after = (kernels(f"{n}.csv", *[("blur", 1e6, ms + n) for ms in (6, 14, 9, 12, 7)]) for n in (0, 1))
    result = run("compare", before, after, *GATE)
    assert result.status == 2 and "cannot be told" in result.out


def test_times_alone_do_not_pass_a_gate(run):
    result = run("report", write("c.csv", "kernel,time_ms\nblur,10\nsum,2\n"), *GATE)
    assert result.status == 2 and "could not be judged" in result.err


def test_a_budget_that_cannot_be_checked_loses_no_result(run):
    result = run("report", PARTICLES, "--budget", "bank_ways < 2", "--label", "build=1", "-o", "night.json")
    assert result.status == 2 and "cannot be checked" in result.err
    assert diagnose.analyze("night.json").budgets[0].checked is False


def test_a_teams_rule_runs_with_a_metric_that_is_worked_out(run):
    rule = "id: team/x\ntitle: X\nseverity: critical\nruns_with: [overdraw]\nwhen: [overdraw > 2]\nexplanation: x\n"
    assert run("report", PARTICLES, "--rules", write("x.yaml", rule), "--fail-on", "critical").status == 1
    assert "team/x" not in run("report", kernels("k.csv", ("a", 1, 1)), "--rules", "x.yaml", "--format", "json").out


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_an_accepted_finding_that_is_not_there_is_mentioned(run, form):
    write("diagnose.yaml", "accept: [{rule: mali/overdraw, region: shadows, reason: x}, {rule: overdraw, reason: y}]")
    report = run("report", PARTICLES, "--format", form).out
    assert "but not found" in report and "shadows" in report
    assert diagnose.analyze(PARTICLES, config="diagnose.yaml").unmatched_accepts == ["mali/overdraw in 'shadows'"]
