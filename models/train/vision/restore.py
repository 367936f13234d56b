"""Loads exported weights back into a network, to train on from them."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

# Adam's steps have a fixed size, so filters are rescaled to about the size that training settles at.
FILTER_RMS = 0.1


def _unfold(conv: nn.Conv2d, norm: nn.BatchNorm2d, weight: Tensor, bias: Tensor, seen: Tensor) -> None:
    """Export folds a batch norm into its convolution. This makes a pair that computes the same again."""
    scale = FILTER_RMS / weight.square().mean(dim=(1, 2, 3)).sqrt().clamp(min=1e-8)
    conv.weight.copy_(weight * scale[:, None, None, None])
    variance, mean = torch.var_mean(conv.forward(seen), dim=(0, 2, 3))
    spread = (variance + norm.eps).sqrt()
    state = {"running_mean": mean, "running_var": variance, "weight": spread / scale, "bias": bias + mean / scale}
    norm.load_state_dict(state, strict=False)


@torch.no_grad()
def restore(network: nn.Module, path: Path, examples: Tensor) -> None:
    graph = onnx.load(path).graph
    tensors = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    # A network may have gained features and outputs since. Those features begin by saying nothing.
    gained = network.head.in_channels - tensors["head.weight"].shape[1]
    tensors["head.weight"] = nn.functional.pad(tensors["head.weight"], (0, 0, 0, 0, 0, gained))
    for name in ("head.weight", "head.bias"):
        tensors[name] = torch.cat([tensors[name], network.get_parameter(name)[len(tensors[name]) :].cpu()])
    network.eval().load_state_dict(tensors, strict=False)
    # Folded weights have lost their names, but the graph lists them in the order in which they are used.
    folded = (node.input[1:] for node in graph.node if node.op_type == "Conv" and node.input[1].startswith("onnx::"))

    def on_first_use(block: nn.Sequential, inputs: tuple[Tensor]) -> None:
        # It may have gained layers at its end too.
        if names := next(folded, None):
            weight, bias = (tensors[name].to(examples.device) for name in names)
            _unfold(block[0], block[1], weight, bias, inputs[0])
        elif len(block) == 2:
            block[1].weight.mul_(0.02)  # So that a new residual block begins by changing little.

    blocks = [each for each in network.modules() if isinstance(each, nn.Sequential) and isinstance(each[0], nn.Conv2d)]
    hooks = [block.register_forward_pre_hook(on_first_use) for block in blocks]
    network(examples)
    for hook in hooks:
        hook.remove()
