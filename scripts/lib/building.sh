# shellcheck shell=bash
# The steps that scripts/build and scripts/serve share.

# shellcheck disable=SC2034  # for the scripts that source this
NATIVE_NEEDS=(c++ cmake ninja pkg-config egl.pc glesv2.pc glfw3.pc Inter gmock.pc)

need_fetching_tools() {
    if grep -qsx 'ID=debian' /etc/os-release; then
        want dpkg-dev
        need_apt_lists
    else
        need git
    fi
}

# CMake would fetch them too, but a failure here takes one line.
fetch_libraries() {
    # shellcheck disable=SC2046  # a list of words
    scripts/fetch-library $(awk '/^[a-z]/ { print $1 }' scripts/libraries.txt) >/dev/null
}

# announce PRESET WHAT SECONDS, for a first build that takes so long on one core.
announce() {
    if [[ -e build/$1/.ninja_log ]]; then
        say "Building $2"
    else
        say "Building $2: about $((($3 / JOBS + 59) / 60)) min on $JOBS cores, the first time"
    fi
}

# build PRESET [TARGET...]
build() {
    local preset=$1 launcher=env settings=OFF
    shift
    is_strict && settings=ON
    [[ $preset == wasm ]] && launcher=emcmake
    if [[ $(cat "build/$preset/settings.txt" 2>/dev/null) != "$settings" ]]; then
        quietly "$launcher" cmake --preset "$preset" "-DAFTERGLOW_WERROR=$settings"
        echo "$settings" >"build/$preset/settings.txt"
    fi
    cmake --build "build/$preset" --parallel "$JOBS" ${1:+--target "$@"}
}

# Only if something has changed, since the site may be in use.
bundle() {
    local sum
    sum=$(find web/src web/element web/player web/styles web/starters web/tools web/*.* build/wasm/{page,reader,*worker,writer,compiler}.{js,wasm} \
        build/wasm/version.txt -type f -exec cksum {} + | sort | cksum)${AFTERGLOW_ADDRESS:-}
    [[ -e build/site/index.html && $(cat build/site.sum 2>/dev/null) == "$sum" ]] && return
    say "Bundling the site"
    rm -f build/site.sum
    npm --prefix web run --silent bundle
    echo "$sum" >build/site.sum
}

# need_site_tools [NAME...] names them all in one go.
need_site_tools() {
    have_emscripten || have micromamba || set -- git python3 xz "$@"
    need cmake ninja "$@"
}

# build_site TARGET: "all", or "without-presets".
build_site() {
    need_site_tools
    want ccache
    need_fetching_tools
    fetch_libraries &
    local fetching=$!
    (use_emscripten)
    need_npm_packages
    wait "$fetching"
    announce wasm "the page" "$([[ $1 == all ]] && echo 540 || echo 340)"
    (use_emscripten && build wasm "$1")
    bundle
}
