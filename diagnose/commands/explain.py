"""diagnose explain"""

import argparse

from diagnose.commands.arguments import Commands, add_rule_arguments, rulebook_of
from diagnose.terminal import stdout_style

_EXAMPLES = """examples:
  diagnose explain texture_l2_bytes_per_sample
  diagnose explain 'Mali GPU Cycles:Tiler active'
  diagnose explain mali/overdraw
  diagnose explain 'HD 4850'"""


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "explain", help="a counter, metric, rule, GPU or term in plain words", epilog=_EXAMPLES
    )
    parser.add_argument("name", metavar="NAME", nargs="+", help="part of a metric's name lists those that match")
    add_rule_arguments(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from diagnose.renderers.explain import explain

    print(explain(rulebook_of(arguments), " ".join(arguments.name), stdout_style()), end="")
    return 0
