"""Reads the folders that `xipai dataset` and `xipai rollout` write."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .device import DEVICE
from .errors import Refusal
from .layout import Field, Layout, row_type

type Rows = NDArray[np.void]
type Batch = dict[str, Tensor]
type Split = Literal["train", "held-out"]


class Shard(TypedDict):
    file: str
    split: Split
    hands: int
    decisions: int


class Manifest(TypedDict):
    layout: Layout
    shards: list[Shard]
    scores: NotRequired[list[float]]
    seed: NotRequired[str]
    extras: NotRequired[list[Field]]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.manifest: Manifest = json.loads((path / "manifest.json").read_bytes())
            self.layout = self.manifest["layout"]
            self._row_type = row_type(self.layout, self.manifest.get("extras", []))
            self._shards = list(self.manifest["shards"])
        except OSError as error:
            raise Refusal(f'"{path}" is no data set, or an unfinished one: it has no manifest.') from error
        except (ValueError, KeyError, TypeError) as error:
            raise Refusal(f'The manifest of "{path}" is damaged.') from error

    def shards(self, split: Split) -> list[Shard]:
        found = [shard for shard in self._shards if shard["split"] == split]
        if not found:
            raise Refusal(f'"{self.path}" has no {split} decisions.')
        return found

    def read(self, shard: Shard) -> Rows:
        path = self.path / shard["file"]
        try:
            with gzip.open(path) as file:
                data = file.read()
        except (OSError, EOFError, zlib.error) as error:
            raise Refusal(f'"{path}" is missing or damaged.') from error
        if len(data) != shard["decisions"] * self._row_type.itemsize:
            raise Refusal(f'"{path}" does not hold the {shard["decisions"]} decisions that it should.')
        return np.frombuffer(data, self._row_type)

    def has(self, field: str) -> bool:
        return field in (self._row_type.names or ())

    def require(self, layout: Layout) -> None:
        if layout != self.layout:
            raise Refusal(f'"{self.path}" has other features than the model. Make it again.')


def columns(rows: Rows) -> Batch:
    return {name: torch.from_numpy(rows[name].copy()) for name in rows.dtype.names or ()}


def joined(parts: list[Batch]) -> Batch:
    return {name: torch.cat([part[name] for part in parts]) for name in parts[0]}


def select(batch: Batch, rows: Tensor) -> Batch:
    return {name: column.index_select(0, rows) for name, column in batch.items()}


def size_of(batch: Batch) -> int:
    return len(next(iter(batch.values())))


def batches(everything: Batch, size: int, random: np.random.Generator | None = None) -> Iterator[Batch]:
    """On the device, in a random order if there is a generator, and of nearly equal sizes."""
    count = size_of(everything)
    order = torch.from_numpy(random.permutation(count) if random else np.arange(count))
    for rows in order.tensor_split(max(1, round(count / size))) if count else ():
        yield {name: column.to(DEVICE) for name, column in select(everything, rows).items()}


def share_of[Item](items: list[Item], step: int, steps_a_pass: int, seed: list[int]) -> list[Item]:
    """Each pass takes the items in a new order. It depends on the step alone, so that a run can resume."""
    order = np.random.default_rng([*seed, step // steps_a_pass]).permutation(len(items))
    return [items[index] for index in order[step % steps_a_pass :: steps_a_pass]]
