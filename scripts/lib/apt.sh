# shellcheck shell=bash
# Debian's packages: installing them, and reading other suites than the system's own.

DEBIAN_KEYS=/usr/share/keyrings/debian-archive-keyring.gpg
# shellcheck disable=SC2034  # for the scripts that source this
APT_FAULT="check the network and apt's sources"

# Two of these scripts may run at once, and apt serves one.
root_apt() {
    local as_root=env
    ((EUID == 0)) || as_root=sudo
    flock "$CACHE" $as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 "$@"
}

# Asks for the password if need be, and says what for.
can_install() { have apt-get && { ((EUID == 0)) || sudo -v -p "To install $*, sudo needs your password: " || sudo -n true; } 2>/dev/null; }

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# A third party's list that is out of reach must not stop us: what matters shows when it is installed.
update_apt() {
    [[ -n ${APT_IS_UPDATED:-} ]] || root_apt update >/dev/null 2>&1 || true
    APT_IS_UPDATED=1
}

# Without asking for root, unless there are none.
need_apt_lists() {
    [[ $(apt-get indextargets --format . 'Identifier: Packages') ]] || { can_install packages && update_apt; } || true
}

is_available() { [[ $(apt-cache madison "$1") ]]; }

# install_packages [APT-OPTION...] PACKAGE...
install_packages() {
    update_apt
    root_apt install -y --no-install-recommends "$@"
}

# The address that apt has for Debian's own archive, in whatever form it was given. It has none
# until its lists have been fetched, or on another distribution.
debian_archive() {
    # shellcheck disable=SC2016  # $(REPO_URI) is apt's own placeholder
    have apt-get && apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | grep -m 1 .
}

# private_sources NAME TYPE COMPONENTS SUITE... fetches lists of our own, which needs no root and
# leaves the system's as they are. It sets APT_OPTIONS, with which apt reads those instead.
private_sources() {
    local folder=$CACHE/apt-$1 type=$2 components=$3 archive suite
    shift 3
    archive=$(debian_archive) || die "this needs Debian's archive among apt's sources"
    mkdir -p "$folder/lists/partial" "$folder/cache/archives/partial"
    for suite in "$@"; do
        echo "$type [signed-by=$DEBIAN_KEYS] $archive $suite $components"
    done >"$folder/sources.list"
    APT_OPTIONS=(-o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache"
        -o Dir::Cache::pkgcache=pkgcache.bin -o Dir::Cache::srcpkgcache=srcpkgcache.bin)
    # One suite may be out of reach while another will do. What matters shows when it is downloaded.
    apt-get "${APT_OPTIONS[@]}" update >/dev/null 2>&1 || true
}
