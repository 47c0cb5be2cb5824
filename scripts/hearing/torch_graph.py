"""Runs an ONNX graph in PyTorch, so that Kokoro can speak on the GPU that the tuning needs. Only its operators."""

import functools

import numpy as np
import onnx
import torch
from torch.nn import functional

TYPES = {onnx.TensorProto.FLOAT: torch.float32, onnx.TensorProto.INT64: torch.int64, onnx.TensorProto.BOOL: torch.bool}


def _slice(data, starts, ends, axes=None, steps=None):
    places = [slice(None)] * data.dim()
    for number, axis in enumerate(axes or range(len(starts))):
        places[axis] = slice(starts[number], ends[number], steps[number] if steps else None)
    return data[tuple(places)]


def _resize(data, _, scales, mode, **__):
    return functional.interpolate(data, scale_factor=scales[2:], mode=mode.decode())


def _transposed_conv(data, kernel, bias=None, *, strides, pads, group, dilations, output_padding=0, **_):
    return functional.conv_transpose1d(data, kernel, bias, strides, pads[0], output_padding, group, dilations)


def _stft(signal, step, window, length, **_):
    """The graph reads an imaginary part of exactly 0 as a phase of minus pi, which makes the voice whistle."""
    return torch.view_as_real(torch.fft.rfft(signal.flatten(1).unfold(1, length, step) * window) + 1e-12j)


def _lstm(rows, inner, recurrent, bias, _, hidden, cell, **__):
    """Both ways. ONNX orders the gates in, out, forget, cell, and PyTorch in, forget, cell, out."""
    parts = [part for way in (0, 1) for part in (inner[way], recurrent[way], *bias[way].chunk(2))]
    weights = [torch.cat([part.chunk(4)[gate] for gate in (0, 2, 3, 1)]) for part in parts]
    out = torch.lstm(rows, (hidden, cell), weights, True, 1, 0.0, False, True, False)[0]
    return out.unflatten(2, (2, -1)).transpose(1, 2)


ALIKE = "Add Atan Cos Exp Floor Greater Less MatMul Mul Pow Round Sigmoid Sin Sqrt Sub Tanh Where"
OPERATORS = {name: getattr(torch, name.lower()) for name in ALIKE.split()} | {
    "And": torch.logical_and,
    "Cast": lambda data, to: data.to(TYPES[to]),
    "Clip": torch.clamp,
    "Concat": lambda *parts, axis: torch.cat(parts, axis),
    "ConstantOfShape": lambda shape, value: torch.tensor(onnx.numpy_helper.to_array(value)[0]).repeat(shape),
    "Conv": lambda data, kernel, bias=None, *, strides, pads, group, dilations, **_: functional.conv1d(
        data, kernel, bias, strides, pads[0], dilations, group
    ),
    "ConvTranspose": _transposed_conv,
    "CumSum": torch.cumsum,
    "Div": lambda one, other: one / other if one.is_floating_point() else one.div(other, rounding_mode="trunc"),
    "Equal": torch.eq,
    "Expand": lambda data, shape: data.expand(torch.broadcast_shapes(data.shape, shape)),
    "Gather": lambda data, places, axis=0: data[(slice(None),) * axis + (places,)],
    "Gemm": lambda rows, matrix, bias, **_: functional.linear(rows, matrix, bias),
    "GreaterOrEqual": torch.ge,
    "LayerNormalization": lambda data, gain, bias, epsilon, **_: torch.layer_norm(
        data, gain.shape, gain, bias, epsilon
    ),
    "LeakyRelu": lambda data, alpha: functional.leaky_relu(data, alpha),
    "LSTM": _lstm,
    "NonZero": lambda data: data.nonzero().T,
    "Pad": lambda data, pads, mode: functional.pad(data, (pads[data.dim() - 1], pads[-1]), mode.decode()),
    "Range": torch.arange,
    "ReduceMean": lambda data, axes, keepdims: data.mean(axes, bool(keepdims)),
    "ReduceSum": lambda data, axes, keepdims: data.sum(axes, bool(keepdims)),
    "Reshape": lambda data, shape, **_: data.reshape([size or data.shape[n] for n, size in enumerate(shape)]),
    "Resize": _resize,
    "ScatterND": lambda data, places, values: data.index_put(places.unbind(-1), values),
    "Shape": lambda data: torch.tensor(data.shape),
    "Slice": _slice,
    "Softmax": lambda data, axis: data.softmax(axis),
    "Squeeze": torch.squeeze,
    "STFT": _stft,
    "Transpose": lambda data, perm: data.permute(perm),
    "Unsqueeze": lambda data, axes: functools.reduce(torch.unsqueeze, axes, data),
}
# The inputs that PyTorch takes as plain numbers.
NUMBERS = dict.fromkeys("CumSum Expand Pad ReduceMean ReduceSum Reshape Squeeze Unsqueeze".split(), (1,)) | {
    "ConstantOfShape": (0,),
    "Range": (0, 1, 2),
    "Resize": (2,),
    "Slice": (1, 2, 3, 4),
    "STFT": (1, 3),
}


def _settings(node: onnx.NodeProto) -> dict:
    return {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}


class TorchGraph:
    """Stands in for ONNX Runtime's session. Whole numbers stay on the processor, since most of them are shapes."""

    def __init__(self, graph: onnx.GraphProto, device: str) -> None:
        self._device, self._outputs = device, [output.name for output in graph.output]
        self._weights = {each.name: self._placed(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
        self._nodes = [(node.op_type, [*node.input], node.output[0], _settings(node)) for node in graph.node]
        self._last_use = {name: number for number, node in enumerate(graph.node) for name in node.input}
        torch.backends.cuda.matmul.allow_tf32 = True

    def run(self, _: None, inputs: dict[str, np.ndarray]) -> list[np.ndarray]:
        values = self._weights | {name: self._placed(array) for name, array in inputs.items()}
        with torch.inference_mode():
            for number, (operator, names, output, settings) in enumerate(self._nodes):
                given = [values[name] if name else None for name in names]
                values[output] = OPERATORS[operator](*self._ready(operator, given), **settings)
                for name in names:
                    if self._last_use[name] == number and name not in self._outputs:
                        values.pop(name, None)
        return [values[name].cpu().numpy() for name in self._outputs]

    def _placed(self, array: np.ndarray) -> torch.Tensor:
        return torch.tensor(array, device=self._device if array.dtype.kind == "f" and array.ndim else "cpu")

    def _ready(self, operator: str, given: list) -> list:
        given = [each.tolist() if place in NUMBERS.get(operator, ()) else each for place, each in enumerate(given)]
        if not any(torch.is_tensor(each) and not each.is_cpu for each in given):
            return given
        stay = operator in ("Add", "Div", "Gather", "Mul", "Pow", "Sub")  # These take a lone number from anywhere.
        return [each.to(self._device) if torch.is_tensor(each) and (each.dim() or not stay) else each for each in given]
