"""A run's folder: its checkpoint, its model, and its history as a table and as curves."""

import csv
import io
import pickle
import sys
from collections.abc import Mapping
from pathlib import Path

import torch
from torch.optim.lr_scheduler import LRScheduler

from .errors import Refusal
from .model_file import save_model, write_whole
from .network import Network

type Record = dict[str, float]
type Part = torch.nn.Module | torch.optim.Optimizer | LRScheduler


class Run:
    """Goes on from the checkpoint in its folder, if there is one."""

    def __init__(
        self,
        folder: Path,
        settings: Mapping[str, object],
        network: Network,
        optimiser: torch.optim.Optimizer,
        scheduler: LRScheduler,
        **more: Part,
    ) -> None:
        self.folder, self.model = folder, folder / "model.onnx"
        self.history: list[Record] = []
        self._settings = {name: str(value) for name, value in settings.items()}
        self._network = network
        self._parts: dict[str, Part] = {
            "network": network,
            "optimiser": optimiser,
            "scheduler": scheduler,
            **more,
        }
        self._checkpoint = folder / "checkpoint.pt"
        if self._checkpoint.exists():
            self._resume()
        elif folder.is_dir() and any(folder.iterdir()):
            raise Refusal(f'"{folder}" is not empty, and holds no run.')
        folder.mkdir(parents=True, exist_ok=True)
        self._save()

    def record(self, record: Record, share_done: float) -> None:
        self.history.append(record)
        self._save()
        figures = ", ".join(f"{name} {_shown(value)}" for name, value in record.items())
        print(f"{min(1, share_done):.0%} done: {figures}", file=sys.stderr)

    def _resume(self) -> None:
        try:
            saved = torch.load(self._checkpoint, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, OSError, pickle.UnpicklingError) as error:
            raise Refusal(f'"{self._checkpoint}" is damaged.') from error
        if not saved["history"]:
            return
        if saved["settings"].keys() != self._settings.keys():
            raise Refusal(
                f'The run in "{self.folder}" was made by another command, or another version of this one.'
                f' Use another folder: "{self.model}" can be the model to start from.'
            )
        for name, value in self._settings.items():
            if (before := saved["settings"][name]) != value:
                raise Refusal(
                    f'The run in "{self.folder}" has {name} {before}, not {value}. Use another folder.'
                )
        for name, part in self._parts.items():
            part.load_state_dict(saved[name])
        self.history = saved["history"]
        print(f"Going on after step {len(self.history)}.", file=sys.stderr)

    def _save(self) -> None:
        state = {name: part.state_dict() for name, part in self._parts.items()}
        checkpoint = io.BytesIO()
        torch.save({**state, "settings": self._settings, "history": self.history}, checkpoint)
        write_whole(self._checkpoint, checkpoint.getvalue())
        # Before the first step a policy may be random, and must not pass for a result.
        if self.history:
            save_model(self._network, self.model)
            with (self.folder / "history.csv").open("w", newline="") as file:
                table = csv.DictWriter(file, self.history[0])
                table.writeheader()
                table.writerows(self.history)


def _shown(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:.4g}"
