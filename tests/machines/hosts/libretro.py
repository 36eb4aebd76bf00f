"""Runs a program in a libretro core: libretro.py CORE PROGRAM FRAMES. Writes frames/N.png."""
import ctypes as c
import glob
import sys

from PIL import Image

GET_CAN_DUPE, GET_SYSTEM_DIRECTORY, SET_PIXEL_FORMAT, GET_VARIABLE = 3, 9, 10, 15
RAW_MODES = ["BGR;15", "BGRX", "BGR;16"]
OPTIONS = {
    b"nestopia_overscan_v": b"disabled",
    b"nestopia_overscan_h": b"disabled",
    b"gambatte_gbc_color_correction": b"disabled",
}


class Game(c.Structure):
    _fields_ = [("path", c.c_char_p), ("data", c.c_char_p), ("size", c.c_size_t), ("meta", c.c_char_p)]


name, program, count = sys.argv[1:]
cores = glob.glob(f"/usr/lib/*/libretro/{name}_libretro.so") + glob.glob(f"/usr/lib*/libretro/{name}_libretro.so")
if not cores:
    print(f"the libretro core {name} is not installed", file=sys.stderr)
    sys.exit(127)
core = c.CDLL(cores[0])
mode = RAW_MODES[0]
frames = []


@c.CFUNCTYPE(c.c_bool, c.c_uint, c.c_void_p)
def environment(command, data):
    global mode
    texts = c.cast(data, c.POINTER(c.c_char_p))
    if command == SET_PIXEL_FORMAT:
        mode = RAW_MODES[c.cast(data, c.POINTER(c.c_int))[0]]
    elif command == GET_CAN_DUPE:
        c.cast(data, c.POINTER(c.c_bool))[0] = True
    elif command == GET_SYSTEM_DIRECTORY:
        texts[0] = b"."
    elif command == GET_VARIABLE and texts[0] in OPTIONS:
        texts[1] = OPTIONS[texts[0]]
    else:
        return False
    return True


@c.CFUNCTYPE(None, c.c_void_p, c.c_uint, c.c_uint, c.c_size_t)
def video(data, width, height, pitch):
    if data:
        pixels = c.string_at(data, pitch * height)
        frames.append(Image.frombytes("RGB", (width, height), pixels, "raw", mode, pitch))
    else:
        frames.extend(frames[-1:])


nothing = c.CFUNCTYPE(c.c_size_t)(lambda: 0)
sound = c.CFUNCTYPE(c.c_size_t, c.c_void_p, c.c_size_t)(lambda _, samples: samples)
core.retro_set_environment(environment)
core.retro_set_video_refresh(video)
core.retro_set_audio_sample_batch(sound)
for unused in "audio_sample", "input_poll", "input_state":
    getattr(core, f"retro_set_{unused}")(nothing)
core.retro_init()
with open(program, "rb") as file:
    rom = file.read()
core.retro_load_game.restype = c.c_bool
if not core.retro_load_game(c.byref(Game(program.encode(), rom, len(rom)))):
    sys.exit("the core refused the program")
core.retro_get_system_av_info(c.create_string_buffer(64))
while len(frames) < int(count):
    core.retro_run()

for number, frame in enumerate(frames):
    frame.save(f"frames/{number:04}.png", compress_level=1)
