"""A model is one ONNX file, which `xipai` plays and the trainer can go on from."""

import copy
import hashlib
import io
import json
import warnings
from dataclasses import asdict
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper

from .decisions import columns
from .device import DEVICE
from .errors import Refusal
from .layout import row_type
from .network import INPUTS, Design, Network, Output


def write_whole(path: Path, data: bytes) -> None:
    """A run that is stopped halfway leaves the old file."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def save_model(network: Network, path: Path) -> None:
    example = columns(np.zeros(1, row_type(network.layout)))
    exported = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # The newer exporter needs a further package. Folding would rename the weights.
        torch.onnx.export(
            copy.deepcopy(network).cpu(),
            tuple(example[name] for name in INPUTS),
            exported,  # type: ignore[arg-type]
            input_names=[f"{name}_v{network.layout['version']}" for name in INPUTS],
            output_names=list(Output._fields),
            dynamo=False,
            do_constant_folding=False,
        )
    model = onnx.load_from_string(exported.getvalue())
    about = {"layout": network.layout, "design": asdict(network.design)}
    onnx.helper.set_model_props(model, {name: json.dumps(value) for name, value in about.items()})
    write_whole(path, model.SerializeToString())


def digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:12]


def load_model(path: Path) -> Network:
    try:
        network = _network_in(onnx.load_from_string(path.read_bytes()))
    except OSError as error:
        raise Refusal(f'Cannot read "{path}": {error.strerror}.') from error
    except Exception as error:
        raise Refusal(f'"{path}" is not a model that this trainer wrote.') from error
    return network.to(DEVICE)


def _network_in(model: onnx.ModelProto) -> Network:
    about = {entry.key: json.loads(entry.value) for entry in model.metadata_props}
    design = Design(**about["design"] | {"without": tuple(about["design"]["without"])})
    weights = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in model.graph.initializer}
    # Equal weights are stored once.
    for node in model.graph.node:
        if node.op_type == "Identity" and node.input[0] in weights:
            weights[node.output[0]] = weights[node.input[0]]
    network = Network(about["layout"], design)
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    return network
