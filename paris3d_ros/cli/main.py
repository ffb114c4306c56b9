"""Dispatch to a subcommand, and turn its errors into one line."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from paris3d_ros import __version__
from paris3d_ros.errors import Paris3dError

COMMANDS = (
    "segment", "describe", "chat", "ask", "evaluate", "benchmark", "teach", "train", "dataset",
    "train-lmm",
)  # fmt: skip


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line; returns the exit status."""
    parser = argparse.ArgumentParser("paris3d", description="Find the part that a query means.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"paris3d_ros.cli.{name.replace('-', '_')}")
        summary = (module.__doc__ or "").splitlines()[0]
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except (Paris3dError, OSError) as error:
        print(f"paris3d: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
