"""Applies the suit permutations that `xipai` has found to keep a hand's score."""

import numpy as np
import torch

from .decisions import Batch, size_of
from .layout import Layout

BY_TILE = ("planes", "needs", "deadly", "withheld")


def permute(batch: Batch, layout: Layout, number: int) -> Batch:
    """A row whose hand does not allow this permutation is left as it is."""
    permutations = layout["permutations"]
    chosen = batch["symmetries"][:, number].long() * number
    tiles = torch.tensor([each["tiles"] for each in permutations], device=chosen.device)[chosen]
    # Padding stays padding.
    padded = [[*each["actions"], layout["actions"]] for each in permutations]
    actions = torch.tensor(padded, device=chosen.device)[chosen]
    sources = tiles.argsort(dim=1)
    permuted = dict(batch)
    for name in BY_TILE:
        cells = batch[name].reshape(size_of(batch), -1, sources.shape[1])
        permuted[name] = cells.gather(2, sources[:, None].expand_as(cells)).view_as(batch[name])
    permuted["tiles"] = tiles.gather(1, batch["tiles"].long())
    permuted["legal"] = actions.gather(1, batch["legal"].long())
    permuted["action"] = actions.gather(1, batch["action"].long()[:, None])[:, 0]
    return permuted


def permute_at_random(batch: Batch, layout: Layout, random: np.random.Generator) -> Batch:
    return permute(batch, layout, int(random.integers(len(layout["permutations"]))))
