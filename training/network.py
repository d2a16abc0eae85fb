"""The network: a small U-Net from a picture to maps of what it shows.

src/maze/read/picture/network/ runs the same steps on the weights that `export` writes.
"""

import struct

import torch
from torch import Tensor, nn
from torch.nn import functional as F

FINE_MAPS = 2  # edge, floor: a value for each pixel
COARSE_MAPS = 9  # inside, hidden, under across, under down, door, mark, start, goal, width: one for 2x2 pixels
BLOCK = 8  # local means are taken over blocks of this side, and their neighbours
LEAST_CONTRAST = 0.012  # keeps flat paper from being amplified into noise


def local_mean(planes: Tensor) -> Tensor:
    blocks = F.avg_pool2d(F.pad(F.avg_pool2d(planes, BLOCK), (1, 1, 1, 1), "replicate"), 3, 1)
    return F.interpolate(blocks, scale_factor=BLOCK, mode="bilinear")


def features(colours: Tensor, void: Tensor) -> Tensor:
    """The colours, the same at even local contrast, so that faint walls count in full, and the void."""
    colours = (colours - 0.5) * (1 - void)
    detail = (colours - local_mean(colours) / local_mean(1 - void).clamp(min=0.01)) * (1 - void)
    contrast = local_mean(detail.abs().mean(1, keepdim=True)) + LEAST_CONTRAST
    return torch.cat([colours * 3, detail / contrast * 0.5, void], 1)


class Layer(nn.Module):
    """A convolution, a normalisation that `export` folds into it, and a rectifier."""

    def __init__(self, inputs: int, outputs: int, stride: int = 1, side: int = 3) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, side, stride, (side - 1) // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(self.norm(self.convolution(x)), inplace=True)


class Network(nn.Module):
    """The layers are declared in the order in which they run."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = Layer(7, 32, 2, 4)
        self.down4 = nn.Sequential(Layer(32, 48, 2), Layer(48, 48))
        self.down8 = nn.Sequential(Layer(48, 64, 2), Layer(64, 64))
        self.down16 = Layer(64, 96, 2)
        self.deep = nn.ModuleList([Layer(96, 96) for _ in range(3)])
        self.narrow8, self.up8 = nn.Conv2d(96, 64, 1), Layer(64, 64)
        self.narrow4, self.up4 = nn.Conv2d(64, 48, 1), Layer(48, 48)
        self.coarse = nn.Conv2d(48, 4 * COARSE_MAPS, 1)
        self.narrow2, self.up2 = nn.Conv2d(48, 32, 1), Layer(32, 16)
        self.fine = nn.Conv2d(16, 4 * FINE_MAPS, 1)
        assert self.coarse.bias is not None
        self.coarse.bias.data[4:32] = -4.5

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        half = self.stem(x)
        quarter = self.down4(half)
        eighth = self.down8(quarter)
        x = self.down16(eighth)
        for layer in self.deep:
            x = x + layer(x)
        x = self.up8(F.interpolate(self.narrow8(x), scale_factor=2) + eighth)
        x = self.up4(F.interpolate(self.narrow4(x), scale_factor=2) + quarter)
        coarse = self.coarse(x)
        x = self.up2(F.interpolate(self.narrow2(x), scale_factor=2) + half)
        return F.pixel_shuffle(self.fine(x), 2), F.pixel_shuffle(coarse, 2)


def export(network: Network) -> bytes:
    """For each convolution: its inputs, outputs, side and stride as bytes; a step and a bias for each output as
    32-bit floats; and the weights in steps, as 16-bit integers by row, column, input and output."""
    norms = {layer.convolution: layer.norm for layer in network.modules() if isinstance(layer, Layer)}
    data = b""
    for convolution in network.modules():
        if not isinstance(convolution, nn.Conv2d):
            continue
        fused = nn.utils.fuse_conv_bn_eval(convolution, norms[convolution]) if convolution in norms else convolution
        assert fused.bias is not None
        weights = fused.weight.detach().permute(2, 3, 1, 0)
        steps = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 511
        data += struct.pack("4B", fused.in_channels, fused.out_channels, fused.kernel_size[0], fused.stride[0])
        data += torch.cat([steps, fused.bias.detach()]).numpy().astype("<f4").tobytes()
        data += (weights / steps).round().numpy().astype("<i2").tobytes()
    return data
