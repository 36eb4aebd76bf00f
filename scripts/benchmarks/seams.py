#!/usr/bin/python3
"""Prints how much the cells show in the consoles' looks, for the photos that are its arguments.

The figure is the mean step in Oklab across the borders of cells, over the mean step inside them.
"""

import functools
import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from consoles import AFTERGLOW, oklab, render
from PIL import Image  # type: ignore[import]

CELLS = {"gbc-screen": 8, "nes-screen": 16, "mega-drive-screen": 8}


def seams(picture: Path, cell: int) -> float:
    image = Image.open(picture).convert("RGB")
    points = list(map(functools.cache(oklab), image.getdata()))
    steps: dict[bool, list[float]] = {True: [], False: []}
    for place, point in enumerate(points):
        y, x = divmod(place, image.width)
        for along, back in (x, 1), (y, image.width):
            if along > 0:
                steps[along % cell == 0].append(math.dist(point, points[place - back]))
    return statistics.fmean(steps[True]) / statistics.fmean(steps[False])


def screen_of(link: str) -> str:
    """The look up to its console, at one pixel a cell."""
    return re.sub(r"(fx=console[^&]*).*", r"\1&scale=1", link).replace(",pixels:tv", "")


def main() -> None:
    listing = json.loads(subprocess.check_output([AFTERGLOW, "effects", "--json"]))
    links = {look["id"]: look["link"] for look in listing["looks"]}
    print("| Look | Cell | Least | Median | Most |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "out.png"
        for look, cell in CELLS.items():
            found = []
            for photo in sys.argv[1:]:
                render(photo, "--link", screen_of(links[look]), "-o", out)
                found.append(seams(out, cell))
            print(f"| `{look}` | {cell} | {min(found):.2f} | {statistics.median(found):.2f} | {max(found):.2f} |")


if __name__ == "__main__":
    main()
