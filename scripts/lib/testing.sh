# shellcheck shell=bash
# Programs from Debian's testing suite, unpacked into a root of their own. The system gets none of them.

TESTING_SUITE=forky
TESTING_ROOT=$CACHE/$TESTING_SUITE/root

testing_apt() {
    local folder=$CACHE/$TESTING_SUITE
    apt-get -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$folder/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$folder/cache" "$@"
}

# Puts `godot`, `retroarch` and `vkd3d-compiler` on PATH, each as a script that runs it in that root.
need_testing_engines() {
    local folder=$CACHE/$TESTING_SUITE mirror file program
    need_packages bubblewrap ca-certificates debian-archive-keyring
    if [[ ! -d $folder/bin ]]; then
        mirror=$(debian_mirror) || die "this needs a Debian mirror in apt's sources"
        say "Unpacking Godot 4 and RetroArch from Debian's $TESTING_SUITE"
        mkdir -p "$folder"/{lists/partial,cache/archives/partial} "$TESTING_ROOT"
        echo "deb [signed-by=$DEBIAN_KEYS] $mirror $TESTING_SUITE main" >"$folder/sources.list"
        quietly testing_apt update
        quietly testing_apt install -y --download-only --no-install-recommends godot retroarch vkd3d-compiler base-files \
            libgl1 libegl1 libgles2 libglx-mesa0 libgl1-mesa-dri mesa-vulkan-drivers libvulkan1 \
            libxcursor1 libxinerama1 libxi6 libxrandr2 libxkbcommon0 xkb-data dash coreutils
        for file in "$folder"/cache/archives/*.deb; do dpkg -x "$file" "$TESTING_ROOT"; done
        # Godot's editor reports an error without them.
        install -D /etc/ssl/certs/ca-certificates.crt "$TESTING_ROOT/etc/ssl/certs/ca-certificates.crt"
        mkdir "$folder/bin"
    fi
    for program in godot retroarch vkd3d-compiler; do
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
    "$(echo "$libraries"/ld-linux*)" --library-path "$libraries" "$@"
}
