import subprocess

import pytest
import torch

from xipai_training.decisions import Folder
from xipai_training.imitation import examples
from xipai_training.rollouts import XIPAI

torch.set_num_threads(1)


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    path = tmp_path_factory.mktemp("data")
    subprocess.run([*XIPAI, "dataset", path, "--self-play=12", "--held-out=30", "--jobs=1"], check=True)
    return Folder(path)


@pytest.fixture(scope="session")
def playouts(tmp_path_factory):
    path = tmp_path_factory.mktemp("playouts")
    make = ["dataset", path, "--self-play=6", "--playouts", "--held-out=40", "--jobs=1"]
    subprocess.run([*XIPAI, *make], check=True)
    return Folder(path)


@pytest.fixture(scope="session")
def rows(data):
    return examples(data, data.shards("train")[0])
