"""PPO, on new walls or on ALONG's doubling pool."""

from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from .critic import CRITIC_RATE, Critic
from .decisions import Batch, batches
from .device import DEVICE
from .errors import Refusal
from .losses import (
    clipped_loss,
    descend,
    divergence_from,
    entropy,
    guess_loss,
    optimiser_for,
    taken,
    value_loss,
)
from .model_file import digest_of, load_model
from .network import Network
from .rewards import Reward, action_advantages, advantages, less_baseline
from .rollouts import Rollout, Rollouts
from .run import Record, Run

DOUBLING_RATE = 0.8
# A step holds all its decisions in memory.
MOST_WALLS = 2000
# The value head leans on its own estimates less than the policy does, or their errors would last.
VALUE_TRACE = 0.8
LAST_SHARE_OF_RATE = 0.1


@dataclass(frozen=True)
class Reinforcement:
    steps: int = 40
    walls: int = 200
    pool: bool = False
    opponent: str = "self"
    temperature: float = 2.5
    trace: float = 0.8
    clip: float = 0.2
    entropy: float = 0.005
    anchor: float = 0.05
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
    network, unchanged = load_model(start), load_model(start)
    optimiser = optimiser_for(network, settings.rate)
    torch.manual_seed(settings.seed)
    critic = Critic(network.layout).to(DEVICE)
    critic_optimiser = torch.optim.Adam(critic.parameters(), CRITIC_RATE)
    decay = torch.optim.lr_scheduler.LinearLR(optimiser, 1, LAST_SHARE_OF_RATE, settings.steps)
    about = {"start": digest_of(start)}
    about |= asdict(settings)
    run = Run(out, about, network, optimiser, decay, critic=critic, critic_optimiser=critic_optimiser)

    with closing(Rollouts(settings.opponent, settings.temperature, jobs)) as rollouts:
        for step in range(len(run.history), settings.steps):
            seed = f"pool {settings.seed}" if settings.pool else f"random {settings.seed} {step}"
            model = run.model if run.history else start
            rollout = rollouts.play(model, next_walls(run.history, settings), seed, choices=str(step))
            random = np.random.default_rng([settings.seed, step])
            rows = rollout.rows | {
                "reward": Reward(settings.ting, settings.huang).of(rollout.rows),
                "start": judged(unchanged, rollout.rows, settings)[0],
            }
            rows, noise = with_targets(network, critic, rows, settings)
            losses = improve(network, optimiser, rows, settings, random) | noise
            for _ in range(settings.epochs):
                critic.learn(critic_optimiser, rows, random)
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
def judged(network: Network, rows: Batch, settings: Reinforcement) -> tuple[Tensor, Tensor]:
    """By action: the logarithm of its chance, and its value."""
    outputs = [network.judge(batch) for batch in batches(rows, settings.batch)]
    log_policy = (torch.cat([output.policy for output in outputs]) / settings.temperature).log_softmax(1)
    return log_policy.cpu(), torch.cat([output.action_values for output in outputs]).cpu()


def with_targets(
    network: Network, critic: Critic, rows: Batch, settings: Reinforcement
) -> tuple[Batch, Record]:
    """Also tells how noisy the advantages are, before and after the duplicate baseline."""
    log_policy, values = judged(network, rows, settings)
    # The critic knows the table, and the value head how one move compares with the others.
    before = critic.values(rows["four_hands"])
    after = before + taken(values, rows) - (log_policy.exp() * values).sum(1)
    gains = action_advantages(rows["reward"], before, after, rows["last"], settings.trace)
    paired = less_baseline(gains, rows["teacher_score"] - before)
    targets = {
        "advantage": paired / paired.std(),
        "return": before + advantages(rows["reward"], before, rows["last"], VALUE_TRACE),
    }
    return rows | targets, {"noise": gains.std().item(), "noise with baseline": paired.std().item()}


def ppo_terms(network: Network, batch: Batch, settings: Reinforcement) -> dict[str, Tensor]:
    output = network.judge(batch)
    log_policy = (output.policy / settings.temperature).log_softmax(1)
    log_chances = taken(log_policy, batch)
    change = log_chances - batch["log_chance"]
    return {
        "policy loss": clipped_loss(log_chances, batch["log_chance"], batch["advantage"], settings.clip),
        "value loss": value_loss(output, batch),
        "guess loss": guess_loss(output, batch, network.layout),
        "entropy": entropy(log_policy),
        "divergence": (change.exp() - 1 - change).mean(),
        "from start": divergence_from(log_policy, batch["start"]),
    }


def improve(
    network: Network,
    optimiser: torch.optim.Optimizer,
    rows: Batch,
    settings: Reinforcement,
    random: np.random.Generator,
) -> Record:
    records = []
    for _ in range(settings.epochs):
        for batch in batches(rows, settings.batch, random):
            terms = ppo_terms(network, batch, settings)
            loss = terms["policy loss"] + terms["value loss"] + terms["guess loss"]
            pull = settings.anchor * terms["from start"] - settings.entropy * terms["entropy"]
            descend(network, optimiser, loss + pull)
            records.append({name: term.item() for name, term in terms.items()})
    return {name: fmean(record[name] for record in records) for name in records[0]}
