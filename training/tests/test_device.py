"""With no GPU, PyTorch's `meta` device stands in: it computes nothing, but is another device than the CPU."""

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from xipai_training import decisions
from xipai_training.critic import Critic
from xipai_training.decisions import batches, columns
from xipai_training.imitation import learn
from xipai_training.network import Design, Network
from xipai_training.refinement import comparisons, refinement_loss
from xipai_training.reinforcement import Reinforcement, ppo_terms
from xipai_training.symmetry import permute_at_random


class OneDevice(TorchDispatchMode):
    """Refuses to mix devices, as CUDA does. `meta` lets some mixtures pass."""

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        tensors = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, torch.Tensor)]
        assert len({tensor.device for tensor in tensors if tensor.dim() > 0}) <= 1, function
        return function(*args, **kwargs or {})


def test_the_stand_in_notices_a_tensor_that_was_left_behind():
    with OneDevice(), pytest.raises(AssertionError):
        torch.ones(2, device="meta")[torch.arange(2)]


def test_every_kind_of_step_keeps_to_the_device(playouts, monkeypatch):
    critic, random = Critic(playouts.layout), np.random.default_rng(1)
    rows = comparisons(critic.to(decisions.DEVICE), columns(playouts.read(playouts.shards("train")[0])))
    rows |= {"advantage": rows["score"], "start": torch.zeros(len(rows["score"]), playouts.layout["actions"])}
    monkeypatch.setattr(decisions, "DEVICE", torch.device("meta"))
    network, critic = Network(playouts.layout, Design(width=8)).to("meta"), critic.to("meta")
    with OneDevice():
        batch = permute_at_random(next(batches(rows, 16)), playouts.layout, random)
        learn(network, torch.optim.SGD(network.parameters()), batch)
        losses = [refinement_loss(network, batch), *ppo_terms(network, batch, Reinforcement()).values()]
        total = sum(losses) + critic(batch["four_hands"]).sum()
        total.backward()
    assert {weights.grad.device.type for weights in [*network.parameters(), *critic.parameters()]} == {"meta"}
