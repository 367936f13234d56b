"""Trains the finder and both readers on one stream of rendered and real pictures."""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .export import calibrate, check_export, export, measure
from .losses import Batch, finder_loss, posed, reader_loss, shaken
from .networks import Finder, careful_reader, even_lighting, quick_reader, reader_input
from .restore import restore
from .samples import load_sources
from .stream import CHUNK, Chunk, Renderers

ROOT = Path(__file__).resolve().parents[3]
FIRST_CHUNKS = 32  # Rendered before the first step.
STEPS_A_REPORT = 500


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=30000)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="shorten the schedule to end by then")
    parser.add_argument("--rate", type=float, default=3e-3, help="the peak learning rate")
    parser.add_argument("--start-from", type=Path, metavar="FOLDER", help="exported models to train on from")
    parser.add_argument("--batch", type=int, default=64)
    parser.add_argument("--steps-a-chunk", type=int, default=3, help=f"steps between {CHUNK} new pictures")
    parser.add_argument("--pool", type=int, default=60000, help="latest pictures to draw from, at 0.45 MB each")
    parser.add_argument("--validation", type=int, default=3200, help="pictures to calibrate on and to measure on")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared")
    parser.add_argument("--work", type=Path, default=ROOT / ".train", help="caches and the checkpoint to resume from")
    parser.add_argument("--out", type=Path, default=ROOT / "models")
    return parser.parse_args()


class Pool:
    """The latest samples, on the device."""

    def __init__(self, chunks: Iterator[Chunk], capacity: int, device: str) -> None:
        self.chunks, self.capacity, self.added = chunks, capacity // CHUNK * CHUNK, 0
        shapes = {key: torch.from_numpy(values) for key, values in next(chunks).items()}
        self.samples = {k: v.new_empty((self.capacity, *v.shape[1:]), device=device) for k, v in shapes.items()}

    def add_chunk(self) -> None:
        start = self.added % self.capacity
        for key, values in next(self.chunks).items():
            self.samples[key][start : start + CHUNK] = torch.from_numpy(values)
        self.added += CHUNK


def make_step(networks: nn.ModuleDict, optimiser: torch.optim.Optimizer, pool: Pool, picks: Tensor) -> Callable:
    def step() -> Tensor:
        batch = {key: values[picks] for key, values in pool.samples.items()}
        boards = reader_input(shaken(posed(batch["board"]))).contiguous(memory_format=torch.channels_last)
        scenes = even_lighting(batch["scene"][:, None].float())
        with torch.autocast("cuda", torch.bfloat16, enabled=picks.is_cuda, cache_enabled=False):
            outputs = {name: network(scenes if name == "finder" else boards) for name, network in networks.items()}
        losses = [
            (finder_loss if name == "finder" else reader_loss)(out.float(), batch) for name, out in outputs.items()
        ]
        optimiser.zero_grad()
        torch.stack(losses).sum().backward()
        for network in networks.values():
            nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        return torch.stack(losses).detach()

    if not picks.is_cuda:
        return step
    # The networks are so small that launching their kernels one by one would take longer than running them.
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        for _ in range(3):
            step()
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        losses = step()

    def replay() -> Tensor:
        graph.replay()
        return losses

    return replay


def train(networks: nn.ModuleDict, renderers: Renderers, arguments: argparse.Namespace, device: str) -> int:
    rate = torch.tensor(0.0, device=device)
    optimiser = torch.optim.AdamW(
        networks.parameters(), rate, (0.9, 0.98), weight_decay=0.05, fused=True, capturable=device == "cuda"
    )
    checkpoint, done = arguments.work / "vision.checkpoint", 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint, map_location=device)
        networks.load_state_dict(weights)
        optimiser.load_state_dict(moments)
        optimiser.param_groups[0]["lr"] = rate
    pool = Pool(renderers.chunks(done // arguments.steps_a_chunk), arguments.pool, device)
    for _ in range(min(FIRST_CHUNKS, pool.capacity // CHUNK)):
        pool.add_chunk()
    if arguments.start_from and not done:
        boards, scenes = (pool.samples[key][: min(pool.added, 128)] for key in ("board", "scene"))
        for name, network in networks.items():
            examples = even_lighting(scenes[:, None].float()) if name == "finder" else reader_input(boards)
            restore(network, arguments.start_from / f"{name}.onnx", examples)
    picks = torch.arange(arguments.batch, device=device)
    step, total, start, progress = make_step(networks, optimiser, pool, picks), 0, time.monotonic(), 0.0
    while progress < 1:
        if done % arguments.steps_a_chunk == 0:
            pool.add_chunk()
        rate.fill_(arguments.rate * min((done + 1) / 300, 1, (1 - progress) / 0.7))
        picks.random_(min(pool.added, pool.capacity))
        total, done = total + step(), done + 1
        progress = max(done / arguments.steps, (time.monotonic() - start) / 60 / arguments.minutes)
        if done % STEPS_A_REPORT == 0:
            means = (f"{name} {loss / STEPS_A_REPORT:.4f}" for name, loss in zip(networks, total, strict=True))
            print(f"step {done}, {time.monotonic() - start:.0f} s:", *means, flush=True)
            torch.save((done, networks.state_dict(), optimiser.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            total = 0
    return done


def gather(chunks: Iterator[Chunk], pictures: int, device: str) -> Batch:
    taken = list(islice(chunks, max(1, pictures // CHUNK)))
    return {key: torch.from_numpy(np.concatenate([chunk[key] for chunk in taken])).to(device) for key in taken[0]}


def main() -> None:
    arguments = parse_arguments()
    arguments.work.mkdir(exist_ok=True)
    sources = [load_sources(arguments.shared, arguments.work, validation) for validation in (False, True)]
    renderers = Renderers(sources[0], sources[1], arguments.seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1 if device == "cuda" else torch.get_num_threads())
    torch.backends.cudnn.benchmark = True
    networks = nn.ModuleDict({"finder": Finder(), "quick-reader": quick_reader(), "careful-reader": careful_reader()})
    networks.to(device, memory_format=torch.channels_last)
    report: dict = {"steps": train(networks, renderers, arguments, device)}

    networks.eval()
    unseen = renderers.chunks(validation=True)
    to_calibrate, to_measure = (gather(unseen, arguments.validation // 2, device) for _ in range(2))
    renderers.pool.terminate()
    examples = {"finder": even_lighting(to_measure["scene"][:1, None].cpu().float()).contiguous()}
    for name in ("quick-reader", "careful-reader"):
        report[name] = calibrate(networks[name], to_calibrate) | measure(networks[name], to_measure)
        examples[name] = reader_input(to_measure["board"][:1].cpu()).contiguous()
    print(json.dumps(report, indent=2))
    for finish in (export, check_export):
        for name, network in networks.items():
            finish(network, examples[name], arguments.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
