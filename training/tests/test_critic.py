import numpy as np
import torch

from xipai_training.critic import Critic
from xipai_training.decisions import columns
from xipai_training.network import Design, Network


def test_the_critic_learns_from_the_hidden_hands(playouts):
    torch.manual_seed(1)
    rows = columns(playouts.read(playouts.shards("train")[0]))
    # Episodes of one decision, whose reward hangs on one trait of the next seat's hand.
    four_hands = torch.randn(2048, *rows["four_hands"].shape[1:])
    reward = torch.where(four_hands[:, 1, 5] > 0, -16.0, 0)
    critic = Critic(playouts.layout)
    optimiser, random = torch.optim.Adam(critic.parameters(), 0.03), np.random.default_rng(1)
    for _ in range(60):
        critic.learn(
            optimiser, {"four_hands": four_hands, "reward": reward, "last": torch.ones(2048)}, random
        )
    assert (critic.values(four_hands) - reward).std() < reward.std() / 2


def test_the_policy_reads_nothing_that_is_hidden(playouts):
    rows = columns(playouts.read(playouts.shards("train")[0]))
    seen = ("planes", "scalars", "legal", "kinds", "tiles", "prospects", "needs")
    blind = {name: column if name in seen else torch.zeros_like(column) for name, column in rows.items()}
    network = Network(playouts.layout, Design())
    assert rows["four_hands"][:, 1:].any()
    assert torch.equal(network.judge(blind).policy, network.judge(rows).policy)
