#!/usr/bin/python3
"""Shows whether two GPUs give the same pixels, for every effect, scene and look.

  agreement.py render PROGRAM FOLDER   renders them all on this machine's GPU
  agreement.py compare FOLDER FOLDER   prints a Markdown table of the differences (needs Pillow)
"""

# Pillow has types only where python3-typeshed happens to be installed.
# mypy: no-warn-unused-ignores

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

AGREEING_SHARE = 0.999


def render(program: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    catalogue = json.loads(subprocess.check_output([program, "effects", "--json"]))
    jobs = {
        f"effect {effect['id']}": ["sample:", "--fx", effect["example"]]
        for effect in catalogue["effects"]
    }
    jobs |= {f"scene {scene['id']}": [f"scene:{scene['id']}"] for scene in catalogue["scenes"]}
    for look in catalogue["looks"]:
        has_source = "scene=" in look["link"] or "picture=" in look["link"]
        jobs[f"look {look['id']}"] = [*([] if has_source else ["sample:"]), "--link", look["link"]]

    def draw(name: str) -> None:
        output = folder / f"{name}.png"
        subprocess.run([program, "render", *jobs[name], "--time", "0.5", "-o", output], check=True)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(draw, jobs))


def shares_within(first: Path, second: Path) -> list[float]:
    """The shares of pixels that are identical, and within one level."""
    from PIL import Image, ImageChops  # type: ignore[import]

    one, other = (Image.open(path).convert("RGBA") for path in (first, second))
    worst, *rest = ImageChops.difference(one, other).split()
    for channel in rest:
        worst = ImageChops.lighter(worst, channel)
    counts = worst.histogram()
    return [sum(counts[: levels + 1]) / sum(counts) for levels in (0, 1)]


def compare(first: Path, second: Path) -> None:
    results = {
        path.stem: shares_within(path, second / path.name) for path in sorted(first.glob("*.png"))
    }
    identical = sum(same == 1 for same, _ in results.values())
    agreeing = sum(near >= AGREEING_SHARE for _, near in results.values())
    print(f"Of {len(results)} pictures, {identical} are identical, and {agreeing} are", end=" ")
    print(f"within 1 level on {AGREEING_SHARE:.1%} of their pixels.\n")
    print("| | Identical pixels | Within 1 level |\n|---|--:|--:|")
    for name, shares in results.items():
        if shares[0] < 1:
            cells = ["all" if share == 1 else f"{share:.3%}" for share in shares]
            print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["render", program, folder]:
            render(program, Path(folder))
        case ["compare", first, second]:
            compare(Path(first), Path(second))
        case _:
            sys.exit(__doc__)
