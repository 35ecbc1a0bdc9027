# shellcheck shell=bash
# Release 1.0.0, built from its own commit, for the scripts that measure today's game against it.

readonly released_commit=d261fce99bb9cb99dade9a538c9096828064b90c
readonly released=${root:?}/build/released

# build_released PRESET [TARGET...] builds in $released/build/PRESET.
build_released() {
    local preset=$1
    shift
    if [[ ! -e $released/CMakeLists.txt ]]; then
        git -C "$root" cat-file -e "$released_commit" || die "this clone lacks release 1.0.0"
        mkdir -p "$released"
        git -C "$root" archive "$released_commit" | tar -x -C "$released"
    fi
    (cd "$released" && cmake --preset "$preset" >/dev/null) || die "could not configure 1.0.0"
    cmake --build "$released/build/$preset" --parallel "$(build_jobs)" --target "$@" >&2
}
