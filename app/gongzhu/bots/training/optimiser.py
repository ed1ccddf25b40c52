"""Muon for the inner matrices and Adam for the last, with no step that a CUDA graph cannot hold."""

from collections.abc import Iterable

import torch

from gongzhu.bots.network import Network
from gongzhu.bots.tables import Array

MOMENTUM, SQUARE_MEMORY, WEIGHT_DECAY = 0.9, 0.99, 0.03


class Optimiser:
    def __init__(self, networks: Iterable[Network]) -> None:
        self.weights = [part for network in networks for part in network]
        self._means = [torch.zeros_like(part) for part in self.weights]
        self._squares = {index: torch.zeros_like(self.weights[index]) for index in range(2, len(self.weights), 3)}

    @property
    def moments(self) -> list[Array]:
        return [*self._means, *self._squares.values()]

    def descend(self, loss: Array, rate: Array) -> None:
        slopes = torch.autograd.grad(loss, self.weights)
        with torch.no_grad():
            for index, (weights, slope, mean) in enumerate(zip(self.weights, slopes, self._means, strict=True)):
                mean.lerp_(slope, 1 - MOMENTUM)
                if index in self._squares:
                    step = mean / (self._squares[index].lerp_(slope * slope, 1 - SQUARE_MEMORY).sqrt() + 1e-8)
                else:
                    step = _orthogonalised(slope.lerp(mean, MOMENTUM))
                weights.addcmul_(step.add_(weights, alpha=WEIGHT_DECAY), rate, value=-1)


def _orthogonalised(slopes: Array) -> Array:
    """Newton-Schulz iteration on tall matrices, scaled to the size of a step of Adam."""
    step = slopes.reshape(-1, *slopes.shape[-2:])
    step = (step / (step.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(torch.bfloat16 if step.is_cuda else step.dtype)
    for _ in range(5):
        gram = step.mT @ step
        step = torch.baddbmm(step, step, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), beta=3.4445)
    return step.reshape(slopes.shape).float() * (0.2 * slopes.shape[-2] ** 0.5)
