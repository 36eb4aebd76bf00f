#!/usr/bin/python3
"""Makes pairs of pictures for a blind comparison of our pixel art with other programs'.

  blind.py PROGRAM FOLDER PHOTO...

Each pair has one photo at one size in one palette, by us and by a peer, in a random order. The pairs
go into FOLDER, and which side is ours is printed as JSON, to be kept from whoever judges them.
"""

# Pillow has types only where python3-typeshed happens to be installed.
# mypy: no-warn-unused-ignores

import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image  # type: ignore[import]

MAGICK = shutil.which("magick") or "convert-im6.q16"
# A look, its palette, and whether that is a ramp, for which a peer is given the picture in its tones.
LOOKS = [("pixel-art", "endesga32", False), ("pico-8", "pico8", False), ("four-greens", "gameboy", True)]
PEERS = {"plain": ["+dither"], "diffused": ["-dither", "FloydSteinberg"], "smoothed": ["-kuwahara", "1", "+dither"]}
ZOOM = 4


def run(*words: object) -> None:
    subprocess.run([str(word) for word in words], check=True)


def main(program: str, folder: Path, photos: list[str], scratch: Path) -> None:
    catalogue = json.loads(subprocess.check_output([program, "effects", "--json"]))
    links = {look["id"]: look["link"] for look in catalogue["looks"]}
    palettes = {palette["id"]: palette["colors"].split("-") for palette in catalogue["palettes"]}
    trials = list(itertools.product(photos, LOOKS, PEERS))
    random.shuffle(trials)
    folder.mkdir(parents=True, exist_ok=True)
    key = {}
    for number, (photo, (look, palette, is_ramp), peer) in enumerate(trials, 1):
        ours, theirs, strip = (scratch / name for name in ("ours.png", "theirs.png", "strip.png"))
        run(program, "render", photo, "--link", links[look].split("&fx=lcd")[0], "--scale", 1, "-o", ours)
        width, height = Image.open(ours).size
        colors = palettes[palette][::-1]  # the ramp is listed from light to dark
        Image.frombytes("RGB", (len(colors), 1), bytes.fromhex("".join(colors))).save(strip)
        toned = ["-colorspace", "gray", "-colorspace", "sRGB", strip, "-clut"] if is_ramp else []
        run(MAGICK, photo, "-resize", f"{width}x{height}!", "-normalize", *toned, *PEERS[peer], "-remap", strip, theirs)

        sides = random.sample([ours, theirs], 2)
        pair = Image.new("RGB", (2 * width + 2, height))
        for place, side in enumerate(sides):
            pair.paste(Image.open(side), (place * (width + 2), 0))
        pair.resize((pair.width * ZOOM, height * ZOOM), Image.NEAREST).save(folder / f"{number:02}.png")
        key[number] = {"ours": "left" if sides[0] == ours else "right", "look": look, "peer": peer}
    print(json.dumps(key))


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1], Path(sys.argv[2]), sys.argv[3:], Path(temporary))
