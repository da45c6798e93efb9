"""Learns from paired playouts how much better or worse each close move is than the teacher's."""

import math
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .critic import CRITIC_RATE, Critic
from .decisions import Batch, Folder, Shard, Split, batches, columns, joined, share_of
from .device import DEVICE
from .errors import Refusal
from .imitation import STEP_SHARDS
from .losses import descend, guess_loss, optimiser_for, value_loss
from .model_file import digest_of, load_model
from .network import Network
from .rewards import Reward, returns
from .run import Record, Run
from .symmetry import permute_at_random

LOGITS_PER_POINT = 8
# A move that was not played on need only stay as far behind as the review says, or this many points.
SAFE_DISTANCE = 4
UNPLAYED_WEIGHT = 0.25
CRITIC_PASSES = 6
# The hands of this many fit in 0.4 GB.
CRITIC_SHARDS = 160
# For each step but the last, which is checked on all that are held out.
CHECK_SHARDS = 3
# The fewest training decisions that have been seen to give a model as strong as its teacher.
ENOUGH_DECISIONS = 100_000

type Source = tuple[Folder, Shard]


@dataclass(frozen=True)
class Refinement:
    epochs: int = 3
    batch: int = 512
    rate: float = 0.003
    seed: int = 1


def fit_critic(critic: Critic, sources: list[Source], seed: int) -> None:
    parts = []
    for folder, shard in sources[:CRITIC_SHARDS]:
        rows = columns(folder.read(shard)[["four_hands", "last", "score"]])
        parts.append(rows | {"reward": rows["score"] * rows["last"]})
    rows, random = joined(parts), np.random.default_rng([seed, 0])
    optimiser = torch.optim.Adam(critic.parameters(), CRITIC_RATE)
    decay = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, CRITIC_PASSES)
    for _ in range(CRITIC_PASSES):
        critic.learn(optimiser, rows, random)
        decay.step()


def comparisons(critic: Critic, rows: Batch) -> Batch:
    """Adds, for each legal move, whether it was played on and its lead on the teacher's move."""
    ends = critic.values(rows["end_hands"].flatten(0, 1)).view_as(rows["end_scores"])
    ends = torch.where(rows["ended"].bool(), rows["end_scores"], ends)
    taught = (rows["legal"] == rows["action"][:, None]).byte().argmax(1, keepdim=True)
    # Padding goes to one more place, which is cut off.
    blank, tried = torch.zeros(len(ends), rows["legal"].shape[1] + 1), rows["tried"].long()
    priced = rows["prices"] - rows["prices"].gather(1, taught)
    played = blank.scatter(1, tried, 1)[:, :-1]
    measured = blank.scatter(1, tried, ends - ends[:, :1])[:, :-1]
    return rows | {
        "taught": taught,
        "played": played,
        "lead": torch.where(played.bool(), measured, priced),
        "return": returns(Reward().of(rows), rows["last"]),
    }


def points_of(policy: Tensor, batch: Batch) -> Tensor:
    """By legal move. Padding is far below the rest."""
    padded = torch.cat([policy, policy.new_full((len(policy), 1), -1e3)], 1)
    return padded.gather(1, batch["legal"].long()) / LOGITS_PER_POINT


def comparison_loss(points: Tensor, batch: Batch) -> Tensor:
    """Only differences between a decision's moves count."""
    played, lead = batch["played"], batch["lead"]
    errors = (points - lead) * played
    errors = errors - played * errors.sum(1, keepdim=True) / played.sum(1, keepdim=True).clamp(min=1)
    too_near = (points - points.gather(1, batch["taught"]) - lead.clamp(min=-SAFE_DISTANCE)).relu()
    return (errors.square() + UNPLAYED_WEIGHT * (1 - played) * too_near.square()).sum(1).mean()


def refinement_loss(network: Network, batch: Batch) -> Tensor:
    output = network.judge(batch)
    loss = comparison_loss(points_of(output.policy, batch), batch)
    return loss + value_loss(output, batch) + guess_loss(output, batch, network.layout)


