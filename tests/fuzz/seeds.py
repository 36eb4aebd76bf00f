"""Writes the first inputs of each fuzz target into FOLDER/TARGET. Run from the project's root."""

import base64
import io
import struct
import sys
import zlib
from pathlib import Path

from PIL import Image, ImageCms, PngImagePlugin


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def video_containers():
    yield b"RIFF\x0c\0\0\0AVI LIST\0\0\0\0RIFF\4\0\0\0AVIX"
    yield b"\0\0\0\x0cftypisom\0\0\0\1mdat" + struct.pack(">Q", 20) + bytes(4)
    yield b"OggS\0\2" + bytes(20) + b"\1\2abOggS\0\4" + bytes(21)
    for name in (b"duration", b"filesize"):
        script = b"\x12\0\0\x13" + bytes(7) + b"\0\x08" + name + b"\0" + struct.pack(">d", 2)
        yield b"FLV\1\1\0\0\0\x09" + bytes(4) + script + bytes(4) + b"\x09" + bytes(14)
    yield bytes.fromhex("3026b2758e66a1dcab8c47a9cf118ee400c00c205365") + bytes(88)
    yield (b"G\x40\0\x10" + b"\xff" * 184) * 3


def sprite():
    """An Aseprite file with a group, a palette, a tag, a tilemap and a linked cel."""
    def chunk(kind, data):
        return struct.pack("<IH", len(data) + 6, kind) + data

    def frame(*chunks):
        data = b"".join(chunks)
        return struct.pack("<IHHH2xI", len(data) + 16, 0xF1FA, len(chunks), 50, len(chunks)) + data

    def layer(kind, depth, blend):
        return chunk(0x2004, struct.pack("<3H4xHB9x", 1, kind, depth, blend, 200))

    def cel(index, kind, data):
        return chunk(0x2005, struct.pack("<H4xBH7x", index, 255, kind) + data)

    tiles = zlib.compress(bytes(range(32)))
    masks = struct.pack("<3H4I10x", 2, 1, 8, 0x1F, 0x80, 0x40, 0x20)
    frames = frame(
        chunk(0x2019, struct.pack("<3I8x", 2, 0, 1) + bytes(range(0, 24, 2))),
        chunk(0x2023, struct.pack("<3I2H18xI", 0, 6, 2, 2, 2, len(tiles)) + tiles),
        layer(1, 0, 1),
        layer(0, 1, 12),
        layer(2, 0, 7),
        chunk(0x2018, struct.pack("<H8x2HBH10xH", 1, 0, 1, 2, 3, 1) + b"a"),
        cel(1, 0, struct.pack("<2H", 2, 1) + bytes(range(99, 107))),
        cel(2, 3, masks + zlib.compress(b"\xe1\1")),
    ) + frame(cel(1, 1, bytes(2)))
    return struct.pack("<I5HI110x", len(frames) + 128, 0xA5E0, 2, 4, 2, 32, 3) + frames


def pictures():
    yield sprite()
    rgba = Image.frombytes("RGBA", (6, 5), bytes(i * 37 % 256 for i in range(120)))
    rgb = rgba.convert("RGB")
    exif = Image.Exif()
    exif[0x0112] = 6  # orientation
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    link = PngImagePlugin.PngInfo()
    link.add_text("Afterglow", "#v=1&fx=grayscale")
    for kind in ("PNG", "JPEG", "WEBP"):
        yield saved(rgb, kind, exif=exif, pnginfo=link)
        yield saved(rgb, kind, icc_profile=profile)
    for kind in ("PNG", "GIF", "WEBP"):
        yield saved(rgba, kind, save_all=True, append_images=[rgba.rotate(90)], duration=40)
    for mode in ("1", "L", "P", "RGB", "RGBA"):
        yield saved(rgba.convert(mode), "PNG")
        yield saved(rgba.convert(mode), "BMP")
    for mode in ("L", "P", "RGBA"):
        yield saved(rgba.convert(mode), "TGA", rle=mode != "L")
    yield saved(rgb.convert("CMYK"), "JPEG", progressive=True)
    for subsampling in (0, 1, 2):
        yield saved(rgb.resize((20, 18)), "JPEG", subsampling=subsampling, progressive=True)
    yield saved(rgb.convert("L"), "JPEG")[:-2] + b"SEFT"
    yield saved(rgb.convert("P"), "PNG", transparency=bytes(range(40)))
    yield saved(rgb, "PNG", transparency=(0, 37, 74))
    yield from video_containers()
    yield saved(rgba, "WEBP", lossless=True)
    yield b"8BPS" + struct.pack(">H6xHIIHH14x", 1, 3, 2, 2, 8, 3) + bytes(range(12))
    run_length = struct.pack("<IiiHHI20x", 40, 2, 1, 1, 8, 1) + bytes(1024) + b"\2\0\0\1"
    yield b"BM" + struct.pack("<I4xI", 1082, 1078) + run_length


