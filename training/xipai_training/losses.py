import torch
from torch import Tensor, nn
from torch.nn import functional

from .decisions import Batch
from .layout import Layout
from .network import Network, Output

# Each is a mean over all tiles, few of which matter in any one decision.
GUESS_WEIGHT = 10
# About the spread of a hand's score.
VALUE_UNIT = 25
LARGEST_GRADIENT = 1.0
# The trunk has most of the weights, and would mostly learn noise.
TRUNK_SHARE_OF_RATE = 0.1


def taken(by_action: Tensor, batch: Batch) -> Tensor:
    return by_action.gather(1, batch["action"].long()[:, None])[:, 0]


def clipped_loss(log_chances: Tensor, old_log_chances: Tensor, advantages: Tensor, clip: float) -> Tensor:
    """PPO's objective (Schulman et al., 2017), with the other sign."""
    ratios = (log_chances - old_log_chances).exp()
    return -torch.minimum(ratios * advantages, ratios.clamp(1 - clip, 1 + clip) * advantages).mean()


def entropy(log_policy: Tensor) -> Tensor:
    return -(log_policy.exp() * log_policy).sum(1).mean()


def divergence_from(log_policy: Tensor, log_other: Tensor) -> Tensor:
    """Kullback and Leibler's, of a policy from another."""
    return (log_policy.exp() * (log_policy - log_other)).sum(1).mean()


def value_loss(output: Output, batch: Batch) -> Tensor:
    return functional.mse_loss(taken(output.action_values, batch), batch["return"]) / VALUE_UNIT**2


def guess_loss(output: Output, batch: Batch, layout: Layout) -> Tensor:
    truth = torch.stack([batch["deadly"].float(), batch["withheld"] / layout["withheldUnit"]], 2)
    return 2 * GUESS_WEIGHT * functional.binary_cross_entropy_with_logits(output.guesses, truth)


def optimiser_for(network: Network, rate: float) -> torch.optim.Optimizer:
    """For a network that plays well already."""
    heads = [
        weights for part in network.children() if part is not network.trunk for weights in part.parameters()
    ]
    optimiser = torch.optim.Adam(heads, rate, fused=True)
    optimiser.add_param_group({"params": network.trunk.parameters(), "lr": rate * TRUNK_SHARE_OF_RATE})
    return optimiser


def descend(network: Network, optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    loss.backward()
    # Part by part, so that one noisy head does not slow the rest.
    for part in network.children():
        nn.utils.clip_grad_norm_(part.parameters(), LARGEST_GRADIENT)
    optimiser.step()
