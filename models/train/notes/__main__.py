"""Trains the network that reads pencil notes, on rendered pictures."""

from torch import Tensor
from vision.losses import Batch

from .network import NotesNetwork, losses
from .samples import samples
from .training import train_on_cells


def measure(maps: Tensor, batch: Batch) -> dict[str, Tensor]:
    right = ((maps.amax(dim=(2, 3)) > 0) == batch["spots"][..., 0].isfinite()).all(1)
    return {"cells right on paper": right[batch["on_paper"]], "on screens": right[~batch["on_paper"]]}


if __name__ == "__main__":
    train_on_cells("notes", __doc__, NotesNetwork, samples, losses, measure)
