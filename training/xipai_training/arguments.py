"""The command line. Defaults are those of the settings' own classes."""

import argparse
import math
import os
from collections.abc import Callable
from pathlib import Path

from .imitation import Imitation
from .network import Design
from .refinement import Refinement
from .reinforcement import MOST_WALLS, Reinforcement


def within[Number: (int, float)](
    kind: type[Number], least: float, most: float = math.inf
) -> Callable[[str], Number]:
    def parse(text: str) -> Number:
        try:
            if least <= (number := kind(text)) <= most and math.isfinite(number):
                return number
        except ValueError:
            pass
        bounds = f"from {least} to {most}" if most < math.inf else f"of at least {least}"
        raise argparse.ArgumentTypeError(f"it must be a {'whole ' if kind is int else ''}number {bounds}")

    return parse


MOST_JOBS = 256
CORES = min(MOST_JOBS, os.cpu_count() or 1)
COUNT, SEED, SHARE, RATE = within(int, 1), within(int, 0), within(float, 0, 1), within(float, 1e-9, 1)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="npm run -s train --", description="Trains the learned bot's network."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        formatter = argparse.ArgumentDefaultsHelpFormatter
        added = commands.add_parser(name, help=purpose, description=purpose, formatter_class=formatter)
        added.add_argument("--jobs", type=within(int, 1, MOST_JOBS), default=CORES, help="cores to use")
        return added

    add_imitate(command("imitate", "clone the play in a data set"))
    add_reinforce(command("reinforce", "improve a model by PPO"))
    add_refine(command("refine", "give a model a new policy, learned from the paired playouts in data sets"))
    accuracy = command("accuracy", "how often a model makes the held-out moves of a data set")
    accuracy.add_argument("model", type=Path, help="an ONNX file")
    accuracy.add_argument("data", type=Path, help='a folder from "xipai dataset"')
    return parser


def add_imitate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("data", type=Path, help='a folder from "xipai dataset"')
    add("run", type=Path, help="a new folder, or a run to go on with")
    add("--decisions", type=COUNT, default=2_000_000, help="stop once so many have been learned from")
    add("--set", choices=["all", "winner"], help="whose decisions to learn from")
    add("--batch", type=COUNT, help="decisions for each update")
    add("--rate", type=RATE, help="the learning rate, until it is reduced on a plateau")
    add("--blocks", type=within(int, 1, 200), help="the network's depth")
    add("--width", type=within(int, 1, 1024), help="its channels")
    add("--without", nargs="+", choices=["look-ahead", "search"], help="features to leave out")
    add("--seed", type=SEED, help="the same seed gives the same run")
    parser.set_defaults(**vars(Imitation()), **vars(Design()))


def add_reinforce(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, help="the ONNX file to start from")
    add("run", type=Path, help="a new folder, or a run to go on with")
    add("--steps", type=COUNT, help="rounds of playing and learning")
    add("--walls", type=within(int, 1, MOST_WALLS), help="for each step, or the pool's first size")
    add(
        "--pool", action="store_true", help="keep the same walls, and double them at a winning rate over 80%%"
    )
    add("--opponent", help="self, or a built-in bot")
    add("--temperature", type=within(float, 0.01, 100), help="how freely the learner tries other moves")
    add("--trace", type=SHARE, help="the lambda of GAE")
    add("--clip", type=SHARE, help="the epsilon of PPO")
    add("--entropy", type=SHARE, help="the weight of the entropy bonus")
    add("--anchor", type=SHARE, help="the weight that keeps the policy near the one it starts from")
    add("--epochs", type=COUNT, help="passes over each step's decisions")
    add("--batch", type=COUNT, help="decisions for each update")
    add("--rate", type=RATE, help="the heads' first learning rate, which falls to a tenth")
    add("--ting", type=within(float, -100, 100), help="the reward for a first waiting hand, in points")
    add("--huang", type=within(float, -100, 100), help="the reward for a drawn hand")
    add("--seed", type=SEED, help="the same seed gives the same run")
    parser.set_defaults(**vars(Reinforcement()))


def add_refine(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=Path, help="the ONNX file to start from")
    add("run", type=Path, help="a new folder, or a run to go on with")
    add("data", type=Path, nargs="+", help='folders from "xipai dataset --playouts"')
    add("--epochs", type=COUNT, help="passes over the decisions")
    add("--batch", type=COUNT, help="decisions for each update")
    add("--rate", type=RATE, help="the heads' first learning rate, which falls to nothing")
    add("--seed", type=SEED, help="the same seed gives the same run")
    parser.set_defaults(**vars(Refinement()))
