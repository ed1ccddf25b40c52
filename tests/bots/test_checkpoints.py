"""Real training runs, of narrow networks on a few deals. They need the `train` extra."""

import importlib
import re
import threading
from argparse import Namespace

import numpy as np
import pytest

from gongzhu.base.files import FileError
from gongzhu.bots.network import SHAPES


@pytest.fixture
def train(monkeypatch):
    pytest.importorskip("torch")
    for name, shape in SHAPES.items():
        monkeypatch.setitem(SHAPES, name, shape._replace(width=8, blocks=1))

    def run(out, stopped=False):
        stop = threading.Event()
        if stopped:
            stop.set()
        arguments = Namespace(out=out, rounds=2, deals=2, checkpoint=None, seconds=float("inf"))
        importlib.import_module("gongzhu.bots.training.__main__").train(arguments, stop)
        with np.load(out) as arrays:
            return {name: array.tolist() for name, array in arrays.items()}

    return run


def test_a_run_that_is_stopped_goes_on_to_the_same_weights(train, tmp_path, capsys):
    half_way = train(tmp_path / "stopped.npz", stopped=True)
    finished = train(tmp_path / "stopped.npz")
    assert re.fullmatch(r"round 1,.*\n.* has 1 of 2 rounds.*\nround 2,.*\n", capsys.readouterr().out)
    assert half_way != finished == train(tmp_path / "whole.npz")


def test_a_file_that_is_no_checkpoint_is_named_and_kept(train, tmp_path):
    path = tmp_path / "out.npz.checkpoint"
    path.write_text("notes")
    with pytest.raises(FileError, match=r"out\.npz\.checkpoint: it is not a checkpoint"):
        train(tmp_path / "out.npz")
    assert path.read_text() == "notes"
    assert not (tmp_path / "out.npz").exists()
