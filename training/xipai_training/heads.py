"""Both heads give a number for each legal action."""

import torch
from torch import Tensor, nn

from .trunk import zeroed

HEAD_WIDTH = 64
# So that weights of the usual size can make a sharp choice.
LOGIT_SCALE = 8.0
# In points, what a win, another seat's win and a deal-in usually come to.
WIN, LOSS, DEAL_IN = 45.0, -10.0, -20.5


class PolicyHead(nn.Module):
    """The situation sets a weight for each trait of an action, and one hidden layer adds the rest."""

    def __init__(self, traits: int, width: int, situation: int) -> None:
        super().__init__()
        self.situation = nn.Linear(situation, HEAD_WIDTH)
        self.weights = zeroed(nn.Linear(HEAD_WIDTH, traits))
        self.hidden = nn.Linear(traits + width, HEAD_WIDTH)
        self.out = nn.Linear(HEAD_WIDTH, 1, bias=False)

    def forward(self, traits: Tensor, cells: Tensor, situation: Tensor) -> Tensor:
        context = self.situation(situation)[:, None]
        weighed: Tensor = (traits * self.weights(context.relu())).sum(2)
        rest: Tensor = self.out((self.hidden(torch.cat([traits, cells], 2)) + context).relu())
        return LOGIT_SCALE * (rest[:, :, 0] + weighed / 4)


class ValueHead(nn.Module):
    """Values the position that an action leaves: a chance of winning, and what winning or losing would pay.

    It is small, and blind to the trunk, for two reasons. Scores are so noisy that a larger one would learn
    the hands by heart. And since it knows the hand only as each action leaves it, what it learns by comparing
    hands also tells the actions of one hand apart.
    """

    def __init__(self, traits: int, table: int) -> None:
        super().__init__()
        self.odds = zeroed(nn.Linear(traits + table, 1))
        self.shifts = zeroed(nn.Linear(traits, 2))
        self.stage = nn.Linear(table, 2)
        self.win = zeroed(nn.Linear(traits, 1))
        self.loss = zeroed(nn.Linear(table, 1))

    def forward(self, traits: Tensor, table: Tensor, deadly: Tensor) -> Tensor:
        table = table[:, None]
        # The first trait is the logarithm of the search's worth, which is all that it starts from.
        odds = (
            traits[:, :, :1] - 1.5 + self.odds(torch.cat([traits, table.expand(-1, traits.shape[1], -1)], 2))
        )
        odds = odds + (self.shifts(traits) * self.stage(table)).sum(2, keepdim=True)
        win, loss = WIN + 10 * self.win(traits), LOSS + 10 * self.loss(table)
        safe = loss + odds.sigmoid() * (win - loss)
        values: Tensor = safe + deadly * (DEAL_IN - safe)
        return values[:, :, 0]
