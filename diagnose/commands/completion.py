"""diagnose completion"""

import argparse

from diagnose.commands.arguments import Commands

_EXAMPLES = """examples:
  eval "$(diagnose completion bash)"
  diagnose completion zsh > "${fpath[1]}/_diagnose\""""


def register(commands: Commands) -> None:
    parser = commands.add_parser("completion", help="print a shell completion script", epilog=_EXAMPLES)
    parser.add_argument("shell", choices=["bash", "zsh", "tcsh"])
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    import shtab

    print(shtab.complete(arguments.parser, shell=arguments.shell))
    return 0
