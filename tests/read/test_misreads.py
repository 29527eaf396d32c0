"""Files that could be misread in silence give the right value, or a message that names the cause."""

import pytest
from conftest import as_csv, metrics, write
from samples import LAYERS, NSIGHT_DETAILS, NSIGHT_RAW, ROCPROF_V3, STREAMLINE

import diagnose
from diagnose.read.tables import lines

pytestmark = pytest.mark.usefixtures("any_size")


def analyze(content, **options):
    return diagnose.analyze(write("c.csv", as_csv(content) if isinstance(content, list) else content), **options)


def test_joined_exports_of_kernels_keep_their_own_units_and_columns():
    header, units, row = NSIGHT_RAW
    second = [header[::-1], [unit.replace("us", "ms") for unit in units[::-1]], row[::-1]]
    diagnosis = analyze([*NSIGHT_RAW, ["==PROF== Connected"], *second])
    assert metrics(diagnosis)["duration_s"] == pytest.approx(2400.5e-6 + 2400.5e-3)
    assert "joins 2 exports" in " ".join(diagnosis.capture.warnings)


@pytest.mark.parametrize("block", [40, 1 << 20])
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\n")])
def test_exports_joined_under_one_header_keep_their_own_units(monkeypatch, block, separator, end):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    text = "kernel,time_ms\n,us\na,500\nb,n/a\n,[ms]\nc,7\nkernel,time_ms\n,s\nd,2\n,ms\ne,30\n"
    diagnosis = analyze(text.replace(",", separator).replace("\n", end).encode())
    assert metrics(diagnosis)["duration_s"] == pytest.approx(2.0375)
    assert "joins 4 exports" in " ".join(diagnosis.capture.warnings)


def test_a_second_row_of_units_starts_another_export():
    _, units, row = NSIGHT_RAW
    diagnosis = analyze([*NSIGHT_RAW, [unit.replace("us", "ms") for unit in units], row])
    assert metrics(diagnosis)["duration_s"] == pytest.approx(2400.5e-6 + 2400.5e-3)
    with pytest.raises(diagnose.DiagnoseError, match="second export starts at line 5"):
        analyze("timestamp_s,gpu_busy_pct\nms,%\n0,50\n10,50\ns,%\n20,50\n")


def test_joined_exports_are_refused_only_if_they_state_different_gpus():
    header, units, row = NSIGHT_RAW
    named = [[*header, "device__attribute_display_name"], [*units, ""], [*row, "NVIDIA H200"]]
    assert analyze([*NSIGHT_RAW, *named]).capture.gpu == analyze([*named, *NSIGHT_RAW]).capture.gpu == "NVIDIA H200"
    with pytest.raises(diagnose.DiagnoseError, match="different GPUs"):
        analyze([*NSIGHT_RAW, units, ["8.0" if cell == "9.0" else cell for cell in row]])


def test_an_id_that_comes_back_is_another_launch():
    header, *rows = NSIGHT_DETAILS
    between = [[1, *row[1:]] for row in rows]
    again = [[*row[:3], "other(float *)", *row[4:]] for row in rows]
    assert [(r.name, r.occurrences) for r in analyze([header, *rows, *between, *again]).regions[1:]] == [
        ("scale", 2),
        ("other", 1),
    ]


@pytest.mark.parametrize("block", [300, 1 << 20])
def test_joined_timelines_are_refused(monkeypatch, block):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    with pytest.raises(diagnose.DiagnoseError, match="second export starts at line 15"):
        analyze([*STREAMLINE, ["Range: 0 to 1"], *(row[:-1] for row in STREAMLINE)])
    with pytest.raises(diagnose.DiagnoseError, match="same time and other values"):
        analyze([*STREAMLINE, *([row[0], 5, *row[2:]] for row in STREAMLINE[1:])])


@pytest.mark.parametrize("rows", [ROCPROF_V3, STREAMLINE, NSIGHT_RAW], ids=["long", "timeline", "wide"])
def test_repeated_rows_count_once(rows):
    twice = analyze([*rows, *rows[2 if rows is NSIGHT_RAW else 1 :]])
    assert "repeated row" in twice.capture.warnings[0] and metrics(twice) == metrics(analyze(rows))


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ("Start,Duration,Name\nms,ms,\n639.8,1.83,k\n", "duration_s", 0.00183),
        ("kernel,time_ms,bytes\n,(µs),MB\nk,5,2\n", "dram_gb_per_s", 400),
        ("timestamp_s,gpu_busy_pct\n[ms],%\n0,50\n10,50\n", "duration_s", 0.02),
    ],
)
def test_a_row_of_units(text, name, value):
    assert metrics(analyze(text))[name] == pytest.approx(value)


