"""A small table is parsed by Python's csv and a large one by Polars, and the two must agree."""

import random
import subprocess
import sys

import numpy as np
import pytest
from conftest import EXAMPLES, ROOT, SPIKE, seeds, write
from hypothesis import given
from hypothesis import strategies as st

from diagnose.errors import DiagnoseError
from diagnose.options import Options
from diagnose.read.context import ReadContext
from diagnose.read.frame_logs.clock import times_of_day
from diagnose.read.source import Source
from diagnose.read.tables import lines, table
from diagnose.read.tables.header import Header
from diagnose.rulebook.load import load_rulebook
from diagnose.support.texts import groups_of, turns_in

PLAIN = ["0", "7", "12", "3.25", "-4.5", "1e3", "+8", ".5"]
ODD = ["", " ", " 6 ", "n/a", "NA", "nan", "inf", "1,234.5", "2,5", "1_0", "1 000", "45 %", "5 ms", "2k", "x", "４"]
NAMES = ["blur", " blur", "f(int, int)", 'say "hi"', "two\nlines", "", "Größe", "12"]


def random_table(rng):
    separator, comma, odd = rng.choice(",;\t"), rng.random() < 0.3, rng.choice([0, 0.02, 0.3])

    def cell(text):
        is_quoted = rng.random() < 0.2 or any(mark in text for mark in (separator, '"', "\n"))
        return '"{}"'.format(text.replace('"', '""')) if is_quoted else text

    def number():
        text = rng.choice(ODD if rng.random() < odd else PLAIN)
        return text.translate(str.maketrans(",.", ".,")) if comma else text

    def row(place):
        cells = [
            rng.choice(["x", "", " 1"]) if rng.random() < odd else str(place // 3),
            rng.choice(NAMES),
            number(),
            number(),
        ]
        return separator.join(map(cell, cells[: 4 if rng.random() > odd else rng.randrange(4)]))

    rows = [separator.join(["id", "name", "a", "b"]), separator.join("1a23"), *map(row, range(rng.randint(3, 60)))]
    return separator, rng.choice(["\n", "\r\n"]).join([*rows, ""])


def contents(path, separator):
    context = ReadContext(load_rulebook().knowledge, Options())
    try:
        own = table.Table(Source(path), context, Header(separator, ["id", "name", "a", "b"], 1))
        own.settle_mark([2, 3])
        rows = own.whole([2, 3], [1])
        numbers = [rows.numbers(position).tolist() for position in (2, 3)]
        keys = np.concatenate([chunk.keys([0, 1]) for chunk in own.chunks([2], ids=[0, 1])])
    except DiagnoseError as error:
        return str(error)
    return repr(numbers), rows.texts(1).tolist(), groups_of([keys])[0].tolist(), context.omissions.warnings()


@pytest.mark.parametrize("block", [200, 1 << 20])
def test_both_parsers_find_the_same_cells(monkeypatch, block):
    monkeypatch.setattr(lines, "BLOCK_BYTES", block)
    read = 0
    for seed in seeds(80):
        separator, text = random_table(random.Random(seed))
        path, found = write("c.csv", text), []
        for limit in (1 << 30, 0):
            monkeypatch.setattr(table, "LARGE_BYTES", limit)
            found.append(contents(path, separator))
        assert found[0] == found[1], f"seed {seed}"
        read += not isinstance(found[0], str)
    assert read > 0.8 * len(seeds(80))


def test_no_small_capture_waits_for_polars_or_pandas():
    captures = [SPIKE, *(EXAMPLES / name for name in ("simulated-presentmon.csv", "h100-pytorch-trace.json.gz"))]
    code = "import sys, diagnose; [*map(diagnose.analyze, sys.argv[1:])]; print({'polars', 'pandas'} & {*sys.modules})"
    done = subprocess.run([sys.executable, "-c", code, *captures], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "set()"


@given(st.lists(st.tuples(st.sampled_from([-1, 0, 3, 2**62]), st.sampled_from([0.5, 2.0, np.nan])), max_size=30))
def test_rows_are_grouped_in_order_of_appearance(rows):
    seen = [*dict.fromkeys(rows)]
    wanted = [seen.index(row) for row in rows]
    groups, firsts = groups_of([np.array([row[0] for row in rows], np.int64), np.array([row[1] for row in rows])])
    assert (groups.tolist(), firsts.tolist()) == (wanted, [rows.index(row) for row in seen])
    assert turns_in(groups).tolist() == [wanted[:place].count(group) for place, group in enumerate(wanted)]


def test_times_of_day_in_any_spelling(any_size):
    stamps = ["2026-01-01 23:59:57.5", "11:59:59,250 PM", "", "1/2/26 12:00:01 am"]
    path = write("c.csv", "time;n\n" + "".join(f"{stamp};1\n" for stamp in stamps))
    own = table.Table(Source(path), ReadContext(load_rulebook().knowledge, Options()), Header(";", ["time", "n"], 1))
    assert times_of_day(own.whole([1], [0]).cells) == pytest.approx(
        [86397.5, 86399.25, np.nan, 86401], abs=1e-6, nan_ok=True
    )
