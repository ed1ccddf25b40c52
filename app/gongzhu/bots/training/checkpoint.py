"""All that a run needs to go on as if it had never stopped."""

from pathlib import Path
from pickle import UnpicklingError

import torch

from gongzhu.base.files import FileError, whole_file
from gongzhu.base.messages import Message
from gongzhu.bots.training.optimiser import Optimiser


def save(path: Path, optimiser: Optimiser, rounds: int) -> None:
    weights = [part.detach() for part in optimiser.weights]
    with whole_file(path) as stream:
        torch.save({"rounds": rounds, "weights": weights, "moments": optimiser.moments}, stream)


def load(path: Path, optimiser: Optimiser) -> int:
    """Fills the optimiser's own tensors, which a CUDA graph holds, and gives the rounds done. Raises `FileError`."""
    try:
        saved = torch.load(path, map_location="cpu", weights_only=True)
        for tensor, value in zip(optimiser.weights, saved["weights"], strict=True):
            tensor.detach().copy_(value)
        for tensor, value in zip(optimiser.moments, saved.get("moments", ()), strict=False):
            tensor.copy_(value)
        return int(saved["rounds"])
    except (OSError, EOFError, LookupError, RuntimeError, TypeError, UnpicklingError, ValueError) as error:
        raise FileError(path, Message("it is not a checkpoint of these networks")) from error
