"""One network for every decision: a residual trunk, a policy head and a value head."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from .decisions import Batch
from .heads import PolicyHead, ValueHead
from .layout import Layout, shape_of, start_of
from .trunk import Trunk

INPUTS = ("planes", "scalars", "legal", "kinds", "tiles", "prospects", "needs")
ILLEGAL = -1e9
SUPPLY_WIDTH = 6
# Chances are multiplied by these, so that they differ by about 1 between tiles.
RISK_SCALE, SCARCITY_SCALE = 20, 10


@dataclass(frozen=True)
class Design:
    blocks: int = 2
    width: int = 48
    without: tuple[str, ...] = ()
    """Groups of features that the network is not shown."""


class Output(NamedTuple):
    policy: Tensor
    """By action, as logits."""
    value: Tensor
    """The mean of `action_values` under the policy."""
    action_values: Tensor
    """By action, in points: the reward that is still to come."""
    guesses: Tensor
    """By tile, as logits: that discarding it deals in, and that an unseen copy is in another hand."""


def one_hot(numbers: Tensor, size: int) -> Tensor:
    return (numbers.long()[:, :, None] == torch.arange(size, device=numbers.device)).float()


def constant(numbers: Tensor) -> Tensor:
    """It moves to a device with its network, but is no weight."""
    return nn.Buffer(numbers, persistent=False)


class Network(nn.Module):
    def __init__(self, layout: Layout, design: Design) -> None:
        super().__init__()
        self.layout, self.design = layout, design
        shown = [(float(group["name"] not in design.without), group) for group in layout["groups"]]
        planes = [flag / layout["planeUnit"] for flag, group in shown for _ in range(group["planes"])]
        scalars = [flag for flag, group in shown for _ in range(group["scalars"])]
        self.plane_scales = constant(torch.tensor(planes)[:, None])
        self.scalar_scales = constant(torch.tensor(scalars))
        self.search_scale = float("search" not in design.without)
        self.contrast_units = constant(torch.tensor(layout["contrastUnits"]))

        kinds = len(layout["kinds"])
        traits = shape_of(layout, "prospects")[1] + kinds + SUPPLY_WIDTH + 3
        self.trunk = Trunk(len(planes), len(scalars), design.blocks, design.width)
        self.guesses = nn.Linear(design.width, 2)
        self.supply = nn.Linear(design.width, SUPPLY_WIDTH)
        self.policy = PolicyHead(traits, design.width, design.width + len(scalars) + 1)
        self.value = ValueHead(
            len(self.contrast_units) + kinds + 4, start_of(layout, "look-ahead", "scalars") + 1
        )

    def forward(
        self,
        planes: Tensor,
        scalars: Tensor,
        legal: Tensor,
        kinds: Tensor,
        tiles: Tensor,
        prospects: Tensor,
        needs: Tensor,
    ) -> Output:
        layout = self.layout
        planes, scalars = planes.float() * self.plane_scales, scalars * self.scalar_scales
        prospects, needs = (
            prospects * self.search_scale,
            needs.float() * (self.search_scale / layout["needUnit"]),
        )
        kinds, tiles = one_hot(kinds, len(layout["kinds"])), one_hot(tiles, planes.shape[2])

        cells = self.trunk(planes, scalars)
        guesses = self.guesses(cells)
        # Detached, so that they stay honest chances. ONNX Runtime's own sigmoid is too coarse for tiny ones.
        deadly, withheld = (1 / (1 + (-guesses.detach()).exp())).split(1, dim=2)
        scarcity = SCARCITY_SCALE * (withheld - withheld.mean(1, keepdim=True))
        threat = RISK_SCALE * deadly.mean(1)
        deals_in = (tiles @ deadly) * self._is(kinds, "discard")

        risk = RISK_SCALE * deals_in
        supply = needs @ torch.cat([self.supply(cells), scarcity], 2)
        traits = torch.cat([prospects, kinds, risk, torch.log(risk + 0.01) / 2, supply], 2)
        logits = self.policy(traits, tiles @ cells, torch.cat([cells.mean(1), scalars, threat], 1))
        logits = logits.masked_fill(legal.long() == layout["actions"], ILLEGAL)

        needs = needs + planes[:, start_of(layout, "search", "planes"), None]
        table = scalars[:, : start_of(layout, "look-ahead", "scalars")]
        # Whose discard was passed decides how soon the next draw comes.
        passed = self._is(kinds, "pass") * table[:, None, start_of(layout, "available", "scalars") :]
        left = torch.cat([self._traits_left(scalars, prospects), kinds, passed, needs @ scarcity / 2], 2)
        values = self.value(left, torch.cat([table, threat], 1), deals_in)

        value = (logits.detach().softmax(1) * values).sum(1)
        return Output(
            self._by_action(logits, legal, ILLEGAL), value, self._by_action(values, legal, 0), guesses
        )

    def judge(self, batch: Batch) -> Output:
        output: Output = self(*(batch[name] for name in INPUTS))
        return output

    def _is(self, kinds: Tensor, name: str) -> Tensor:
        return kinds[:, :, self.layout["kinds"].index(name), None]

    def _traits_left(self, scalars: Tensor, prospects: Tensor) -> Tensor:
        best = scalars[:, None, start_of(self.layout, "search", "scalars") :]
        return best + prospects[:, :, : best.shape[2]] * self.contrast_units

    def _by_action(self, numbers: Tensor, legal: Tensor, illegal: float) -> Tensor:
        """Padding goes to one more place, which is cut off."""
        blank = torch.full_like(numbers[:, :1], illegal).repeat(1, self.layout["actions"] + 1)
        return blank.scatter(1, legal.long(), numbers)[:, :-1]
