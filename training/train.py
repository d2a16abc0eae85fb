"""Trains the network on the shards that draw.rs writes, and exports its weights.

A shard holds square pictures at six bytes a pixel: red, green, blue, 16 bits of labels in the order of `MAPS`,
and 32 times the binary logarithm of the corridors' width in pixels.
"""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from network import Network, export, features

MAPS = ["edge", "floor", "inside", "hidden", "across", "down", "door", "mark", "start", "goal", "void", "words"]
EDGE, FLOOR, INSIDE, HIDDEN, ACROSS, DOWN, DOOR, MARK, START, GOAL, VOID, WORDS = range(len(MAPS))
SETTLING_SHARE = 0.8
PIXELS_A_BATCH = 12 * 144 * 144
LEGIBLE = (np.log2(4.0), np.log2(34.0))  # at other widths only the width itself and the inside are learnt
# How much each map counts. Those that are set on few pixels need more.
FINE_WEIGHTS = torch.tensor([3.0, 0.9])
COARSE_WEIGHTS = torch.tensor([0.9, 2.0, 5.0, 5.0, 12.0, 12.0, 4.0, 4.0])
# How much worse it is to miss one of these than to see one that is not there.
MISS_WEIGHTS = torch.tensor([1.0, 1.0, 1.5, 1.5, 3.0, 2.0, 2.0, 2.0])[:, None, None]


