# shellcheck shell=bash
# What every script starts with: strict mode, the project's root as working folder, and the cache.
# Whatever scripts/serve runs must suit macOS's bash 3.2: no mapfile, and no array that may be empty.

set -euo pipefail
unset CDPATH

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$ROOT"

# Toolchains and library sources live outside the checkout, so that a fresh clone reuses them.
CACHE=${AFTERGLOW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/afterglow}
mkdir -p "$CACHE"
# With these, ccache serves a clone in any folder, builds with debug information included.
export CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1

JOBS=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Set in CI: a warning is then an error, and nothing may be skipped.
is_strict() { [[ -n ${AFTERGLOW_STRICT:-} ]]; }

# or_die MESSAGE COMMAND... keeps the command's output in a log, which only a failure names.
or_die() {
    local message=$1 log
    shift
    log=$(mktemp "${TMPDIR:-/tmp}/afterglow-log.XXXXXX")
    "$@" >"$log" 2>&1 </dev/null || die "$message (the details are in $log)"
    rm "$log"
}

# Runs a command and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}
