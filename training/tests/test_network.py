from contextlib import closing
from pathlib import Path

import pytest
import torch

from xipai_training.decisions import select
from xipai_training.imitation import learn
from xipai_training.model_file import load_model, save_model
from xipai_training.network import Design, Network
from xipai_training.rollouts import Rollouts
from xipai_training.symmetry import permute

ROOT = Path(__file__).parents[2]


def test_the_original_fifty_blocks_take_a_step(data, rows):
    torch.manual_seed(1)
    network, batch = Network(data.layout, Design(blocks=50, width=64)), select(rows, torch.arange(16))

    def loss():
        return torch.nn.functional.cross_entropy(network.judge(batch).policy, batch["action"].long()).item()

    before = loss()
    learn(network, torch.optim.Adam(network.parameters(), 1e-4), batch)
    assert loss() < before
    assert [bool(block.out.weight.any()) for block in network.trunk.blocks] == [True] * 50


def test_only_legal_actions_have_any_chance(data, rows):
    chances = Network(data.layout, Design()).judge(rows).policy.softmax(1)
    legal = torch.zeros(len(chances), 116).scatter(1, rows["legal"].long(), 1)[:, :115]
    assert torch.equal(chances > 0, legal > 0)


def test_features_that_are_left_out_change_nothing(data, rows):
    base, available, _, _ = data.layout["groups"]
    changed = {name: column.clone() for name, column in rows.items()}
    changed["planes"][:, base["planes"] + available["planes"] :] = 9
    changed["scalars"][:, base["scalars"] + available["scalars"] :] = 9
    changed["prospects"][:] = changed["needs"][:] = 3

    def notices(*without):
        network = Network(data.layout, Design(without=without))
        return not torch.equal(network.judge(rows).policy, network.judge(changed).policy)

    assert [notices("look-ahead", "search"), notices("search"), notices("look-ahead")] == [False, True, True]


def test_a_permutation_moves_planes_and_actions_together(data, rows):
    batch = rows | {"symmetries": rows["symmetries"].clone()}
    batch["symmetries"][0] = 0
    permuted = permute(batch, data.layout, 3)
    assert torch.equal(permuted["planes"][0], rows["planes"][0])
    assert not torch.equal(permuted["action"], rows["action"].long())
    # The first plane is of the tiles held, and the first actions are discards.
    discards = select(permuted, (permuted["action"] < 34).nonzero()[:, 0])
    assert discards["planes"][:, 0].gather(1, discards["action"][:, None]).all()
    assert torch.equal(
        discards["tiles"][discards["legal"] == discards["action"][:, None]], discards["action"]
    )


def test_a_model_file_gives_the_network_back(data, rows, tmp_path):
    network = Network(data.layout, Design(blocks=3, width=8, without=("search",)))
    save_model(network, tmp_path / "model.onnx")
    assert torch.equal(load_model(tmp_path / "model.onnx").judge(rows).policy, network.judge(rows).policy)


@pytest.mark.parametrize("model", ["models/learned.onnx", "test/fixtures/version-1/model.onnx"])
def test_a_model_gives_the_same_outputs_in_xipai_and_in_pytorch(model):
    # So hot that every legal action's logit counts.
    temperature = 50
    with closing(Rollouts("self", temperature, jobs=1)) as rollouts:
        played = rollouts.play(ROOT / model, walls=3, seed="parity", choices="1").rows
    output = load_model(ROOT / model).judge(played)
    log_chances = (output.policy / temperature).log_softmax(1).gather(1, played["action"].long()[:, None])
    assert len(log_chances) > 100
    assert log_chances[:, 0].tolist() == pytest.approx(played["log_chance"].tolist(), abs=1e-5)
    assert output.value.tolist() == pytest.approx(played["value"].tolist(), abs=1e-3)
