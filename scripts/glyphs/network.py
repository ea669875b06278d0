"""A small convolutional network, with what it takes to train it. src/vision/glyph_network.cpp runs it."""

import struct

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]


class Parameter:
    """Numbers that are learnt by Adam's method."""

    def __init__(self, values: Floats) -> None:
        self.values = values
        self.mean = np.zeros_like(values)
        self.square = np.zeros_like(values)
        self.steps = 0

    def descend(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (gradient - self.mean + 1e-12)
        self.square += 0.01 * (gradient * gradient - self.square + 1e-16)
        self.values *= 1 - 0.03 * rate
        self.values -= rate * self.mean / np.sqrt(self.square / (1 - 0.99**self.steps))


class Layer:
    """A convolution without padding, over pictures indexed by sample, row, column and channel."""

    def __init__(self, kernel: int, stride: int, inputs: int, outputs: int, noise: np.random.Generator):
        self.kernel, self.stride, self.inputs, self.outputs = kernel, stride, inputs, outputs
        fan_in = kernel * kernel * inputs
        self.weights = Parameter(noise.normal(0, (2 / fan_in) ** 0.5, (fan_in, outputs)).astype(np.float32))
        self.biases = Parameter(np.zeros(outputs, np.float32))

    def forward(self, pictures: Floats) -> Floats:
        self.pictures = pictures
        windows = sliding_window_view(pictures, (1, self.kernel, self.kernel, self.inputs))
        windows = windows[:, ::self.stride, ::self.stride]
        self.windows = windows.reshape(-1, len(self.weights.values))
        sums: Floats = self.windows @ self.weights.values
        sums += self.biases.values
        return sums.reshape(*windows.shape[:3], self.outputs)

    def backward(self, gradient: Floats) -> Floats:
        """The gradient at this layer's input."""
        count, side = gradient.shape[:2]
        rows = gradient.reshape(-1, self.outputs)
        weights = self.weights.values.reshape(self.kernel, self.kernel, self.inputs, self.outputs)
        result = np.zeros_like(self.pictures)
        for y, x in np.ndindex(self.kernel, self.kernel):
            part = (rows @ weights[y, x].T).reshape(count, side, side, self.inputs)
            result[:, y::self.stride, x::self.stride][:, :side, :side] += part
        return result

    def descend(self, gradient: Floats, rate: float) -> None:
        rows = gradient.reshape(-1, self.outputs)
        self.weights.descend(self.windows.T @ rows, rate)
        self.biases.descend(rows.sum(0), rate)

    def packed(self) -> bytes:
        """Four bytes of shape; then for each output its bias, its scale and its weights as signed bytes."""
        result = bytes([self.kernel, self.stride, self.inputs, self.outputs])
        for bias, weights in zip(self.biases.values, self.weights.values.T):
            scale = np.abs(weights).max() / 127
            result += struct.pack(">ff", bias, scale) + np.rint(weights / scale).astype(np.int8).tobytes()
        return result


def forward(layers: list[Layer], inks: Floats) -> Floats:
    pictures = inks[..., None]
    for layer in layers[:-1]:
        pictures = np.maximum(layer.forward(pictures), 0)
    return layers[-1].forward(pictures).reshape(len(inks), -1)


def learn(layers: list[Layer], gradient: Floats, rate: float) -> None:
    """Takes one step down the gradient of the scores that `forward` last gave."""
    gradient = gradient[:, None, None]
    for layer in layers[:0:-1]:
        earlier = layer.backward(gradient) * (layer.pictures > 0)
        layer.descend(gradient, rate)
        gradient = earlier
    layers[0].descend(gradient, rate)