def batch(shards: list[Path], random: np.random.Generator) -> tuple[Tensor, Tensor, Tensor]:
    """Inputs, labels and widths of pictures of one size, turned and recoloured at random."""
    side = int(shards[random.integers(len(shards))].stem.split("-")[1])
    alike = [shard for shard in shards if shard.stem.endswith(f"-{side}")]
    pictures = []
    for _ in range(round(PIXELS_A_BATCH / side**2)):
        shard = alike[random.integers(len(alike))]
        size = side * side * 6
        offset = int(random.integers(shard.stat().st_size // size)) * size
        pictures.append(np.fromfile(shard, np.uint8, size, offset=offset).reshape(side, side, 6))
    colours, labels = [], []
    for picture in pictures:
        pixels = torch.from_numpy(picture).permute(2, 0, 1)
        bits = pixels[3].to(torch.int16) | pixels[4].to(torch.int16) << 8
        colour = pixels[:3] if random.random() < 0.5 else pixels[random.permutation(3)]
        if not bits[0, 0] >> WORDS & 1:
            flips = [axis for axis in (-1, -2) if random.random() < 0.5]
            colour, bits = colour.flip(flips), bits.flip(flips)
            if random.random() < 0.5:
                differs = (bits >> ACROSS ^ bits >> DOWN) & 1
                colour, bits = colour.mT, (bits ^ differs * (1 << ACROSS | 1 << DOWN)).mT
        colours.append(colour)
        labels.append(bits)
    maps = (torch.stack(labels)[:, None] >> torch.arange(WORDS, dtype=torch.int16)[:, None, None] & 1).float()
    gamma = torch.from_numpy(random.uniform(0.85, 1.0, (len(pictures), 3, 1, 1))).float()
    inputs = features(torch.stack(colours) / 255 * gamma.pow(int(random.integers(2))), maps[:, VOID:])
    widths = torch.tensor([picture[0, 0, 5] / 32 for picture in pictures], dtype=torch.float32)
    return inputs.contiguous(memory_format=torch.channels_last), maps[:, :VOID], widths[:, None, None, None]


def losses(fine: Tensor, coarse: Tensor, maps: Tensor, widths: Tensor) -> Tensor:
    """One for each map."""
    is_legible = ((widths > LEGIBLE[0]) & (widths < LEGIBLE[1])).float()
    truth = F.avg_pool2d(maps[:, INSIDE:], 2)
    # A sign that does not say which end it marks is half of each.
    truth[:, -2:] /= truth[:, -2:].sum(1, keepdim=True).clamp(min=1)
    of_fine = F.binary_cross_entropy_with_logits(fine, maps[:, :INSIDE], reduction="none").mean((2, 3))
    of_coarse = F.binary_cross_entropy_with_logits(
        coarse[:, :-1], truth, reduction="none", pos_weight=MISS_WEIGHTS
    ).mean((2, 3))
    counts = is_legible.flatten(1).repeat(1, len(COARSE_WEIGHTS))
    counts[:, 0] = 1
    # An end is marked by a disc as wide as a corridor. Each is to count about the same, whatever its area.
    counts[:, DOOR - INSIDE :] *= (1.6 * (np.log2(11) - widths.flatten(1))).exp2().clamp(max=1.6)
    of_width = (
        F.smooth_l1_loss(coarse[:, -1:], (widths - 3.5).expand_as(truth[:, :1]), reduction="none", beta=0.3)
        * truth[:, :1]
    ).mean()
    # Which end a sign names is a small part of the maps above, and would be learnt last.
    names_one = (truth[:, -2] - truth[:, -1]).abs() * counts[:, -1, None, None]
    of_role = F.binary_cross_entropy_with_logits(
        coarse[:, -3] - coarse[:, -2], (truth[:, -2] > truth[:, -1]).float(), names_one
    )
    return torch.cat(
        [
            (of_fine * is_legible.flatten(1)).mean(0) * FINE_WEIGHTS,
            (of_coarse * counts).mean(0) * COARSE_WEIGHTS,
            0.4 * of_width[None],
            50 * of_role[None],
        ]
    )


class Trainer:
    """Muon for the hidden convolutions, which learns about twice as fast as Adam here, and AdamW for the rest."""

    def __init__(self) -> None:
        self.network = Network().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.average = copy.deepcopy(self.network).eval()
        is_hidden = {
            p: p.dim() == 4 and not name.startswith(("coarse", "fine")) for name, p in self.network.named_parameters()
        }
        self.kernels = [p for p, hidden in is_hidden.items() if hidden]
        # Muon takes matrices. These share the kernels' memory.
        self.matrices = [as_matrix(kernel.data) for kernel in self.kernels]
        self.optimisers: list[torch.optim.Optimizer] = [
            torch.optim.Muon(self.matrices, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW([p for p, hidden in is_hidden.items() if not hidden], betas=(0.9, 0.98), weight_decay=0),
        ]

    def step(self, inputs: Tensor, maps: Tensor, widths: Tensor, rate: float) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            fine, coarse = self.network(inputs)
        each = losses(fine.float().contiguous(), coarse.float().contiguous(), maps, widths)
        self.network.zero_grad()
        each.sum().backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1)
        for matrix, kernel in zip(self.matrices, self.kernels, strict=True):
            matrix.grad = as_matrix(kernel.grad)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        for mean, now in zip(self.average.state_dict().values(), self.network.state_dict().values(), strict=True):
            if mean.is_floating_point():
                mean.lerp_(now, 0.005)
        return each.detach()


def as_matrix(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the shards; the checkpoint is kept here too, and resumed")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--steps", type=int, default=53_000)
    parser.add_argument("--rate", type=float, default=0.004)
    parser.add_argument("--shards", type=int, default=300, help="how many of the newest shards are used")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    trainer, checkpoint, first = Trainer(), arguments.folder / "checkpoint.pt", 0
    parts = [trainer.network, trainer.average, *trainer.optimisers]
    if checkpoint.exists():
        first, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    random = np.random.default_rng(first)
    for start in range(first, arguments.steps, 200):
        # Batches are small, so their statistics are noisy. They are fixed once they have settled.
        trainer.network.train(start < SETTLING_SHARE * arguments.steps)
        shards, total = sorted(arguments.folder.glob("*.shard"))[-arguments.shards :], torch.zeros(1)
        for step in range(start, start + 200):
            # A short rise, and a long fall to nothing.
            share = min((step + 1) / 150, max(0.0, 1 - step / arguments.steps))
            total = total + trainer.step(*batch(shards, random), arguments.rate * share) / 200
        print(start + 200, f"{total.sum():.3f}", total.numpy().round(3), f"{time.process_time():.0f} s", flush=True)
        torch.save((start + 200, [part.state_dict() for part in parts]), checkpoint)
        arguments.weights.write_bytes(export(trainer.average))


if __name__ == "__main__":
    main()
