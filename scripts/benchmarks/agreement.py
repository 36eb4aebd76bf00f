#!/usr/bin/python3
"""Shows whether two GPUs give the same pixels, for every effect and scene.

  agreement.py render PROGRAM FOLDER   renders them all on this machine's GPU
  agreement.py compare FOLDER FOLDER   prints a Markdown table of the differences (needs Pillow)
"""

# Pillow has types only where python3-typeshed happens to be installed.
# mypy: no-warn-unused-ignores

import json
import subprocess
import sys
from pathlib import Path


def render(program: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    catalogue = json.loads(subprocess.check_output([program, "effects", "--json"]))
    jobs = {effect["id"]: ["sample:", "--fx", effect["example"]] for effect in catalogue["effects"]}
    jobs |= {scene["id"]: [f"scene:{scene['id']}"] for scene in catalogue["scenes"]}
    for name, words in jobs.items():
        output = folder / f"{name}.png"
        subprocess.run([program, "render", *words, "--time", "0.5", "-o", output], check=True)


def compare(first: Path, second: Path) -> None:
    from PIL import Image, ImageChops  # type: ignore[import]

    print("| | Identical pixels | Within 1 level |\n|---|---|---|")
    for path in sorted(first.glob("*.png")):
        one, other = (Image.open(folder / path.name).convert("RGBA") for folder in (first, second))
        worst, *rest = ImageChops.difference(one, other).split()
        for channel in rest:
            worst = ImageChops.lighter(worst, channel)
        counts = worst.histogram()
        shares = [sum(counts[: levels + 1]) / sum(counts) for levels in (0, 1)]
        cells = ["all" if share == 1 else f"{share:.3%}" for share in shares]
        print(f"| `{path.stem}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["render", program, folder]:
            render(program, Path(folder))
        case ["compare", first, second]:
            compare(Path(first), Path(second))
        case _:
            sys.exit(__doc__)
