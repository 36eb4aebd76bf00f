#!/usr/bin/python3
"""Draws every look of the gallery on some pictures, as one sheet with a row for each look.

  contact_sheet.py PROGRAM OUT TILE-WIDTH PICTURE...

The looks for sprites are left out. A picture named *sprite* or *game* keeps its pixels, as pixel art
does on the page.
"""

# Pillow has types only where python3-typeshed happens to be installed.
# mypy: no-warn-unused-ignores

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps  # type: ignore[import]

BACKDROP = "#14141a"
CAPTION = 14
GAP = 2
BLOCKS = 2  # of rows, side by side


def render(program: str, look: str, pictures: list[Path], folder: str) -> None:
    for keeps in (False, True):
        some = [str(path) for path in pictures if keeps == any(word in path.stem for word in ("sprite", "game"))]
        flags = ["--look", look, "--time", "1", *(["--keep-pixels", "--scale", "4"] if keeps else [])]
        if some:
            subprocess.run([program, "render", *some, *flags, "-o", folder], check=True)


def main(program: str, out: str, width: int, pictures: list[Path]) -> None:
    catalogue = json.loads(subprocess.check_output([program, "effects", "--json"]))
    looks = [look for look in catalogue["looks"] if "keep-pixels" not in look["link"]]
    height = width * 3 // 4
    rows = -(-len(looks) // BLOCKS)
    block_width = len(pictures) * (width + GAP) + CAPTION
    sheet = Image.new("RGB", (BLOCKS * block_width - CAPTION - GAP, rows * (height + CAPTION)), BACKDROP)
    for index, look in enumerate(looks):
        left, top = index // rows * block_width, index % rows * (height + CAPTION)
        ImageDraw.Draw(sheet).text((left + GAP, top + GAP), look["id"], fill="#ecebf0")
        with tempfile.TemporaryDirectory() as folder:
            render(program, look["id"], pictures, folder)
            for column, picture in enumerate(pictures):
                result = Image.open(Path(folder, f"{picture.stem}.png")).convert("RGBA")
                tile = ImageOps.fit(result, (width, height), Image.BOX, centering=(0.5, 0.35))
                sheet.paste(tile, (left + column * (width + GAP), top + CAPTION), tile)
    sheet.save(out, quality=75)


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), [Path(name) for name in sys.argv[4:]])