@torch.no_grad()
def assess(network: Network, parts: Iterable[Batch]) -> Record:
    """`lead` is what its moves gain on the teacher's for one seat and hand, by the critic's values."""
    leads, changes, lasts, loss = [], [], [], 0.0
    for batch in (batch for part in parts for batch in batches(part, 256)):
        points = points_of(network.judge(batch).policy, batch)
        chosen = points.argmax(1, keepdim=True)
        leads.append(batch["lead"].gather(1, chosen))
        changes.append(chosen != batch["taught"])
        lasts.append(batch["last"])
        loss += len(points) * comparison_loss(points, batch).item()
    # The playouts of one seat and hand overlap, so they are added up first.
    last = torch.cat(lasts).cpu()
    lead = returns(torch.cat(leads)[:, 0].cpu(), last)[last.roll(1).bool()]
    return {
        "lead": lead.mean().item(),
        "its 95% interval": 1.96 * lead.std().item() / math.sqrt(len(lead)),
        "moves changed": torch.cat(changes).float().mean().item(),
        "comparison loss": loss / len(last),
    }


def sources_in(folders: list[Folder], split: Split) -> list[Source]:
    found = [(one, shard) for one in folders for shard in one.manifest["shards"] if shard["split"] == split]
    if not found:
        raise Refusal(f'No data set has any {split} decisions. "xipai dataset --held-out" sets the share.')
    return found


def open_playouts(paths: list[Path], network: Network) -> list[Folder]:
    by_seed: dict[str, Folder] = {}
    for folder in map(Folder, paths):
        folder.require(network.layout)
        if not folder.has("tried"):
            raise Refusal(f'"{folder.path}" has no playouts. Make it with "xipai dataset --playouts".')
        if (first := by_seed.setdefault(folder.manifest["seed"], folder)) is not folder:
            raise Refusal(
                f'"{first.path}" and "{folder.path}" have the same hands. Give each its own --seed.'
            )
    return list(by_seed.values())


def refine(start: Path, data: list[Path], out: Path, settings: Refinement) -> Run:
    network = load_model(start)
    folders = open_playouts(data, network)
    sources, held_out = sources_in(folders, "train"), sources_in(folders, "held-out")
    decisions = sum(shard["decisions"] for _, shard in sources)
    if decisions < ENOUGH_DECISIONS:
        print(
            f"The policy is learned anew, and {decisions:,} decisions may leave it weaker than it was."
            f" {ENOUGH_DECISIONS:,}, or about 2,000 hands, have been enough.",
            file=sys.stderr,
        )
    steps_a_pass = math.ceil(len(sources) / STEP_SHARDS)
    steps = settings.epochs * steps_a_pass
    torch.manual_seed(settings.seed)
    # A clone's logits tell how sure it is, and not how much is at stake. A new head learns points sooner.
    network.policy = Network(network.layout, network.design).policy.to(DEVICE)
    critic, optimiser = Critic(network.layout).to(DEVICE), optimiser_for(network, settings.rate)
    decay = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    about = {"start": digest_of(start), "training decisions": decisions}
    run = Run(out, about | asdict(settings), network, optimiser, decay, critic=critic)
    if not run.history:
        fit_critic(critic, sources, settings.seed)

    def read(some: list[Source]) -> Batch:
        return joined([comparisons(critic, columns(folder.read(shard))) for folder, shard in some])

    sample = [read(held_out[:CHECK_SHARDS])]
    for step in range(len(run.history), steps):
        rows = read(share_of(sources, step, steps_a_pass, [settings.seed, 1]))
        random = np.random.default_rng([settings.seed, 2, step])
        for batch in batches(rows, settings.batch, random):
            permuted = permute_at_random(batch, network.layout, random)
            descend(network, optimiser, refinement_loss(network, permuted))
        decay.step()
        seen = len(rows["last"]) + (int(run.history[-1]["decisions"]) if run.history else 0)
        checks = sample if step < steps - 1 else (read([source]) for source in held_out)
        run.record({"decisions": seen, **assess(network, checks)}, (step + 1) / steps)
    return run
