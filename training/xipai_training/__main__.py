import argparse
import signal
import sys

import torch

from .arguments import make_parser
from .curves import plot_curves
from .decisions import Folder
from .device import DEVICE
from .errors import Refusal
from .imitation import Imitation, assess, examples, imitate
from .model_file import load_model
from .network import Design
from .refinement import Refinement, refine
from .reinforcement import Reinforcement, reinforce

BAD_INPUT, INTERRUPTED = 2, 130


def report_accuracy(given: argparse.Namespace) -> None:
    network, folder = load_model(given.model), Folder(given.data)
    folder.require(network.layout)
    shards = folder.shards("held-out")
    found = assess(network, (examples(folder, shard) for shard in shards))
    print(
        f"{found['accuracy']:.2%} of {sum(shard['decisions'] for shard in shards):,} unforced decisions,"
        f" and {found['accuracy on winners']:.2%} of the winners'."
    )


def train(given: argparse.Namespace) -> None:
    def chosen[Settings](defaults: Settings) -> Settings:
        return type(defaults)(**{name: getattr(given, name) for name in vars(defaults)})

    print(f"Training on {DEVICE.type}, with --jobs {given.jobs}.", file=sys.stderr)
    if given.command == "imitate":
        given.without = tuple(sorted(set(given.without)))
        run = imitate(given.data, given.run, chosen(Design()), chosen(Imitation()), given.decisions)
    elif given.command == "refine":
        run = refine(given.model, given.data, given.run, chosen(Refinement()))
    else:
        run = reinforce(given.model, given.run, chosen(Reinforcement()), given.jobs)
    plot_curves(run.history, run.folder / "curves.png")
    print(f"Wrote {run.model}, with history.csv and curves.png beside it.")


def main(arguments: list[str]) -> int:
    given = make_parser().parse_args(arguments)
    torch.set_num_threads(given.jobs)
    try:
        (report_accuracy if given.command == "accuracy" else train)(given)
    except (Refusal, OSError) as error:
        print(f"train: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last step.", file=sys.stderr)
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(main(sys.argv[1:]))
