"""A progress bar that appears only once the work has proved to be slow."""

import time
from collections.abc import Iterator

PATIENCE = 1.5  # seconds


def with_progress(steps: range, unit: str, *, shown: bool = True) -> Iterator[int]:
    """Yield each of `steps`, which counts the work that is done so far."""
    began, bar = time.monotonic(), None
    try:
        for done in steps:
            if shown and bar is None and time.monotonic() - began > PATIENCE:
                from tqdm.auto import tqdm

                bar = tqdm(total=steps.stop, initial=done, unit=f" {unit}", leave=False)
            if bar is not None:
                bar.update(done - bar.n)
            yield done
    finally:
        if bar is not None:
            bar.close()
