"""How often the search meets its briefs: `python -m tests.benchmarks.design [seeds]`"""

import sys
import time
from statistics import median

import snl_core as snl

STAY = snl.Rules(finish="stay")
IBM = {"squares": 100, "jumps": (0, 10), "rules": STAY, "mean_turns": (66.9787045, 66.9787055)}
BRIEFS = {
    "steady 25 turns": snl.Brief(
        squares=100,
        snakes=8,
        ladders=8,
        mean_turns=(24.9, 25.1),
        std_turns=(0, 10),
        ladders_per_game=(2.5, 3.5),
        snakes_per_game=(1.5, 2.5),
    ),
    "IBM, February 2020": snl.Brief(**IBM, playable=False),
    # With no jumps, a fair die takes 29 turns on 100 squares. Only a loaded one can take 21.
    "needs another die": snl.Brief(
        squares=100, jumps=0, faces=(2, 7), loaded=True, mean_turns=(20.9, 21.1)
    ),
    # With no snakes, no board of 100 squares takes more than those 29.
    "needs another size": snl.Brief(
        squares=(30, 300), snakes=0, ladders=3, mean_turns=(49.9, 50.1)
    ),
}


def main(seeds=20):
    passed = True
    for name, brief in BRIEFS.items():
        met, tries, seconds = 0, [], []
        for seed in range(1, seeds + 1):
            began = time.perf_counter()
            design = snl.design_game(brief, seed=seed, progress=False)
            seconds.append(time.perf_counter() - began)
            tries.append(sum(miss > 0 for miss in design.history) + 1)
            met += design.met
        print(
            f"{name:20} met {met}/{seeds}   tries to meet it: median {median(tries):.0f}, "
            f"most {max(tries)}   median {median(seconds):.1f} s",
            flush=True,
        )
        passed &= met >= 0.95 * seeds
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main(*map(int, sys.argv[1:])))
