"""`python -m gongzhu.bots.training OUT.npz`: train the networks, from nothing or from a checkpoint."""

import argparse
import signal
import sys
import threading
import time
from pathlib import Path

import torch

from gongzhu.base.files import whole_file
from gongzhu.base.messages import UserError
from gongzhu.bots.network import Network, write_networks
from gongzhu.bots.training import checkpoint
from gongzhu.bots.training.trainer import FIGURES, Trainer

SECONDS_BETWEEN_CHECKPOINTS = 60


def main() -> None:
    arguments, stop = _parser().parse_args(), threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())
    try:
        train(arguments, stop)
    except UserError as error:
        sys.exit(str(error))


def train(arguments: argparse.Namespace, stop: threading.Event) -> None:
    started = saved_at = time.monotonic()
    path = arguments.checkpoint or Path(f"{arguments.out}.checkpoint")
    torch.manual_seed(0)
    trainer = Trainer(arguments.deals, "cuda" if torch.cuda.is_available() else "cpu")
    done = checkpoint.load(path, trainer.optimiser) if path.exists() else 0
    if done:
        print(f"{path} has {done} of {arguments.rounds} rounds; delete it to start from nothing", flush=True)
    while done < arguments.rounds:
        torch.manual_seed(1 + done)
        figures = trainer.run_round(done, arguments.rounds).tolist()
        done, now = done + 1, time.monotonic()
        is_last = done == arguments.rounds or stop.is_set() or now - started > arguments.seconds
        if is_last or done == 1 or now - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
            checkpoint.save(path, trainer.optimiser, done)
            report = ", ".join(f"{name} {figure:.4f}" for name, figure in zip(FIGURES, figures, strict=True))
            print(f"round {done}, {now - started:.0f} s: {report}", flush=True)
            saved_at = now
        if is_last:
            break
    save_networks(trainer, arguments.out)


def save_networks(trainer: Trainer, path: Path) -> None:
    networks = {
        name: Network(*(part.detach().cpu().numpy() for part in network)) for name, network in trainer.networks.items()
    }
    with whole_file(path) as stream:
        write_networks(networks, stream)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m gongzhu.bots.training", description="Train the networks.")
    parser.add_argument("out", metavar="OUT", type=Path, help="the weights file to write")
    parser.add_argument("--rounds", type=int, default=3500, help="the length of the whole run")
    parser.add_argument("--deals", type=int, default=32768, help="deals in a round")
    parser.add_argument("--checkpoint", type=Path, help="where to save progress and resume (default: OUT.checkpoint)")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="pause after this long")
    return parser


if __name__ == "__main__":
    main()
