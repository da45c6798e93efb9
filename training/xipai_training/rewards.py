"""ALONG's three-part reward, and generalised advantage estimation (Schulman et al., 2016)."""

from dataclasses import dataclass

import torch
from torch import Tensor

from .decisions import Batch


@dataclass(frozen=True)
class Reward:
    """In points, beside the hand's score. Small, since whatever they add to the score they also distort."""

    ting: float = 1.0
    huang: float = -2.0

    def of(self, rows: Batch) -> Tensor:
        ending = rows["score"] + self.huang * rows["drawn"].float()
        return self.ting * rows["ting"].float() + rows["last"] * ending


def advantages(rewards: Tensor, values: Tensor, last: Tensor, trace: float, discount: float = 1) -> Tensor:
    """For episodes laid end to end. `trace` is lambda: 0 trusts the next value, and 1 only what happened."""
    found = []
    following = next_value = 0.0
    for reward, value, ends in zip(
        rewards.tolist()[::-1], values.tolist()[::-1], last.tolist()[::-1], strict=True
    ):
        if ends:
            following = next_value = 0.0
        following = reward + discount * next_value - value + discount * trace * following
        next_value = value
        found.append(following)
    return torch.tensor(found[::-1])


def returns(rewards: Tensor, last: Tensor) -> Tensor:
    """All the reward from each decision to the end of its hand."""
    return advantages(rewards, torch.zeros_like(rewards), last, trace=1)


def action_advantages(rewards: Tensor, before: Tensor, after: Tensor, last: Tensor, trace: float) -> Tensor:
    """GAE with the position that each action leaves as a state of its own, between one decision and the next.

    The first error is then the action's own doing, with none of the luck of the tiles that follow.
    """
    nothing = torch.zeros_like(rewards)
    chain = [
        torch.stack(pair, 1).flatten() for pair in ((nothing, rewards), (before, after), (nothing, last))
    ]
    return advantages(chain[0], chain[1], chain[2], trace)[::2]


def less_baseline(gains: Tensor, baseline: Tensor) -> Tensor:
    """Takes away as much of a baseline as lowers their spread most. No action may have had a part in it."""
    gains, baseline = gains - gains.mean(), baseline - baseline.mean()
    return gains - baseline * (gains @ baseline) / (baseline @ baseline).clamp(min=1e-6)
