# shellcheck shell=bash
# What the scripts share: where the project is, how to report, and how to get Debian packages.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." && pwd)
readonly root

say() {
    echo "${0##*/}: $*" >&2
}

die() {
    say "$@"
    exit 1
}

# Prints the comment at the top of the running script, and exits.
usage() {
    awk 'NR > 1 && !/^#/ { exit } NR > 1 { print substr($0, 3) }' "$0"
    exit
}

bad_usage() {
    say "$* (try --help)"
    exit 2
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        die "sudo is not installed. As root, run: $*"
    fi
}

# Prints the packages that scripts/packages.txt lists for the given groups.
packages_of() {
    local group
    for group in "$@"; do
        awk -v group="$group" '$1 == group { for (i = 2; i <= NF; ++i) print $i; found = 1 }
                               END { exit !found }' "$root/scripts/packages.txt" ||
            die "scripts/packages.txt has no group '$group'"
    done
}

# Installs whatever the given groups lack. With nothing missing, apt and sudo are never run.
require() {
    local wanted installed missing
    wanted=$(packages_of "$@") || exit
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "this is not Debian or Ubuntu, so nothing is installed; see docs/building.md"
        return
    fi
    # A package that was removed but not purged is still listed, hence the test of its status.
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' |
        awk '$1 == "installed" { print $2 }')
    mapfile -t missing < <(comm -23 <(sort -u <<<"$wanted") <(sort -u <<<"$installed"))
    ((${#missing[@]} > 0)) || return 0

    say "installing ${missing[*]}"
    # One broken third-party source fails the update, yet the install may well succeed.
    as_root apt-get -q update >&2 || say "some package lists could not be updated"
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -y -o DPkg::Lock::Timeout=600 \
        install --no-install-recommends "${missing[@]}" >&2 || die "could not install ${missing[*]}"
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    local preset=$1 cache=$root/build/$1/CMakeCache.txt
    shift
    # CMake refuses a cache that was made before the checkout moved.
    if [[ -e $cache ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache"; then
        rm -rf "${cache%/*}"
    fi
    (cd "$root" && cmake --preset "$preset" "$@" >/dev/null) ||
        die "could not configure build/$preset"
}

# build PRESET [TARGET...] builds in build/PRESET. Progress goes to standard error, which leaves
# standard output to the program that is run next.
build() {
    local preset=$1
    shift
    configure "$preset"
    cmake --build "$root/build/$preset" --parallel "$(build_jobs)" ${1:+--target "$@"} >&2
}

# One job a core, unless CMAKE_BUILD_PARALLEL_LEVEL says otherwise.
build_jobs() {
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
}

# Prints "URL SUITE COMPONENT" for each of this machine's apt sources that offers a package.
archives_of() {
    local archives
    archives=$(apt-cache madison "$1" | awk '$NF == "Packages" { sub("/", " ", $6); print $5, $6 }')
    [[ -n $archives ]] || die "apt knows no source of $1; run apt-get update"
    sort -u <<<"$archives"
}
