"""PPO, on new walls or on ALONG's doubling pool."""

import hashlib
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from .decisions import Batch, batches
from .errors import Refusal
from .losses import clipped_loss, descend, entropy, guess_loss, taken, value_loss
from .model_file import load_model
from .network import Network
from .rewards import Reward, action_advantages, advantages
from .rollouts import Rollout, Rollouts
from .run import Record, Run

DOUBLING_RATE = 0.8
# A step holds all its decisions in memory.
MOST_WALLS = 2000
# The value head leans on its own estimates less than the policy does, or their errors would last.
VALUE_TRACE = 0.8
# The trunk has most of the weights, and would mostly learn noise.
TRUNK_SHARE_OF_RATE = 0.1
LAST_SHARE_OF_RATE = 0.1


@dataclass(frozen=True)
class Reinforcement:
    steps: int = 40
    walls: int = 200
    pool: bool = False
    opponent: str = "self"
    temperature: float = 2.5
    trace: float = 0.3
    clip: float = 0.2
    entropy: float = 0.08
    epochs: int = 2
    batch: int = 1024
    rate: float = 0.0005
    ting: float = Reward.ting
    huang: float = Reward.huang
    seed: int = 1


def winning_rate(scores: list[float]) -> float:
    """The share of the walls on which the learner outscored its opponent."""
    return fmean(score > 0 for score in scores)


def next_walls(history: list[Record], settings: Reinforcement) -> int:
    if not (settings.pool and history):
        return settings.walls
    return min(
        MOST_WALLS, int(history[-1]["walls"]) * (2 if history[-1]["winning rate"] > DOUBLING_RATE else 1)
    )


def reinforce(start: Path, out: Path, settings: Reinforcement, jobs: int) -> Run:
    if settings.pool and settings.opponent == "self":
        raise Refusal("The pool doubles when an opponent is beaten. Name one, as with --opponent lookahead.")
    network = load_model(start)
    heads = [
        weights for part in network.children() if part is not network.trunk for weights in part.parameters()
    ]
    optimiser = torch.optim.Adam(heads, settings.rate, fused=True)
    optimiser.add_param_group(
        {"params": network.trunk.parameters(), "lr": settings.rate * TRUNK_SHARE_OF_RATE}
    )
    decay = torch.optim.lr_scheduler.LinearLR(optimiser, 1, LAST_SHARE_OF_RATE, settings.steps)
    about = {"start": hashlib.sha256(start.read_bytes()).hexdigest()[:12]}
    run = Run(out, about | asdict(settings), network, optimiser, decay)

    with closing(Rollouts(settings.opponent, settings.temperature, jobs)) as rollouts:
        for step in range(len(run.history), settings.steps):
            seed = f"pool {settings.seed}" if settings.pool else f"random {settings.seed} {step}"
            rollout = rollouts.play(run.model, next_walls(run.history, settings), seed, choices=str(step))
            random = np.random.default_rng([settings.seed, step])
            losses = improve(network, optimiser, rollout.rows, settings, random)
            decay.step()
            hands = rollout.hands + (int(run.history[-1]["hands"]) if run.history else 0)
            run.record({"hands": hands, **describe(rollout, settings), **losses}, (step + 1) / settings.steps)
    return run


def describe(rollout: Rollout, settings: Reinforcement) -> Record:
    rows, scores = rollout.rows, rollout.scores
    last = rows["last"].bool()
    record = {
        name.replace("_", " "): rows[name][last].float().mean().item()
        for name in ("won", "dealt_in", "drawn")
    }
    record["ting"] = (rows["ting"].sum() / last.sum()).item()
    if settings.opponent != "self":
        record |= {"score": fmean(scores), "winning rate": winning_rate(scores), "walls": len(scores)}
    return record


@torch.no_grad()
def with_targets(network: Network, rows: Batch, settings: Reinforcement) -> Batch:
    outputs = [network.judge(batch) for batch in batches(rows, settings.batch)]
    values = torch.cat([output.action_values for output in outputs])
    chances = (torch.cat([output.policy for output in outputs]) / settings.temperature).softmax(1)
    before, after = (chances * values).sum(1), taken(values, rows)
    rewards, last = Reward(settings.ting, settings.huang).of(rows), rows["last"]
    gains = action_advantages(rewards, before, after, last, settings.trace)
    return rows | {
        "advantage": (gains - gains.mean()) / gains.std(),
        "return": after + advantages(rewards, after, last, VALUE_TRACE),
    }


def improve(
    network: Network,
    optimiser: torch.optim.Optimizer,
    rows: Batch,
    settings: Reinforcement,
    random: np.random.Generator,
) -> Record:
    rows = with_targets(network, rows, settings)
    records = []
    for _ in range(settings.epochs):
        for batch in batches(rows, settings.batch, random):
            output = network.judge(batch)
            log_policy = (output.policy / settings.temperature).log_softmax(1)
            log_chances = taken(log_policy, batch)
            change = log_chances - batch["log_chance"]
            terms = {
                "policy loss": clipped_loss(
                    log_chances, batch["log_chance"], batch["advantage"], settings.clip
                ),
                "value loss": value_loss(output, batch),
                "guess loss": guess_loss(output, batch, network.layout),
                "entropy": entropy(log_policy),
                "divergence": (change.exp() - 1 - change).mean(),
            }
            loss = terms["policy loss"] + terms["value loss"] + terms["guess loss"]
            descend(network, optimiser, loss - settings.entropy * terms["entropy"])
            records.append({name: term.item() for name, term in terms.items()})
    return {name: fmean(record[name] for record in records) for name in records[0]}
