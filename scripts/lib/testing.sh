# shellcheck shell=bash
# Programs from Debian's testing suite, unpacked into a root of their own. The system gets none of them.

TESTING_SUITE=forky
TESTING_ROOT=$CACHE/$TESTING_SUITE/root

# Puts `godot`, `retroarch`, `vkd3d-compiler` and RGBDS on PATH, each as a script that runs it in that root.
need_testing_engines() {
    local folder=$CACHE/$TESTING_SUITE file program
    want bubblewrap ca-certificates
    if [[ ! -e $folder/bin/rgbgfx ]]; then
        say "Unpacking Godot 4, RetroArch and RGBDS from Debian's $TESTING_SUITE"
        private_sources "$TESTING_SUITE" deb main "$TESTING_SUITE"
        mkdir -p "$TESTING_ROOT"
        or_die "cannot download them; $APT_FAULT" apt-get "${APT_OPTIONS[@]}" -o Dir::State::Status=/dev/null \
            install -y --download-only --no-install-recommends godot retroarch vkd3d-compiler rgbds base-files \
            libgl1 libegl1 libgles2 libglx-mesa0 libgl1-mesa-dri mesa-vulkan-drivers libvulkan1 \
            libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0 xkb-data dash coreutils
        for file in "$CACHE/apt-$TESTING_SUITE"/cache/archives/*.deb; do dpkg -x "$file" "$TESTING_ROOT"; done
        # Godot's editor reports an error without them.
        install -D /etc/ssl/certs/ca-certificates.crt "$TESTING_ROOT/etc/ssl/certs/ca-certificates.crt"
        mkdir -p "$folder/bin"
    fi
    for program in godot retroarch vkd3d-compiler rgb{asm,link,fix,gfx}; do
        printf '#!/bin/sh\nexec bwrap --die-with-parent --ro-bind %q / --dev /dev --proc /proc --bind /tmp /tmp %s "$@"\n' \
            "$TESTING_ROOT" "$program" >"$folder/bin/$program"
        chmod +x "$folder/bin/$program"
    done
    PATH=$folder/bin:$PATH
}

# Runs one of our programs with that root's libraries, so that it draws with the same Mesa.
with_testing_libraries() {
    local libraries
    libraries=$TESTING_ROOT/usr/lib/$(gcc -print-multiarch)
    MESA_SHADER_CACHE_DIR=$CACHE/testing-shaders "$(echo "$libraries"/ld-linux*)" --library-path "$libraries" "$@"
}
