# shellcheck shell=bash
# What every script starts with: strict mode, the project's root as working folder, and the cache.

set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cd "$ROOT"

# Toolchains and library sources live outside the checkout, so that a fresh clone reuses them.
CACHE=${AFTERGLOW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/afterglow}
mkdir -p "$CACHE"
# With these, ccache serves a clone in any folder, builds with debug information included.
export CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1

say() { printf '==> %s\n' "$*" >&2; }

die() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

have() { command -v "$1" >/dev/null; }

# Runs a command and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}
