"""Tiny runs from end to end, through the command line."""

import csv
import json
import re
import shutil

import pytest

from xipai_training import refinement, reinforcement
from xipai_training.__main__ import main

TINY = ["--blocks=1", "--width=8", "--batch=32", "--rate=0.003"]


def train(*arguments):
    return main([*map(str, arguments), "--jobs=1"])


def history(run):
    with (run / "history.csv").open() as file:
        return [{name: float(value) for name, value in row.items()} for row in csv.DictReader(file)]


def model(run):
    return (run / "model.onnx").read_bytes()


@pytest.fixture(scope="module")
def clone(data, tmp_path_factory):
    run = tmp_path_factory.mktemp("clone")
    assert train("imitate", data.path, run, "--decisions=2000", *TINY) == 0
    return run


def test_a_clone_learns_and_reports(data, clone, capsys):
    first, *_, last = history(clone)
    assert last["policy loss"] < first["policy loss"]
    assert last["accuracy"] > 0.8
    assert (clone / "curves.png").read_bytes().startswith(b"\x89PNG")
    assert train("accuracy", clone / "model.onnx", data.path) == 0
    assert f"{last['accuracy']:.2%} of" in capsys.readouterr().out


def test_cloning_in_two_goes_ends_as_it_does_in_one(data, clone, tmp_path):
    assert train("imitate", data.path, tmp_path, "--decisions=600", *TINY) == 0
    assert model(tmp_path) != model(clone)
    assert train("imitate", data.path, tmp_path, "--decisions=2000", *TINY) == 0
    assert (model(tmp_path), history(tmp_path)) == (model(clone), history(clone))


def test_the_winner_set_has_only_winners_and_the_rate_falls_on_a_plateau(data, rows, tmp_path):
    winners = int(rows["won"].sum())
    too_slow = ["--set=winner", "--rate=1e-7", f"--decisions={5 * winners}"]
    assert train("imitate", data.path, tmp_path, *TINY, *too_slow) == 0
    records = history(tmp_path)
    assert records[0]["decisions"] == winners < len(rows["won"]) / 2
    assert [record["learning rate"] for record in records] == pytest.approx([1e-7] * 4 + [4e-8])


def test_ppo_that_is_interrupted_ends_as_an_unbroken_run_does(clone, tmp_path, monkeypatch, capsys):
    def reinforce(name):
        return train(
            "reinforce", clone / "model.onnx", tmp_path / name, "--steps=2", "--walls=2", "--batch=64"
        )

    def interrupt_second_step(records, settings):
        if records:
            raise KeyboardInterrupt
        return settings.walls

    assert reinforce("whole") == 0
    assert re.findall(r"(\d+)% done: hands (\d+)", capsys.readouterr().err) == [("50", "2"), ("100", "4")]
    with monkeypatch.context() as patch:
        patch.setattr(reinforcement, "next_walls", interrupt_second_step)
        assert reinforce("broken") == 130
    assert len(history(tmp_path / "broken")) == 1
    assert reinforce("broken") == 0
    assert model(tmp_path / "broken") == model(tmp_path / "whole") != model(clone)


def test_ppo_on_a_pool_plays_every_seating_against_its_opponent(clone, tmp_path):
    pool = ["--pool", "--opponent=greedy", "--walls=1", "--steps=1"]
    assert train("reinforce", clone / "model.onnx", tmp_path, *pool) == 0
    [record] = history(tmp_path)
    assert (record["hands"], record["winning rate"]) == (6, record["score"] > 0)


def test_the_anchor_holds_a_policy_near_its_start(clone, tmp_path):
    def distance(anchor):
        hard = ["--steps=1", "--walls=2", "--epochs=10", "--batch=32", "--rate=0.003", f"--anchor={anchor}"]
        assert train("reinforce", clone / "model.onnx", tmp_path / anchor, *hard) == 0
        return history(tmp_path / anchor)[0]["from start"]

    assert distance("1") < 0.8 * distance("0")


def test_refining_learns_and_when_interrupted_ends_as_an_unbroken_run_does(
    clone, playouts, tmp_path, monkeypatch
):
    def refine(name):
        return train(
            "refine", clone / "model.onnx", tmp_path / name, playouts.path, "--epochs=4", "--batch=32"
        )

    def interrupt_second_step(*arguments):
        if (tmp_path / "broken" / "history.csv").exists():
            raise KeyboardInterrupt
        return assess(*arguments)

    assess = refinement.assess
    assert refine("whole") == 0
    first, *_, last = history(tmp_path / "whole")
    assert last["comparison loss"] < first["comparison loss"]
    with monkeypatch.context() as patch:
        patch.setattr(refinement, "assess", interrupt_second_step)
        assert refine("broken") == 130
    assert refine("broken") == 0
    assert model(tmp_path / "broken") == model(tmp_path / "whole") != model(clone)


def test_refining_warns_of_few_decisions_and_writes_no_model_before_it_has_learned(
    clone, playouts, tmp_path, monkeypatch, capsys
):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(refinement, "fit_critic", interrupt)
    assert train("refine", clone / "model.onnx", tmp_path, playouts.path) == 130
    assert "may leave it weaker" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["checkpoint.pt"]


def test_the_last_step_of_refining_is_checked_on_every_held_out_shard(clone, playouts, tmp_path, monkeypatch):
    def count(_network, parts):
        return {"checked": sum(len(part["last"]) for part in parts)}

    second = shutil.copytree(playouts.path, tmp_path / "second")
    (second / "manifest.json").write_text(json.dumps(playouts.manifest | {"seed": "another"}))
    monkeypatch.setattr(refinement, "assess", count)
    monkeypatch.setattr(refinement, "CHECK_SHARDS", 1)
    assert train("refine", clone / "model.onnx", tmp_path / "run", playouts.path, second, "--epochs=2") == 0
    (shard,) = playouts.shards("held-out")
    assert [row["checked"] / shard["decisions"] for row in history(tmp_path / "run")] == [1, 2]


def test_bad_input_is_refused_with_its_cause(data, playouts, clone, tmp_path, capsys):
    damaged = shutil.copytree(data.path, tmp_path / "damaged")
    shard = damaged / data.shards("held-out")[0]["file"]
    shard.write_bytes(shard.read_bytes()[:-100])
    before = model(clone)
    for arguments, cause in [
        (["imitate", tmp_path, tmp_path / "run"], "no manifest"),
        (["imitate", damaged, tmp_path / "run"], "damaged"),
        (["imitate", data.path, damaged], "not empty"),
        (["imitate", data.path, clone, *TINY, "--seed=2"], "seed 1, not 2"),
        (["accuracy", shard, data.path], "not a model"),
        (["reinforce", clone / "model.onnx", tmp_path / "run", "--pool"], "--opponent"),
        (["refine", clone / "model.onnx", tmp_path / "run", data.path], "--playouts"),
        (["refine", clone / "model.onnx", tmp_path / "run", playouts.path, playouts.path], "same hands"),
        (["reinforce", clone / "model.onnx", clone], "another command"),
    ]:
        assert train(*arguments) == 2
        assert cause in capsys.readouterr().err
    assert model(clone) == before
