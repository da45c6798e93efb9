"""What `xipai` says of its rows. The trainer knows nothing else of the game."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, TypedDict

import numpy as np


class Field(TypedDict):
    name: str
    type: str
    shape: list[int]


class Group(TypedDict):
    """A run of planes, and one of scalars."""

    name: str
    planes: int
    scalars: int


class Permutation(TypedDict):
    """Where each kind of tile goes, and each action."""

    tiles: list[int]
    actions: list[int]


class Layout(TypedDict):
    version: int
    fields: list[Field]
    groups: list[Group]
    actions: int
    kinds: list[str]
    planeUnit: int
    needUnit: int
    withheldUnit: int
    contrastUnits: list[float]
    permutations: list[Permutation]


def row_type(layout: Layout, extras: Sequence[Field] = ()) -> np.dtype[np.void]:
    """`extras` follow the usual fields in some folders."""
    fields = [*layout["fields"], *extras]
    return np.dtype([(field["name"], field["type"], tuple(field["shape"])) for field in fields])


def shape_of(layout: Layout, name: str) -> tuple[int, ...]:
    return row_type(layout)[name].shape


def start_of(layout: Layout, group: str, part: Literal["planes", "scalars"]) -> int:
    return sum(each[part] for each in takewhile(lambda each: each["name"] != group, layout["groups"]))