def palettes():
    yield b"GIMP Palette\nName: Two\nChannels: RGBA\n#\n0 0 0 255 Black\n255\t163\t0 255\n"
    yield b"\xef\xbb\xbfJASC-PAL\r\n0100\r\n2\r\n0 0 0\r\n255 163 0\r\n"
    yield b";paint.net Palette File\nFF102030\n80ffa300 ; orange\n"
    yield b'["#102030", "#fa0", 0xffa300cc] // pasted'
    yield "102030\r\nffa300".encode("utf-16")
    yield b"000000-ffffff"
    yield b"#123 #fa0\n" * 129
    yield b"RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0" + bytes(range(8))
    swatches = [(b"RGB ", 3), (b"CMYK", 4), (b"LAB ", 3), (b"Gray", 1)]
    blocks = [b"\0\1\0\0" + model + struct.pack(">f", 0.5) * n + b"\0\0" for model, n in swatches]
    yield b"ASEF\0\1\0\0\0\0\0\4" + b"".join(struct.pack(">HI", 1, len(b)) + b for b in blocks)
    for size in (192, 768, 1536):
        yield bytes(i % 61 for i in range(size))
    yield bytes(range(256)) * 3 + b"\0\x10\xff\xff"
    yield saved(Image.frombytes("RGB", (3, 1), bytes(range(9))), "PNG")


def luts():
    cube = "".join(f"{i & 1} {i >> 1 & 1}.0 {i >> 2}e0\n" for i in range(8))
    yield f'TITLE "Plain"\nLUT_3D_SIZE 2\nDOMAIN_MIN 0 0 0\nDOMAIN_MAX 1 2 3\n{cube}'.encode()
    yield b"# A curve\r\nLUT_1D_SIZE 3\r\n0 0 0\r\n.2 1.5e-07 -1\r\n1 1 1"
    ranges = "LUT_1D_INPUT_RANGE -1 2\nLUT_3D_INPUT_RANGE 0 4\n"
    yield f"LUT_1D_SIZE 2\nLUT_3D_SIZE 2\n{ranges}0 0 0\n4 4 4\n{cube}".encode("utf-16")
    hald = bytes(85 * (i >> shift & 3) for i in range(64) for shift in (0, 2, 4))
    yield saved(Image.frombytes("RGB", (8, 8), hald), "BMP")
    yield saved(Image.frombytes("RGB", (4, 16), hald), "BMP")
    yield saved(Image.frombytes("RGB", (16, 4), hald), "TGA")


def links():
    for line in Path("shaders/looks.txt").read_text().splitlines():
        if "#v=" in line:
            yield line[line.index("#v=") :].split(" |")[0].encode()
    for folder, key in (("effects", "fx"), ("scenes", "scene")):
        for path in Path("shaders", folder).glob("*.glsl"):
            params = [line.split() for line in path.read_text().splitlines() if "// @param" in line]
            yield (f"{key}={path.stem}" + "".join(f",{p[2]}:{p[4]}" for p in params)).encode()
    yield b"https://example.org/#v=1&fx=palette%2Ccolors:000000-FFFFFF,off:1&scale=4&seed=7"
    yield b"#fx=grayscale,amount:0~1@0.25_smooth~-1&loop=2&time=0.5&size=64x48&background=102030"
    effect = zlib.compress(Path("web/starters/recolor.glsl").read_bytes())[2:-4]
    yield b"#fx=my-duotone,steps:3&def=" + base64.urlsafe_b64encode(effect)
    yield b"#fx=preset,file:asset-0123456789abcdef,GAIN:0~1"
    yield b"#fx=lut,table:data-TFVU&fx=lut,table:asset-0123456789abcdef&picture=data-iVBO"


def headers():
    for folder in ("effects", "scenes"):
        yield from (path.read_bytes() for path in Path("shaders", folder).glob("*.glsl"))
    yield from (path.read_bytes() for path in Path("web/starters").glob("*.glsl"))


def atlases():
    frame = '{"frame":{"x":0,"y":0,"w":8,"h":4},"rotated":true,"duration":50,'
    frame += '"spriteSourceSize":{"x":1,"y":1,"w":8,"h":4},"sourceSize":{"w":9,"h":9}}'
    meta = '"meta":{"image":"a.png","size":{"w":16,"h":16},"frameTags":'
    meta += '[{"name":"a","from":0,"to":1,"direction":"pingpong","repeat":"2"}]}'
    yield f'{{"frames":[{frame},{frame}],{meta}}}'.encode()
    yield f'{{"frames":{{"run_1":{frame},"run_2":{frame}}}}}'.encode()


def presets():
    shader = b'#version 450\n#pragma parameter GAIN "Gain" 1.0 0.0 2.0 0.1\n#pragma name First\n'
    shader += b'#pragma format R16_SFLOAT\n#include "3.glsl"\n#pragma stage vertex\n#pragma stage fragment\n'
    root = b'shaders = "2"\nshader0 = 1.slang\nshader1 = "./1.slang" # again\nfilter_linear0 = true\n'
    root += b"scale_type_x0 = absolute\nscale_x0 = 64\nscale_type1 = viewport\nscale1 = 0.5\nalias0 = A\n"
    root += b'wrap_mode1 = repeat\nframe_count_mod0 = 2\nfeedback_pass = 0\ntextures = "M"\nM = 3.glsl\n'
    yield b"\f".join([root, shader, b"", b"float x;"])
    yield b"\f".join([b'#reference "2.slangp"\r\nGAIN = 1.5f', shader, root, b'#pragma include_optional "4"'])
    yield b"Afterglow preset 1\n0.slangp\n0.slangp\n3\nabc"


TARGETS = {"preset": presets, "atlas": atlases, "picture": pictures, "palette": palettes, "lut": luts, "link": links, "header": headers}

for target, seeds in TARGETS.items():
    corpus = Path(sys.argv[1], target)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
