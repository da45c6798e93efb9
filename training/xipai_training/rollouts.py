"""Has `xipai` play a model."""

import contextlib
import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .decisions import Batch, Folder, columns, joined
from .errors import Refusal

XIPAI = ("node", str(Path(__file__).parents[2] / "dist/server/cli/main.js"))


@dataclass(frozen=True)
class Rollout:
    rows: Batch
    hands: int
    scores: list[float]
    """The learner's mean on each wall."""


class Rollouts:
    """One `xipai rollout`, for as long as a run lasts."""

    def __init__(self, opponent: str, temperature: float, jobs: int) -> None:
        command = [
            *XIPAI,
            "rollout",
            "--for-critic",
            f"--opponent={opponent}",
            f"--temperature={temperature}",
            f"--jobs={jobs}",
        ]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def play(self, model: Path, walls: int, seed: str, choices: str) -> Rollout:
        orders, answers = self._process.stdin, self._process.stdout
        assert orders and answers
        with tempfile.TemporaryDirectory(prefix="xipai-rollout-") as scratch:
            order = {"model": str(model), "folder": scratch, "walls": walls, "seed": seed, "choices": choices}
            with contextlib.suppress(BrokenPipeError):
                orders.write(f"{json.dumps(order)}\n".encode())
            if not (answer := answers.readline()):
                raise Refusal("xipai rollout failed, and printed the cause above.")
            folder = Folder(Path(scratch))
            rows = joined([columns(folder.read(shard)) for shard in folder.shards("train")])
        return Rollout(rows, json.loads(answer)["hands"], folder.manifest["scores"])

    def close(self) -> None:
        self._process.terminate()
        self._process.communicate()
