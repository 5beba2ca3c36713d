# shellcheck shell=bash
# What the scripts share. It keeps to bash 3.2.
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # the scripts use it
build=${GRIDSTAR_BUILD:-$root/build}
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

need_for_program() {
    need compiler make cmake pkg-config sdl2 SDL2_ttf libpng
}

# configure FOLDER [CMAKE-OPTION...] prints only warnings and errors.
configure() {
    cmake -S "$root" -B "$1" -DCMAKE_TARGET_MESSAGES=OFF --no-warn-unused-cli "${@:2}" >/dev/null
}

# compile FOLDER [TARGET] leaves standard input and output to the program that runs next.
compile() {
    cmake --build "$1" --parallel "$cores" --target "${2:-all}" >&2 </dev/null
}

# run_tests FOLDER [CTEST-OPTION...] fails if there are none.
run_tests() {
    (cd "$1" && ctest --output-on-failure --no-tests=error --parallel "$cores" "${@:2}")
}

heading() {
    printf '\n== %s (at %d s)\n' "$1" "$SECONDS"
}

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}
