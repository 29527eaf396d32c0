"""The command line. Each command only wires arguments to the work; errors become messages here."""

import argparse
import atexit
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from diagnose import __version__
from diagnose.commands import compare, completion, explain, history, inspect, report, rules, run
from diagnose.commands.arguments import Parser
from diagnose.errors import DiagnoseError, RulebookError
from diagnose.support.progress import show_progress
from diagnose.terminal import complain

_EXAMPLES = """examples:
  diagnose report capture.csv                    the diagnosis, on one screen
  diagnose report capture.csv -o report.html     a page for the team
  diagnose run -- ./app                          profile a CUDA program, and diagnose it
  diagnose compare before.csv after.csv          did my fix work?
  diagnose history results/                      which build made it slower, and why?
  diagnose rules new team/too-many-layers        write a rule of your own

exit status: 0 done; 1 a --fail-on, --budget, rules check or rules test failed; 2 bad usage or input,
or a gate that could not look"""


def build_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="diagnose",
        description="Finds the cause of a GPU bottleneck in a profiler's counters, a trace or a frame log.",
        epilog=_EXAMPLES,
    )
    parser.add_argument("--version", action="version", version=f"diagnose {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (report, run, compare, history, inspect, explain, rules, completion):
        command.register(commands)
    parser.set_defaults(parser=parser)
    return parser


def start() -> int:
    """The console script. A run is short and makes few cycles, so the collector would only take a fifth of its time."""
    gc.set_threshold(500_000)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that workers and files are tidied
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # before any library's handler, so that it runs after them all
    statuses.append(main())
    return statuses[0]


def _leave(statuses: list[int]) -> None:
    """Ends a finished run without freeing every object and module, which takes a twentieth of a small one."""
    if statuses:
        with suppress(OSError):
            sys.stderr.flush()
            sys.stdout.flush()
        os._exit(statuses[0])


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its own code page, which lacks most of the world's letters.
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
    arguments = build_parser().parse_args(argv)
    show_progress(True)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
        return status
    except RulebookError as error:
        for problem in error.problems:
            complain(str(problem))
    except DiagnoseError as error:
        complain(f"diagnose: {' '.join(str(error).splitlines())}")
        for line in getattr(error, "__notes__", []):
            complain(line)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes standard output again on the way out, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports a closed pipe as the second
            return int(getattr(arguments, "status", 0))
        complain(f"diagnose: {error.filename or 'cannot write the output'}: {error.strerror}")
    finally:
        show_progress(False)
    return 2
