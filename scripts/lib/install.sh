# shellcheck shell=bash
# Installs what is missing, or says how to: system packages, toolchains and npm packages.

source scripts/lib/apt.sh

EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=121
CLANG_VERSION=22
NODE_VERSION=20

# need NAME... makes sure of these rows of scripts/packages.txt.
need() {
    local name missing='' packages='' column=2 command='sudo apt-get install'
    if ! have apt-get; then
        column=3 command='sudo dnf install'
        [[ $(uname) == Darwin ]] && column=4 command='brew install'
    fi
    for name in "$@"; do
        case $name in
        *.pc) pkg-config --exists "${name%.pc}" 2>/dev/null ;;
        Inter) [[ $(find /usr/share/fonts -name 'Inter-SemiBold.*' 2>/dev/null) ]] ;;
        *) have "$name" ;;
        esac && continue
        missing+=" ${name%.pc}"
        packages+=$(awk -v name="$name" -v column=$column \
            '$1 == name { gsub(",", " ", $column); printf " %s", $column }' scripts/packages.txt)
    done
    [[ -n $missing ]] || return 0
    # shellcheck disable=SC2086  # a list of words
    if can_install $packages; then
        say "Installing system packages:$packages"
        or_die "cannot install$packages; $APT_FAULT" install_packages $packages
    elif have apt-get || have dnf || [[ $(uname) == Darwin ]]; then
        die "this needs$missing; run: $command$packages"
    else
        die "this needs$missing; install them from your system's packages"
    fi
}

# want PACKAGE... installs those of Debian's packages that can be had here, and names the others.
# A|B is one package by its two names. What depends on an absent one is skipped, but never in CI.
# Without apt it does nothing, and whatever needs one of them says so.
want() {
    local choice package available='' absent=''
    have apt-get || return 0
    for choice in "$@"; do
        for package in ${choice//|/ }; do is_installed "$package" && continue 2; done
        need_apt_lists
        for package in ${choice//|/ }; do is_available "$package" && available+=" $package" && continue 2; done
        absent+=" ${choice%%|*}"
    done
    # shellcheck disable=SC2086  # a list of words
    [[ -z $available ]] || try_installing "$available" $available
    [[ -z $absent ]] || go_without "$absent"
}

# try_installing NAMES APT-ARGUMENT...
try_installing() {
    local output=
    if can_install "${1# }"; then
        say "Installing system packages:$1"
        output=$(install_packages "${@:2}" 2>&1 </dev/null) && return
    fi
    is_strict && printf '%s\n' "$output" >&2
    go_without "$1"
}

go_without() {
    is_strict && die "cannot install$1"
    say "Going without these, which are optional:$1"
}

# The same for one package of Debian's contrib area, which the system's sources need not name.
want_contrib() {
    if is_installed "$1" || ! debian_archive >/dev/null || is_available "$1"; then
        want "$1"
        return
    fi
    # shellcheck disable=SC2046,SC2016  # a list of words, and apt's own placeholder
    private_sources contrib deb 'main contrib' \
        $(apt-get indextargets --format '$(CODENAME)' 'Origin: Debian' 'Label: Debian' | sort -u)
    try_installing " $1" "${APT_OPTIONS[@]}" "$1"
}

# Succeeds if there is a Chromium. One by another name, such as Chrome, goes into AFTERGLOW_CHROMIUM.
want_chromium() {
    local name
    [[ -z ${AFTERGLOW_CHROMIUM:-} ]] || return 0
    want chromium chromium-headless-shell
    for name in chromium google-chrome chromium-browser; do
        have $name || continue
        [[ $name == chromium ]] || AFTERGLOW_CHROMIUM=$(command -v $name)
        export AFTERGLOW_CHROMIUM
        return
    done
    return 1
}

need_chromium() {
    want_chromium || die "this needs Chromium or Chrome; install one, or name it in AFTERGLOW_CHROMIUM"
}

# conda_prefix NAME PACKAGE... installs conda-forge packages into $CACHE/NAME, once.
conda_prefix() {
    local prefix=$CACHE/$1
    shift
    [[ -e $prefix/.complete ]] && return
    have micromamba || die "this needs micromamba, to install $* from conda-forge"
    say "Installing $* from conda-forge"
    rm -rf "$prefix"
    or_die "cannot install $* from conda-forge; check the network" \
        micromamba create -y -p "$prefix" -c conda-forge "$@"
    touch "$prefix/.complete"
}

have_emscripten() { have emcc && printf '%s\n' "$EMSCRIPTEN_VERSION" "$(emcc -dumpversion)" | sort -C -V; }

# Puts Emscripten on PATH. It brings its own node, python and clang, so call this in a subshell.
use_emscripten() {
    if have_emscripten; then
        return
    elif have micromamba; then
        conda_prefix "emscripten-$EMSCRIPTEN_VERSION" "emscripten=$EMSCRIPTEN_VERSION"
        # The Binaryen that comes with that package is too old for its optimised links.
        conda_prefix "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION"
        export PATH=$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin:$PATH
        export EM_BINARYEN_ROOT=$CACHE/binaryen-$BINARYEN_VERSION
    else
        local emsdk=$CACHE/emsdk-$EMSCRIPTEN_VERSION fault="cannot download Emscripten; check the network"
        if [[ ! -e $emsdk/.emscripten ]]; then
            say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk (about 400 MB)"
            rm -rf "$emsdk"
            or_die "$fault" git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" \
                https://github.com/emscripten-core/emsdk "$emsdk"
            or_die "$fault" "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
            quietly "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
        fi
        # shellcheck source=/dev/null
        EMSDK_QUIET=1 source "$emsdk/emsdk_env.sh"
    fi
}

# Sets CLANG_BIN to the folder of clang++, clang-format and clang-tidy.
need_clang() {
    CLANG_BIN=/usr/lib/llvm-$CLANG_VERSION/bin
    [[ -x $CLANG_BIN/clang-tidy ]] && return
    conda_prefix "clang-$CLANG_VERSION" {clang,clangxx,clang-tools,compiler-rt}="$CLANG_VERSION"
    CLANG_BIN=$CACHE/clang-$CLANG_VERSION/bin
}

have_node() { have npm && have node && (($(node -p 'parseInt(process.versions.node)') >= NODE_VERSION)); }

# Puts Node.js and npm on PATH: the system's if they are new enough, and else Emscripten's.
need_node() {
    have_node && return
    local folder
    folder=$(use_emscripten >&2 && dirname "${EMSDK_NODE:-$(command -v node)}")
    mkdir -p "$CACHE/node"
    ln -sf "$folder/node" "$folder/npm" "$CACHE/node"
    PATH=$CACHE/node:$PATH
    hash -r
    have_node || die "this needs Node.js $NODE_VERSION or later, with npm"
}

need_npm_packages() {
    need_node
    cmp -s web/package-lock.json web/node_modules/.installed-lock && return
    say "Installing npm packages"
    or_die "cannot install the npm packages; check the network" npm --prefix web ci --no-audit --no-fund
    cp web/package-lock.json web/node_modules/.installed-lock
}
