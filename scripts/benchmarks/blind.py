#!/usr/bin/python3
"""Makes pairs of pictures for a blind comparison of today's looks with those of an earlier commit.

  blind.py COMMIT FOLDER PHOTO...

Each photo gets half of the looks. A picture in FOLDER has the photo, and beside it both results in a
random order. Which is today's is printed as JSON, to be kept from whoever judges them. A link keeps its
meaning, so today's program draws both.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from consoles import render
from PIL import Image, ImageOps  # type: ignore[import]

LOOKS = "pixel-art sixteen-bit eight-bit pico-8 storybook noir nes-screen gbc-screen snes-screen c64-screen".split()
SIDE = 600


def links_in(text: str) -> dict[str, str]:
    rows = [line.split(" | ") for line in text.splitlines()]
    # An id that ends in -2 was the better recipe of that name.
    return {row[0].removesuffix("-2"): row[3] for row in sorted(rows) if len(row) > 3}


def main(commit: str, folder: Path, photos: list[str], scratch: Path) -> None:
    listing = "shaders/looks.txt"
    today = links_in(Path(listing).read_text())
    earlier = links_in(subprocess.check_output(["git", "show", f"{commit}:{listing}"], text=True))
    trials = [(photo, look) for turn, photo in enumerate(photos) for look in LOOKS[turn % 2 :: 2]]
    random.shuffle(trials)
    folder.mkdir(parents=True, exist_ok=True)
    key = {}
    for number, (photo, look) in enumerate(trials, 1):
        sides = random.sample([today, earlier], 2)
        row = Image.new("RGB", (SIDE // 2 + 2 * (SIDE + 8), SIDE), "#444")
        row.paste(ImageOps.contain(Image.open(photo).convert("RGB"), (SIDE // 2, SIDE)))
        for place, links in enumerate(sides):
            render(photo, "--link", links[look], "-o", scratch / "side.png")
            side = ImageOps.contain(Image.open(scratch / "side.png").convert("RGB"), (SIDE, SIDE), Image.BOX)
            row.paste(side, (SIDE // 2 + 8 + place * (SIDE + 8), 0))
        row.save(folder / f"{number:03}.png")
        key[number] = {"today": "left" if sides[0] is today else "right", "look": look}
    print(json.dumps(key))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:], Path(temporary))
