import runpy
import statistics

import pytest
from conftest import EXAMPLES, KERNELS, ROOT, causes, write

import diagnose
from diagnose.measure.kernel_names import short_names, without_parameters


@pytest.mark.parametrize("name", ["tuning", "held_out", "ladders", "calls", "fresh", "fresh_calls"])
def test_known_causes_come_first_with_a_fair_estimate(name):
    results = runpy.run_path(ROOT / "benchmarks/accuracy.py")["results"](ROOT / f"benchmarks/captures/{name}.csv.gz")
    worthwhile = [result for result in results if result.measured >= 1.4]
    assert len(worthwhile) >= 6 and [result.kernel for result in worthwhile if not result.is_right] == []
    assert [result.kernel for result in results if not set(result.causes).isdisjoint(result.after_fix)] == []
    assert statistics.median(result.error for result in results) < 1.25


def test_advice_is_about_what_the_user_can_change():
    diagnosis = diagnose.analyze(KERNELS.with_name("calls.csv.gz"), settings={"is_triton": 1})
    advised = [finding for finding in reversed(diagnosis.findings) if finding.advice]
    advice = {diagnosis.region(f.region).name.rpartition(" in ")[2]: f.advice[0] for f in advised}
    assert "transpose or a slice" in advice["add_transposed_slow"] and "float32" in advice["gamma_double_slow"]
    assert "num_warps" in advice["one_warp_slow"] and "multiple of 8" in advice["shape_4095_2_slow"]


def test_findings_are_ranked_by_time_saved():
    """But for a later step, which follows the one that it builds on."""
    warnings = [f for f in diagnose.analyze(KERNELS).findings if f.severity == "warning"]
    saved = [f.time_saved or 0 for f in warnings if not f.rule.endswith("-next")]
    assert saved == sorted(saved, reverse=True) and len(saved) >= 20


def test_spills_are_told_from_arrays():
    said = {
        name: diagnose.analyze(KERNELS, kernel=name).findings[0].explanation
        for name in ("filter_spills_slow", "histogram_private_s*")
    }
    assert "are spills" in said["filter_spills_slow"] and "not spills" in said["histogram_private_s*"]


def test_the_hd_4850_thread():
    diagnosis = diagnose.analyze(EXAMPLES / "hd4850-mad-loop.csv", gpu="HD 4850")
    assert causes(diagnosis) == ["idle-simds", "partial-warps", "arithmetic-bound"]
    assert "floor, not the target: aim for 5,120" in diagnosis.findings[0].advice[0]


def test_names():
    assert without_parameters("void ns::f<int, (bool)1>(int (*)(int), T)") == "ns::f<int, (bool)1>"
    assert without_parameters("blur (large)") == "blur (large)"
    names = [
        f"at::native::<unnamed>::apply<at::TensorListMetadata<1>, at::{op}<float>>"
        for op in ("AddFunctor", "MulFunctor")
    ]
    assert list(short_names(names).values()) == ["apply<AddFunctor>", "apply<MulFunctor>"]


@pytest.mark.parametrize(
    ("signature", "name"),
    [
        ("enable_if<!T1, void>::type work<int, half>(T2)", "work<int, half>"),
        ("unsigned int *ns::(anonymous namespace)::f<g<1, 2> >(int)", "ns::(anonymous namespace)::f<g<1, 2> >"),
        ("first try(small)", "first try"),
    ],
)
def test_a_name_is_never_its_return_type(signature, name):
    assert without_parameters(signature) == name


def test_short_names_keep_what_tells_kernels_apart():
    start, end = "cudnn_generated_fort_native_sdpa_sm90_flash_", "_64x128x128_4x1x1_cga1x1x1_kernel0_0"
    middles = ["fprop_wgmma_f16_knob_7", "fprop_wgmma_f16_knob_9", "bprop_wgmma_f16_knob_7"]
    short = list(short_names(start + middle + end for middle in middles).values())
    assert len(set(short)) == 3 and all(len(name) <= 56 and name.startswith("cudnn") for name in short)
    assert ["flash_fprop" in name for name in short] == [True, True, False] and "flash_bprop" in short[2]
    assert list(short_names(["ns::sum<256>", "ns::sum<512>"]).values()) == ["sum<256>", "sum<512>"]
    assert short_names(["x" * 100]) == {"x" * 100: "x" * 53 + "..."}


@pytest.mark.parametrize("capture", ["benchmarks/captures/calls.csv.gz", "examples/h100-pytorch-trace.json.gz"])
def test_a_kernel_is_chosen_by_the_name_that_the_report_shows(capture):
    kernels = [region for region in diagnose.analyze(ROOT / capture).regions if region.kind == "kernel"]
    for shown in sorted(kernels, key=lambda region: region.short_name in region.name)[:3]:
        assert shown.short_name not in shown.name
        chosen = diagnose.analyze(ROOT / capture, kernel=shown.short_name).regions
        assert [region.match_name for region in chosen if region.kind == "kernel"] == [shown.match_name]


def test_a_finding_is_accepted_by_the_name_that_the_report_shows():
    capture = ROOT / "benchmarks/captures/calls.csv.gz"
    diagnosis = diagnose.analyze(capture)
    places = [(finding, diagnosis.region(finding.region)) for finding in diagnosis.findings]
    found, region = next((finding, region) for finding, region in places if region.short_name not in region.name)
    write("diagnose.yaml", f"accept: [{{rule: {found.rule}, region: '{region.short_name}', reason: Known.}}]")
    accepted = [f for f in diagnose.analyze(capture, config="diagnose.yaml").findings if f.accepted]
    assert [(finding.rule, finding.region) for finding in accepted] == [(found.rule, region.id)]
