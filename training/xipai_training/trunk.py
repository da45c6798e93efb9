"""The residual network. It lays the tiles out as four suits of nine."""

import torch
from torch import Tensor, nn
from torch.nn import functional

SUITS, RANKS = 4, 9


def zeroed[Layer: (nn.Linear, nn.Conv2d)](layer: Layer) -> Layer:
    for parameter in layer.parameters():
        nn.init.zeros_(parameter)
    return layer


class Block(nn.Module):
    """Sees a tile's neighbours, the same ranks in all number suits, and the whole table."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.neighbours = nn.Conv2d(width, width, (1, 3), padding=(0, 1))
        self.across_suits = nn.Conv2d(width, width, (1, 3), padding=(0, 1), bias=False)
        self.whole = nn.Conv2d(width, width, 1, bias=False)
        # A block starts as the identity, which lets fifty of them train with no normalisation.
        self.out = zeroed(nn.Conv2d(width, width, (1, 3), padding=(0, 1)))

    def forward(self, grid: Tensor) -> Tensor:
        active = grid.relu()
        ranks = active[:, :, :3].mean(2, keepdim=True)
        shared = self.across_suits(ranks) + self.whole(active.mean((2, 3), keepdim=True))
        change: Tensor = self.out((self.neighbours(active) + shared).relu())
        return grid + change


class Trunk(nn.Module):
    def __init__(self, planes: int, scalars: int, blocks: int, width: int) -> None:
        super().__init__()
        self.planes = nn.Linear(planes, width, bias=False)
        self.scalars = nn.Linear(scalars, width, bias=False)
        self.places = nn.Parameter(torch.zeros(SUITS * RANKS, width))
        self.blocks = nn.Sequential(*(Block(width) for _ in range(blocks)))

    def forward(self, planes: Tensor, scalars: Tensor) -> Tensor:
        """Gives a vector for each kind of tile."""
        kinds, width = planes.shape[2], self.places.shape[1]
        cells = functional.pad(self.planes(planes.transpose(1, 2)), (0, 0, 0, SUITS * RANKS - kinds))
        cells = cells + self.places + self.scalars(scalars)[:, None]
        grid: Tensor = self.blocks(cells.view(-1, SUITS, RANKS, width).permute(0, 3, 1, 2))
        return grid.permute(0, 2, 3, 1).reshape(-1, SUITS * RANKS, width)[:, :kinds].relu()