@pytest.mark.parametrize(
    ("rows", "milliseconds"),
    [
        ("a,220\nb,100\nAverage,160\nSum,320", 320),
        ("TOTAL:,320\na,220\nb,100\nmax,220\n,320", 320),
        ("blur,10\nsum,10", 20),  # kernels of these names
        ("a,220\nb,100\nsum,7\nmax,8", 335),
    ],
)
def test_rows_of_totals_and_averages(rows, milliseconds):
    assert metrics(analyze(f"kernel,time_ms\n{rows}\n"))["duration_s"] == pytest.approx(milliseconds / 1000)


@pytest.mark.parametrize("typed", ["overdaw", "ovedrraw", "overdrew", "overdraww"])
def test_a_column_one_letter_from_a_known_name(typed):
    assert analyze(f"pass,time_ms,{typed}\na,1,6\n").capture.warnings == [
        f"Column '{typed}' was not used; did you mean overdraw?"
    ]


def test_a_folder_of_two_captures_is_refused():
    for name in "ab":
        write(f"two/{name}.csv", as_csv(STREAMLINE))
    with pytest.raises(diagnose.DiagnoseError, match="several captures"):
        diagnose.analyze("two")


@pytest.mark.parametrize(
    "text", ['kernel, time_ms\n"a, b", "2.5"\n', 'kernel,time_ms\r"a, b",2.5\r', 'kernel,time_ms\n"a,\nb",2.5\n']
)
def test_loose_quotes_and_line_ends(text):
    assert [(r.name, r.metrics["duration_s"]) for r in analyze(text).regions[1:]] == [("a, b", 0.0025)]


def test_a_row_that_starts_like_compressed_data():
    assert analyze('kernel,time_ms\nx^2 on a 5" screen,1\n').regions[1].name == 'x^2 on a 5" screen'


def test_a_code_page_is_stated_or_asked_for(run):
    cyrillic = "kernel,threads,time_ms\nразмытие,4,2\n".encode("cp1251")
    guessed = analyze(cyrillic)
    assert guessed.regions[1].name == "размытие" and "read as cp1251 (--encoding" in " ".join(
        guessed.capture.assumptions
    )
    assert analyze("kernel,time_ms\n核函数,2\n".encode("gbk"), encoding="gbk").regions[1].name == "核函数"
    late = "kernel,time_ms\n" + "a,1\n" * 20_000 + "größe,1\n"
    assert analyze(late).regions[2].name == analyze(late.encode("cp1252"), encoding="cp1252").regions[2].name == "größe"
    refused = run("report", "c.csv")
    assert refused.status == 2 and "--encoding" in refused.err
    assert "no encoding 'base64'" in run("report", "c.csv", "--encoding", "base64").err


@pytest.mark.parametrize("footer", ["Total,,1100000,2900000,5700000,\n", '"Sum",,1,1,1,\nAverage,,1,1,1,', "```\n\n"])
def test_a_footer_is_no_row(footer):
    assert metrics(analyze(as_csv(LAYERS) + footer)) == metrics(analyze(LAYERS))


@pytest.mark.parametrize("saved", ["9", "9,0", "9.00E+00"])
def test_a_compute_capability_from_a_spreadsheet(saved):
    header, units, row = NSIGHT_RAW
    assert metrics(analyze([header, units, [saved if cell == "9.0" else cell for cell in row]]))["fp64_slowdown"] == 2


def test_an_infinite_frame_time_is_left_out():
    rows = "".join(f"{n},{'inf' if n == 3 else 20}\n" for n in range(30))
    assert metrics(analyze("frame,frame_ms\n" + rows))["frame_max_s"] == 0.02


def test_a_column_that_starts_with_whole_numbers_keeps_its_later_fractions(monkeypatch):
    monkeypatch.setattr(lines, "BLOCK_BYTES", 2000)
    found = analyze([["frame_ms"], *[[10], [12]] * 750, *[[10.5], [11.75]] * 750])
    assert found.regions[0].metrics["duration_s"] == pytest.approx(0.75 * (22 + 22.25))


def test_a_row_of_nothing_but_na_is_counted_as_left_out():
    found = analyze(b"kernel,threads,time_ms\na,64,1\n,NA,NA\nb,64,2\n")
    assert "Left out 2 cells left empty or marked n/a (in threads and time_ms)." in found.capture.warnings


@pytest.mark.parametrize("cell", ["-", "---", ":--:", "===", "%"])
def test_another_row_under_the_header_does_not_hide_the_row_of_units(cell):
    header, units, row = NSIGHT_RAW
    other = [cell] * len(header)
    for rows in [[other, units], *[[units, other]] * (cell != "%")]:
        found = analyze([header, *rows, row])
        assert (metrics(found)["duration_s"], found.capture.warnings) == (pytest.approx(2400.5e-6), [])
