#!/usr/bin/env bash
# emulate.sh EMULATOR PROGRAM FRAMES writes the machine's screen, without its border, as
# frames/N.png. Fuse and VICE give only their last frame.
set -euo pipefail

emulator=$1 program=$2 count=$3
export HOME=$PWD SDL_VIDEODRIVER=dummy PATH=$PATH:/usr/games
rm -rf frames film.*
mkdir frames

# An emulator that shows an error waits for a key.
limited() { timeout -s KILL 120 "$@"; }
cut_frames() { ffmpeg -v error -i "$1" -vf "$2" -frames:v "$count" frames/%04d.png; }

# It cannot stop by itself, so it runs until its film is long enough.
run_mednafen() {
    local width=$1 height=$2 screen=$3
    timeout -k 5 120 mednafen -sound 0 -nothrottle 1 -video.driver softfb -qtrecord film.mov \
        -qtrecord.vcodec raw -qtrecord.w_double_threshold 0 -qtrecord.h_double_threshold 0 "$program" &
    while kill -0 $! && (($(stat -c %s film.mov 2>/dev/null || echo 0) < 3 * width * height * (count + 2))); do
        sleep 0.02
    done
    kill $!
    wait
    cut_frames film.mov "$screen"
}

# The debugger types through the ROM's variables, so that nothing depends on this machine's speed.
run_fuse() {
    local line=$'load ""\r' script=() i
    for ((i = 0; i < ${#line}; i++)); do
        # LAST_K, and the bit of FLAGS that says it is new.
        script+=("tbreak 0x38 if spectrum:frames >= $((150 + 10 * i))" "commands $((i + 1))"
            "set 0x5c08 $(printf %d "'${line:i:1}")" 'set 0x5c3b [0x5c3b] | 0x20' continue end)
    done
    script+=("tbreak 0x38 if spectrum:frames >= 500" "commands $((i + 1))" 'exit 0' end)
    limited fuse-sdl --machine 48 --rom-48 /usr/share/spectrum-roms/opense.rom --no-sound --speed 100000 \
        --no-auto-load --tape "$program" --movie-start film.fmf \
        --debugger-command "$(printf '%s\n' "${script[@]}")"
    fmfconv --avi-uncompr -C 0-480 film.fmf film.avi
    count=1 cut_frames film.avi crop=256:192:32:24
}

run_vice() {
    local roms=/usr/share/open-roms/C64
    # It reports the limit on cycles as a failure.
    limited x64sc -console -warp +sound -kernal $roms/kernal -basic $roms/basic -chargen $roms/chargen \
        -autostartprgmode 1 -limitcycles 8000000 -VICIIfilter 0 -exitscreenshot film.png "$program" || true
    cut_frames film.png crop=320:200:32:35
}

case $emulator in
mednafen) hash mednafen ;;
fuse) hash fuse-sdl fmfconv ;;
vice) hash x64sc ;;
esac || exit 127

case $emulator/$program in
mednafen/*.gen) run_mednafen 1280 448 scale=320:224:flags=neighbor ;;
mednafen/*.sms) run_mednafen 256 240 crop=256:192:0:24 ;;
fuse/*) run_fuse ;;
vice/*) run_vice ;;
*) /usr/bin/python3 "$(dirname "$0")/libretro.py" "$@" ;;
esac
