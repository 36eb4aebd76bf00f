# shellcheck shell=bash
# Checks that includes run only downwards, in the order in which CMakeLists.txt lists the modules,
# and that the platform's own headers stay in src/platform.

check_layers() {
    local module allowed='' faults=''
    while read -r module; do
        allowed+=${allowed:+|}$module
        faults+=$(grep -rnE --include='*.[ch]pp' '^#include "' "src/$module" |
            grep -vE "#include \"($allowed)/" || true)
    done < <(sed -nE 's/^afterglow_module\(([a-z]+) .*/\1/p' CMakeLists.txt)
    faults+=$(grep -rnE '__EMSCRIPTEN__|#include <(emscripten|EGL|GLFW)' src --exclude-dir=platform || true)
    [[ -z $faults ]] || die "these includes break the layers:"$'\n'"$faults"
}
