# shellcheck shell=bash
# Installs what is missing: system packages, library sources, toolchains and npm packages.

EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=121
CLANG_VERSION=22
NODE_VERSION=20
DEBIAN_KEYS=/usr/share/keyrings/debian-archive-keyring.gpg

# need_packages DEBIAN-PACKAGE... is the only step that asks for root.
need_packages() {
    if ! have apt-get; then
        say "Not a Debian system: assuming the equivalents of $* are installed"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    say "Installing system packages: ${missing[*]}"
    # Two of these scripts may run at once, and apt serves one.
    quietly flock "$CACHE" "${as_root[@]}" apt-get "${apt_options[@]}" update
    quietly flock "$CACHE" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get "${apt_options[@]}" install -y --no-install-recommends "${missing[@]}"
}

debian_mirror() {
    # shellcheck disable=SC2016  # $(REPO_URI) is apt's own placeholder
    apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Identifier: Packages' |
        grep -m 1 '/debian/\?$'
}

# For Debian's contrib area. A private list names it, so the system's own stays as it is.
need_contrib_packages() {
    local folder=$CACHE/apt-contrib apt_options=() mirror suite
    if have apt-get && mirror=$(debian_mirror); then
        suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        mkdir -p "$folder/lists/partial"
        printf "deb [signed-by=$DEBIAN_KEYS] $mirror %s main contrib\n" "$suite"{,-updates} \
            >"$folder/sources.list"
        apt_options=(-o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
            -o "Dir::State::Lists=$folder/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    fi
    need_packages "$@"
}

# Runs apt-get on a private list of Debian's source packages, which needs no root.
source_apt() {
    apt-get -o Dir::Etc::SourceList="$CACHE/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$CACHE/apt/lists" -o Dir::Cache="$CACHE/apt/cache" "$@"
}

index_debian_sources() {
    local mirror suite
    mirror=$(debian_mirror) || return 1
    mkdir -p "$CACHE/apt/lists/partial" "$CACHE/apt/cache"
    for suite in bookworm trixie; do
        echo "deb-src [signed-by=$DEBIAN_KEYS] $mirror $suite main"
    done >"$CACHE/apt/sources.list"
    quietly source_apt update
}

unpack_debian_source() {
    local suite=${1%/*} package=${1#*/} folder=$2 scratch
    scratch=$(mktemp -d "$CACHE/unpack.XXXXXX")
    (cd "$scratch" && quietly source_apt source --only-source "$package/$suite")
    mv "$scratch"/*/ "$folder"
    rm -r "$scratch"
}

# Sets LIBRARY_FLAGS, which point CMake at Debian's sources. Elsewhere CMake fetches from upstream.
need_libraries() {
    LIBRARY_FLAGS=()
    grep -qsx 'ID=debian' /etc/os-release || return 0
    local name version source folder indexed=
    mkdir -p "$CACHE/libraries"
    while read -r -u 3 name version source _; do
        folder=$CACHE/libraries/$name-$version
        if [[ ! -d $folder ]]; then
            if [[ -z $indexed ]]; then
                need_packages dpkg-dev debian-archive-keyring
                index_debian_sources || die "cannot list Debian's source packages; check apt's mirror"
                indexed=yes
            fi
            say "Fetching $name $version"
            unpack_debian_source "$source" "$folder"
        fi
        LIBRARY_FLAGS+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$folder")
    done 3< <(grep '^[a-z]' scripts/libraries.txt)
}

# conda_prefix NAME PACKAGE... installs conda-forge packages into $CACHE/NAME, once.
conda_prefix() {
    local prefix=$CACHE/$1
    shift
    [[ -e $prefix/.complete ]] && return
    say "Installing $* from conda-forge"
    rm -rf "$prefix"
    quietly micromamba create -y -p "$prefix" -c conda-forge "$@"
    touch "$prefix/.complete"
}

# Puts Emscripten on PATH. It brings its own node, python and clang, so call this in a subshell.
use_emscripten() {
    if have emcc && printf '%s\n' "$EMSCRIPTEN_VERSION" "$(emcc -dumpversion)" | sort -C -V; then
        return
    elif have micromamba; then
        conda_prefix "emscripten-$EMSCRIPTEN_VERSION" "emscripten=$EMSCRIPTEN_VERSION"
        # The Binaryen that comes with that package is too old for its optimised links.
        conda_prefix "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION"
        export PATH=$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin:$PATH
        export EM_BINARYEN_ROOT=$CACHE/binaryen-$BINARYEN_VERSION
    else
        local emsdk=$CACHE/emsdk-$EMSCRIPTEN_VERSION
        if [[ ! -e $emsdk/.emscripten ]]; then
            need_packages git python3 xz-utils
            say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk"
            rm -rf "$emsdk"
            git clone --depth 1 --branch "$EMSCRIPTEN_VERSION" \
                https://github.com/emscripten-core/emsdk "$emsdk"
            "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION"
            "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"
        fi
        # shellcheck source=/dev/null
        EMSDK_QUIET=1 source "$emsdk/emsdk_env.sh"
    fi
}

# Sets CLANG_BIN to the folder of clang++, clang-format and clang-tidy.
need_clang() {
    if have micromamba; then
        conda_prefix "clang-$CLANG_VERSION" {clang,clangxx,clang-tools,compiler-rt}="$CLANG_VERSION"
        CLANG_BIN=$CACHE/clang-$CLANG_VERSION/bin
    else
        CLANG_BIN=/usr/lib/llvm-$CLANG_VERSION/bin
        [[ -x $CLANG_BIN/clang-tidy ]] ||
            die "this needs LLVM $CLANG_VERSION in $CLANG_BIN, or micromamba to install it"
    fi
}

have_recent_node() { have node && (($(node -p 'parseInt(process.versions.node)') >= NODE_VERSION)); }

# Puts on PATH a Node.js that can drive a browser. Debian 12's can only build and serve the site.
need_recent_node() {
    have npm || need_packages nodejs npm
    have_recent_node && return
    if have micromamba; then
        conda_prefix "node-$NODE_VERSION" "nodejs=$NODE_VERSION"
        PATH=$CACHE/node-$NODE_VERSION/bin:$PATH
    else
        PATH=$(use_emscripten >&2 && dirname "${EMSDK_NODE:-$(command -v node)}"):$PATH
    fi
    have_recent_node || die "this needs Node.js $NODE_VERSION or later, or micromamba to install it"
}

need_npm_packages() {
    have npm || need_packages nodejs npm
    cmp -s web/package-lock.json web/node_modules/.installed-lock && return
    say "Installing npm packages"
    quietly npm --prefix web ci --no-audit --no-fund
    cp web/package-lock.json web/node_modules/.installed-lock
}
