"""Behaviour cloning."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from .decisions import Batch, Folder, Shard, batches, columns, joined, share_of, size_of
from .device import DEVICE
from .errors import Refusal
from .losses import descend, guess_loss, value_loss
from .network import Design, Network
from .rewards import Reward, returns
from .run import Record, Run
from .symmetry import permute_at_random

# A step of a run learns from this many shards, shuffled together, and is then checked on this many.
STEP_SHARDS, CHECK_SHARDS = 8, 2
# About one decision in four is a winner's.
WINNER_SHARDS = 4 * STEP_SHARDS


@dataclass(frozen=True)
class Imitation:
    set: str = "all"
    batch: int = 512
    rate: float = 0.001
    seed: int = 1


def examples(folder: Folder, shard: Shard, winners_only: bool = False) -> Batch:
    rows = folder.read(shard)
    # These are whole episodes, as returns need.
    batch = columns(rows[rows["won"] == 1] if winners_only else rows)
    return batch | {"return": returns(Reward().of(batch), batch["last"])}


@torch.no_grad()
def assess(network: Network, parts: Iterable[Batch]) -> Record:
    """Forced decisions are in no data set, and so count in no accuracy."""
    right, won, losses = [], [], torch.zeros(3, device=DEVICE)
    for batch in (batch for part in parts for batch in batches(part, 256)):
        output, action = network.judge(batch), batch["action"].long()
        right.append((output.policy.argmax(1) == action).float())
        won.append(batch["won"].bool())
        means = [
            functional.cross_entropy(output.policy, action),
            value_loss(output, batch),
            guess_loss(output, batch, network.layout),
        ]
        losses += size_of(batch) * torch.stack(means)
    hits = torch.cat(right)
    return {
        "accuracy": hits.mean().item(),
        "accuracy on winners": hits[torch.cat(won)].mean().item(),
        **dict(zip(("policy loss", "value loss", "guess loss"), (losses / len(hits)).tolist(), strict=True)),
    }


def shards_for(step: int, shards: list[Shard], settings: Imitation) -> list[Shard]:
    steps = max(1, len(shards) // (WINNER_SHARDS if settings.set == "winner" else STEP_SHARDS))
    return share_of(shards, step, steps, [settings.seed, 0])


def imitate(data: Path, out: Path, design: Design, settings: Imitation, decisions: int) -> Run:
    folder, winners_only = Folder(data), settings.set == "winner"
    shards = folder.shards("train")
    held_out = [examples(folder, shard) for shard in folder.shards("held-out")[:CHECK_SHARDS]]
    torch.manual_seed(settings.seed)
    network = Network(folder.layout, design).to(DEVICE)
    optimiser = torch.optim.AdamW(network.parameters(), settings.rate, fused=True)
    plateau = torch.optim.lr_scheduler.ReduceLROnPlateau(optimiser, factor=0.4, patience=2, threshold=0.005)
    about = {"training decisions": sum(shard["decisions"] for shard in shards)}
    run = Run(out, about | asdict(design) | asdict(settings), network, optimiser, plateau)

    seen = int(run.history[-1]["decisions"]) if run.history else 0
    while seen < decisions:
        step = len(run.history)
        random = np.random.default_rng([settings.seed, 1, step])
        rows = joined([examples(folder, shard, winners_only) for shard in shards_for(step, shards, settings)])
        if size_of(rows) == 0:
            raise Refusal(f'"{data}" has too few winners to learn from.')
        for batch in batches(rows, settings.batch, random):
            learn(network, optimiser, permute_at_random(batch, folder.layout, random))
        seen += size_of(rows)
        rate = optimiser.param_groups[0]["lr"]
        assessment = assess(network, held_out)
        plateau.step(assessment["policy loss"])
        run.record({"decisions": seen, **assessment, "learning rate": rate}, seen / decisions)
    return run


def learn(network: Network, optimiser: torch.optim.Optimizer, batch: Batch) -> None:
    output = network.judge(batch)
    loss = functional.cross_entropy(output.policy, batch["action"].long())
    descend(network, optimiser, loss + value_loss(output, batch) + guess_loss(output, batch, network.layout))
