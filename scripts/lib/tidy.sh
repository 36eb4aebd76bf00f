# shellcheck shell=bash
# clang-tidy, skipping each file that has passed before with the same headers and settings.

tidy_one() {
    local file=$1 inputs stamp exceptions=() build=build/native flags=(--sysroot=/ --gcc-toolchain=/usr)
    mapfile -t inputs < <(g++ -MM -MG -nostdinc -Isrc -Itests "$file" | grep -oE '(src|tests)/\S+')
    stamp=$CACHE/tidy/$(cat .clang-tidy scripts/libraries.txt "${inputs[@]}" | sha256sum | cut -c 1-32)
    [[ -e $stamp ]] && return
    if [[ $file =~ ^src/platform/(js|web|worker)/ ]]; then
        build=build/wasm
        # This one fires on every extern constant wherever there are no threads.
        exceptions=(--checks=-bugprone-dynamic-static-initializers)
        flags=(--target=wasm32-unknown-emscripten "--sysroot=$(<build/wasm/sysroot.txt)"
            -Xclang -iwithsysroot/include/compat)
    fi
    quietly "$CLANG_BIN/clang-tidy" --quiet "${exceptions[@]}" -p "$build" "${flags[@]/#/--extra-arg=}" \
        --extra-arg=-Wno-unknown-warning-option "$file" && touch "$stamp"
}

# tidy FILE... needs the builds' compile_commands.json. Headers are checked through their users.
tidy() {
    mkdir -p "$CACHE/tidy"
    export CACHE CLANG_BIN
    export -f tidy_one quietly
    # shellcheck disable=SC2016  # the inner shell expands $1
    printf '%s\n' "$@" | sed '/\.cpp$/!d' |
        xargs -r -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" -n 1 bash -c 'tidy_one "$1"' tidy
}
