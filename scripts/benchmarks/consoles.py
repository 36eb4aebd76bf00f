#!/usr/bin/python3
"""Prints how near the console effect comes to some photos, and how long it takes, as Markdown.

The photos are its arguments, or else those in $AFTERGLOW_CORPUS/photos, or else the built-in sample.
"""

import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageOps  # type: ignore[import]

AFTERGLOW = Path(__file__).resolve().parents[2] / "build/native/afterglow"
SCREENS = {"gbc": (160, 144), "snes": (256, 224)}
MACHINES = "nes gameboy gbc snes megadrive master-system c64-hires c64-multicolor zx".split()

# The better of tiledpalettequant and Qualetize, from one run of each, for the machines in SCREENS.
PEERS = {
    "astronaut": (5.49, 2.62),
    "chelsea": (2.84, 1.52),
    "coffee": (3.67, 1.88),
    "kodim20-plane-sky": (2.91, 1.35),
    "kodim23-parrots": (4.15, 2.23),
}

LIGHT = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]
TO_CONES = [
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
]
TO_OKLAB = [
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
]


def oklab(color: tuple[int, int, int]) -> list[float]:
    cones = [sum(k * LIGHT[v] for k, v in zip(row, color)) ** (1 / 3) for row in TO_CONES]
    return [sum(k * cone for k, cone in zip(row, cones)) for row in TO_OKLAB]


def render(*words: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run([AFTERGLOW, "render", *words], check=True)
    return time.perf_counter() - start


def error(photo: Path, machine: str, folder: Path) -> float:
    goal = ImageOps.fit(Image.open(photo).convert("RGB"), SCREENS[machine], Image.BOX)
    goal.save(folder / "in.png")
    render(folder / "in.png", "--fx", f"console,machine:{machine},dither:none", "-o", folder / "out.png")
    pairs = zip(goal.getdata(), Image.open(folder / "out.png").convert("RGB").getdata())
    return 100 * math.sqrt(statistics.fmean(math.dist(oklab(a), oklab(b)) ** 2 for a, b in pairs))


def main(folder: Path) -> None:
    corpus = os.environ.get("AFTERGLOW_CORPUS")
    photos = [Path(name) for name in sys.argv[1:]] or sorted(Path(corpus or folder).glob("photos/*.png"))
    if not photos:
        photos = [folder / "sample.png"]
        render("sample:", "-o", photos[0])

    print("| Photo | `gbc` | Peers | `snes` | Peers |\n|---|--:|--:|--:|--:|")
    for photo in photos:
        peers = PEERS.get(photo.stem, ("", ""))
        cells = (f"{error(photo, machine, folder):.2f} | {peer}" for machine, peer in zip(SCREENS, peers))
        print(f"| {photo.stem} | {' | '.join(cells)} |")

    print("\n| Machine | Median | Slowest |\n|---|--:|--:|")
    for machine in MACHINES:
        flags = ["--fx", f"console,machine:{machine}", "-o", str(folder / "out.png")]
        times = [statistics.median(render(photo, *flags) for _ in range(3)) for photo in photos]
        print(f"| `{machine}` | {statistics.median(times):.2f} s | {max(times):.2f} s |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
