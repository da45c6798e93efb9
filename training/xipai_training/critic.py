"""Values a table from all four hands. It is for training alone, and no model file holds it."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .decisions import Batch, batches
from .device import DEVICE
from .layout import Layout
from .rewards import advantages
from .trunk import zeroed

WIDTH, BATCH = 32, 1024
CRITIC_RATE = 0.003
# In points, what a win and another seat's win usually come to.
WIN, LOSS = 42.0, 14.0
DRAWN_ODDS = -3.0
# The lambda of its targets. More would be noisier, and less would let its errors last.
TRACE = 0.7


class Critic(nn.Module):
    """Each hand has odds of winning the race and a size, by the same weights for all four."""

    def __init__(self, layout: Layout) -> None:
        super().__init__()
        # Each seat has the traits of its hand, and four more numbers.
        seats, traits = 4, len(layout["contrastUnits"]) + 4
        self.linear = zeroed(nn.Linear(traits + seats, 3))
        self.hidden = nn.Linear(traits + seats, WIDTH)
        self.out = zeroed(nn.Linear(WIDTH, 3))

    def forward(self, four_hands: Tensor) -> Tensor:
        """The first seat's score to come."""
        places = torch.eye(four_hands.shape[1], device=four_hands.device).expand(len(four_hands), -1, -1)
        hands = torch.cat([four_hands, places], 2)
        odds, win, loss = (self.linear(hands) + self.out(self.hidden(hands).relu())).unbind(2)
        # The first trait is the logarithm of the search's worth, which is all that it starts from.
        chances = functional.pad(odds + four_hands[:, :, 0], (0, 1), value=DRAWN_ODDS).softmax(1)
        wins, losses = chances[:, 0] * (WIN + 10 * win[:, 0]), chances[:, 1:-1] * (LOSS + 5 * loss[:, 1:])
        values: Tensor = wins - losses.sum(1)
        return values

    @torch.no_grad()
    def values(self, four_hands: Tensor) -> Tensor:
        return torch.cat([self(part.to(DEVICE)).cpu() for part in four_hands.split(16 * BATCH)])

    def learn(self, optimiser: torch.optim.Optimizer, rows: Batch, random: np.random.Generator) -> None:
        """One pass over whole episodes, which have `four_hands`, `reward` and `last`."""
        values = self.values(rows["four_hands"])
        targets = values + advantages(rows["reward"], values, rows["last"], TRACE)
        for batch in batches({"four_hands": rows["four_hands"], "target": targets}, BATCH, random):
            optimiser.zero_grad()
            functional.mse_loss(self(batch["four_hands"]), batch["target"]).backward()
            optimiser.step()
