#!/usr/bin/python3
"""Times the command line against Pillow, ffmpeg and ImageMagick, and prints Markdown tables.

Whole processes are timed. Contenders take turns on the same input, which this script makes, and
ratios are of medians. It needs Pillow, ffmpeg and gifsicle; ImageMagick and gifski join in if installed.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = shlex.quote(sys.executable)
FFMPEG = "ffmpeg -nostdin -v error -y"
PALETTE_GIF = "-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse'"

PILLOW_DIFFUSION = """
from PIL import Image
Image.open('in.jpg').quantize(palette=Image.open('palette.png')).save('out.png')
"""

# Pillow has no ordered dither, so this is how people script one: add the pattern, then map.
PILLOW_BAYER = """
from PIL import Image, ImageChops
photo = Image.open('in.jpg')
order = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5]
rows = b''.join((bytes(4 * i for i in order[4 * y:4 * y + 4]) * photo.width)[:photo.width]
                for y in range(4))
pattern = Image.frombytes('L', photo.size, rows * (photo.height // 4 + 1)).convert('RGB')
photo = ImageChops.add(photo, pattern, offset=-30)
photo.quantize(palette=Image.open('palette.png'), dither=Image.Dither.NONE).save('out.png')
"""

PILLOW_PALETTE = """
import sys
from PIL import Image
palette = Image.new('P', (16, 16))
palette.putdata(list(range(16)) * 16)
palette.putpalette(bytes.fromhex(sys.argv[1].replace('-', '')))
palette.save('palette.png')
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    output_bytes: int


def shell(line: str) -> str:
    return subprocess.run(line, shell=True, check=True, stdout=subprocess.PIPE, text=True).stdout


def python(script: str) -> str:
    return f"{PYTHON} -c {shlex.quote(script)}"


def run_once(line: str) -> Cost:
    """Runs a line of shell that writes to out.* or out/."""
    shell("rm -rf out out.* && mkdir out")
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp("sh", ["sh", "-c", line], os.environ), 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"this failed: {line}")
    written = [*Path().glob("out.*"), *Path("out").iterdir()]
    return Cost(
        seconds,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss * 1024 / 1e6,
        sum(path.stat().st_size for path in written),
    )


def print_table(title: str, header: list[str], rows: Iterable[list[str]]) -> None:
    print(f"### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def psnr(gif: str, reference: str) -> str:
    compare = "[0]format=gbrp[a];[1]format=gbrp[b];[a][b]psnr"
    log = shell(f"ffmpeg -nostdin -i {gif} -i {reference} -lavfi '{compare}' -f null - 2>&1")
    decibels = re.findall(r"average:(\S+)", log)[-1]
    return "lossless" if decibels == "inf" else f"{float(decibels):.1f} dB"


@dataclass(frozen=True)
class Bench:
    program: str
    rounds: int
    warm: bool

    def render(self, arguments: str) -> str:
        return f"{self.program} render {arguments}"

    def run(self, line: str) -> Cost:
        if self.warm:
            run_once(line)
        return run_once(line)

    def race(self, lines: dict[str, str]) -> dict[str, Cost]:
        """Every other round goes backwards, so that nobody always follows the slowest."""
        orders = [list(lines), list(reversed(lines))]
        runs = [{name: self.run(lines[name]) for name in orders[i % 2]} for i in range(self.rounds)]
        return {
            name: Cost(
                statistics.median(run[name].seconds for run in runs),
                statistics.median(run[name].cpu_seconds for run in runs),
                max(run[name].peak_mb for run in runs),
                runs[0][name].output_bytes,
            )
            for name in lines
        }

    def compare(self, title: str, lines: dict[str, str]) -> None:
        """The first line is Afterglow's."""
        costs = self.race(lines)
        ours = next(iter(costs.values()))
        print_table(
            title,
            ["Program", "Time", "Against Afterglow", "CPU time", "Peak memory", "Output"],
            (
                [
                    name,
                    f"{cost.seconds:.2f} s",
                    f"{cost.seconds / ours.seconds:.2f}×",
                    f"{cost.cpu_seconds:.2f} s",
                    f"{cost.peak_mb:.0f} MB",
                    f"{cost.output_bytes / 1e3:,.0f} kB",
                ]
                for name, cost in costs.items()
            ),
        )

    def make_photo(self, name: str, size: str, photo: Path | None = None) -> None:
        """The sample, or a real photograph, enlarged and given a sensor's noise."""
        shell(self.render(f"{shlex.quote(str(photo or 'sample:'))} -o small.png"))
        grain = f"scale={size}:flags=lanczos,format=yuvj420p,noise=c0s=8:c1s=3:c2s=3"
        shell(f"{FFMPEG} -i small.png -vf {grain} -q:v 3 {name}")

    def make_palette(self) -> None:
        palettes = json.loads(shell(f"{self.program} effects --json"))["palettes"]
        colors = next(palette["colors"] for palette in palettes if palette["id"] == "pico8")
        shell(f"{python(PILLOW_PALETTE)} {colors}")


def stills(bench: Bench, photo: Path | None) -> None:
    bench.make_photo("in.jpg", "4000x3000", photo)
    for title, dither, pillow, ffmpeg, magick in (
        (
            "Floyd–Steinberg",
            "floyd-steinberg",
            PILLOW_DIFFUSION,
            "floyd_steinberg",
            "-dither FloydSteinberg",
        ),
        ("Bayer", "bayer4", PILLOW_BAYER, "bayer", "-ordered-dither o4x4,4 +dither"),
    ):
        lines = {
            "Afterglow": bench.render(f"in.jpg --fx palette,dither:{dither} -o out.png"),
            "Pillow": python(pillow),
            "ffmpeg": f"{FFMPEG} -i in.jpg -i palette.png -lavfi paletteuse=dither={ffmpeg} out.png",
        }
        if shutil.which("convert"):
            lines["ImageMagick"] = f"convert in.jpg {magick} -remap palette.png out.png"
        bench.compare(f"A 12-megapixel JPEG to a PICO-8 PNG, {title}", lines)


def batch(bench: Bench, photo: Path | None) -> None:
    bench.make_photo("wide.jpg", "2120x1180", photo)
    shell(f"mkdir in && {FFMPEG} -loop 1 -i wide.jpg -vf crop=1920:1080:2*n:n -frames:v 100 "
          "-q:v 3 in/%03d.jpg")
    each = f"{FFMPEG} -i $f -i palette.png -lavfi paletteuse=dither=bayer out/${{f#in/}}.png"
    bench.compare(
        "100 1080p JPEGs to PICO-8 PNGs, Bayer",
        {
            "Afterglow": bench.render("in/*.jpg --fx palette,dither:bayer4 -o out/"),
            "A loop over ffmpeg": f"for f in in/*.jpg; do {each}; done",
        },
    )


def video(bench: Bench, photo: Path | None) -> None:
    bench.make_photo("wide.jpg", "2120x1180", photo)
    shell(f"{FFMPEG} -loop 1 -i wide.jpg -vf crop=1920:1080:n:n/2 -frames:v 120 -r 30 "
          "-pix_fmt yuv420p -preset veryfast in.mp4")
    graph = ("[0]scale=160:90:flags=neighbor[a];[a][1]paletteuse=dither=bayer,"
             "scale=960:540:flags=neighbor,format=yuv420p")
    look = "--fx pixelate,blocks:160 --fx palette,dither:bayer4 --scale 6"
    bench.compare(
        "120 frames of 1080p to an MP4 of 160 cells, Bayer, at scale 6",
        {
            "Afterglow": bench.render(f"in.mp4 {look} -o out.mp4"),
            "ffmpeg": f"{FFMPEG} -i in.mp4 -i palette.png -lavfi '{graph}' "
            "-c:v libx264 -preset fast -crf 16 out.mp4",
        },
    )


def against_gifski(bench: Bench, clips: dict[str, str]) -> None:
    """It reads only PNG files, and is not timed for making those."""
    rows = []
    for title, name in clips.items():
        shell(f"rm -rf frames && mkdir frames && {FFMPEG} -i {name} frames/%03d.png")
        line = "gifski -q -r 25 -W 640 -Q {} -o out.gif frames/*.png"
        costs = bench.race({"ours": bench.render(f"{name} -o out.gif"), "theirs": line.format(90)})
        shell(bench.render(f"{name} -o ours.gif"))
        for quality in range(90, 0, -3):
            if run_once(line.format(quality)).output_bytes <= 1.02 * costs["ours"].output_bytes:
                break
        rows.append([title, f"{costs['theirs'].seconds / costs['ours'].seconds:.1f}×",
                     f"{costs['ours'].output_bytes / costs['theirs'].output_bytes:.2f}×",
                     psnr("ours.gif", name), psnr("out.gif", name)])
    header = ["Clip", "Our speed", "Our size", "Our PSNR", "Its PSNR at our size or its default"]
    print_table("GIFs beside gifski", header, rows)


def gifs(bench: Bench, photo: Path | None) -> None:
    bench.make_photo("wide.jpg", "800x450", photo)
    shell(f"{FFMPEG} -loop 1 -i wide.jpg -vf format=rgb24,crop=640:360:2*n:n -frames:v 60 "
          "-c:v png pan.mov")
    ours = bench.render("pan.mov -o out.gif")
    theirs = f"{FFMPEG} -i pan.mov {PALETTE_GIF} out.gif"
    bench.compare("60 frames of 640×360 to a GIF", {"Afterglow": ours, "ffmpeg": theirs})

    if shutil.which("gifski"):
        shell(bench.render("scene:lagoon --loop 2.4 --fps 25 -o lagoon.apng"))
        shell(f"{FFMPEG} -i lagoon.apng -r 25 -c:v png -pix_fmt rgb24 lagoon.mov")
        against_gifski(bench, {"A pan over a photograph": "pan.mov", "The lagoon": "lagoon.mov"})

    loops = {"A pan over a photograph": "pan.mov"}
    for title, name, look in (
        ("The lagoon in flat colours", "lagoon.apng", "scene:lagoon --fx palette"),
        ("The garden, dithered", "garden.apng", "scene:garden --fx palette,dither:bayer4"),
        ("A palette fade", "fade.apng", "sample: --fx pixelate,blocks:320 --fx palette "
         "--fx palette-fade,colors:pico8,snap:1,brightness:0~1~0"),
    ):
        shell(bench.render(f"{look} --size 320x180 --scale 2 --loop 2.4 -o {name}"))
        loops[title] = name
    rows = []
    for title, name in loops.items():
        shell(bench.render(f"{name} -o ours.gif"))
        shell(f"{FFMPEG} -i {name} {PALETTE_GIF} plain.gif && gifsicle -O3 plain.gif -o best.gif")
        size, best = (Path(gif).stat().st_size for gif in ("ours.gif", "best.gif"))
        rows.append([title, f"{size / 1e3:,.0f} kB", f"{best / 1e3:,.0f} kB",
                     f"{size / best:.2f}×", psnr("ours.gif", name), psnr("plain.gif", name)])
    header = ["Loop", "Afterglow", "ffmpeg and gifsicle -O3", "Ratio", "Our PSNR", "Their PSNR"]
    print_table("The size and fidelity of GIFs", header, rows)


def growth(bench: Bench, photo: Path | None) -> None:
    sizes = {1.2: "1264x948", 12: "4000x3000", 48: "8000x6000"}
    lines = {}
    for megapixels, size in sizes.items():
        bench.make_photo(f"{size}.jpg", size, photo)
        for dither in ("floyd-steinberg", "bayer4"):
            line = bench.render(f"{size}.jpg --fx palette,dither:{dither} -o out.png")
            lines[f"{megapixels} megapixels, {dither}"] = line
    print_table(
        "Time and memory by the picture's size",
        ["Picture", "Time", "Peak memory"],
        ([name, f"{cost.seconds:.2f} s", f"{cost.peak_mb:.0f} MB"]
         for name, cost in bench.race(lines).items()),
    )


def streaming(bench: Bench, photo: Path | None) -> None:
    bench.make_photo("still.jpg", "640x360", photo)
    rows = []
    for kind in ("gif", "apng", "mp4"):
        short, long = (
            run_once(bench.render(f"still.jpg --fx wave --loop {frames / 25} -o out.{kind}"))
            for frames in (60, 600)
        )
        rows.append([kind.upper(), f"{short.peak_mb:.0f} MB", f"{long.peak_mb:.0f} MB",
                     f"{long.peak_mb / short.peak_mb:.2f}×"])
    print_table("Peak memory by an export's length", ["Format", "60 frames", "600", "Ratio"], rows)


PARTS: dict[str, Callable[[Bench, Path | None], None]] = {
    part.__name__: part for part in (stills, batch, video, gifs, growth, streaming)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--rounds", type=int, default=6, help="runs of each contender")
    parser.add_argument("--warm", action="store_true", help="precede each run with an untimed one")
    parser.add_argument("--photo", type=Path, help="a photograph to use instead of the sample")
    parser.add_argument("--program", type=Path, default=ROOT / "build/native/afterglow")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")

    bench = Bench(shlex.quote(str(arguments.program.resolve())), arguments.rounds, arguments.warm)
    photo = arguments.photo and arguments.photo.resolve()
    for name in arguments.parts or PARTS:
        with tempfile.TemporaryDirectory(prefix="afterglow-bench-") as folder:
            os.chdir(folder)
            bench.make_palette()
            PARTS[name](bench, photo)
            os.chdir(ROOT)


if __name__ == "__main__":
    main()
