"""Where a table's rows end: at a second export, a footer, or a last row that is cut off."""

import csv
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from typing import TYPE_CHECKING

from diagnose.read.tables.header import Header, Names
from diagnose.read.tables.lines import blocks_after, split, without_last
from diagnose.read.tables.summary_rows import is_summary_word
from diagnose.read.tables.unit_rows import next_unit_row
from diagnose.support.progress import progress

if TYPE_CHECKING:
    from diagnose.read.tables.table import Table


class RowBlocks:
    """The rows of one export. It ends where a `wanted` column is named again, or units are stated again.

    With `even`, all rows of the format have the same number of cells.
    """

    def __init__(self, table: "Table", wanted: Iterable[int], *, even: bool) -> None:
        self.table, self.source, self.separator, self.even = table, table.source, table.separator, even
        # A name that the rows hold too, as `Application`, would be slow to look for.
        names, first_row = [table.header[position] for position in wanted], ",".join(table.sample[0])
        self.anchor = next((name for name in names if name not in first_row), names[0]).encode()

    def __iter__(self) -> Iterator[bytes]:
        with progress(f"Reading {self.source.path.name}", self.source.size, "B") as done:
            blocks = blocks_after(self.source, self.table.lines_above)
            blocks = without_last(self.table.footer_lines, blocks, self.separator)
            for number, (block, later) in enumerate(pairwise(chain(blocks, [b""]))):
                done(len(block))
                if (end := self._end_of_export(block, number)) is not None:
                    yield block[:end]
                    return
                yield block if later else self._without_cut_row(self._without_footer(block))

    def _end_of_export(self, block: bytes, blocks_before: int) -> int | None:
        end, cells = self._next_header(block)
        header_offset = 0
        if self.table.units and (units_at := next_unit_row(block[:end], self.separator, self.table.units)) is not None:
            # Joined without its header, as `tail -n +2` does, so ours stands in for the line above.
            end, cells, header_offset = units_at, self.table.header, -1
        if end is None:
            return None
        earlier = islice(blocks_after(self.source, self.table.lines_above), blocks_before)
        lines = sum(one.count(b"\n") - 1 for one in earlier) + block.count(b"\n", 0, end)
        self.table.following_line = self.table.lines_above + lines
        self.table.following = Header(self.separator, cells, self.table.following_line + header_offset)
        return end

    def _next_header(self, block: bytes) -> tuple[int | None, list[str]]:
        may_hold = self.anchor and all(byte in block for byte in self.anchor)  # one byte is sought six times as fast
        at = block.find(self.anchor) if may_hold else -1
        while at >= 0:
            start, end = block.rfind(b"\n", 0, at) + 1, (block.find(b"\n", at) + 1 or len(block))
            with suppress(csv.Error):
                cells = split(block[start:end].decode(errors="replace").lstrip("\ufeff"), self.separator)
                if 2 * sum(cell in self.table.names for cell in Names(cells) if cell) > sum(map(bool, cells)):
                    return start, cells
            at = block.find(self.anchor, end)
        return None, []

    def _without_footer(self, block: bytes) -> bytes:
        """Drops the fence of a table pasted from Markdown, and totals under a first column of numbers."""
        is_numbered, end = self.table.sample[0][0][:1].isdigit(), len(block)
        while start := block.rfind(b"\n", 0, len(block[:end].rstrip())) + 1:
            first = block[start:end].decode(errors="replace").partition(self.separator)[0].strip().strip('"')
            is_total = is_numbered and is_summary_word(first)
            if not (is_total or first == "```"):
                break
            self.table.context.omissions.add(is_total, "row", "of totals")
            end = start
        return block[:end]

    def _without_cut_row(self, block: bytes) -> bytes:
        start = block.rstrip(b"\r\n").rfind(b"\n") + 1
        line = block[start:].decode(errors="replace")
        ended = line.endswith("\n")
        if not line.strip() or (ended and not self.even):
            return block
        try:
            cells = split(line.strip("\r\n"), self.separator)
        except csv.Error:
            return block
        usual = min([len(self.table.header), *(len(row) for row in self.table.sample[:-1] if len(row) > 1)])
        unfinished = self.even and not ended and line.rstrip(" ").endswith(self.separator)
        if not (line.count('"') % 2 or (any(cells) and (len(cells) < usual or unfinished))):
            return block
        if not (self.table.log_mark and line.startswith(self.table.log_mark)):
            self.table.context.omissions.add(1, "row", "that is cut off at the end of the file")
        return block[:start]
