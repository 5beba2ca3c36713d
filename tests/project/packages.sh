#!/usr/bin/env bash
# Tries `need` on make-believe machines, whose commands only say that they were called.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
make_scratch

# on USER-ID "COMMAND..." THING... needs the things on a machine that has only those commands.
on() (
    machine=$(mktemp -d "$scratch/XXXXXX")
    for name in cat tr env; do
        ln -s "$(command -v $name)" "$machine"
    done
    for name in $2; do
        # shellcheck disable=SC2016 # the stand-in expands it
        printf '#!/bin/sh\necho "[%s $*]"\n' "$name" >"$machine/$name"
    done
    printf '#!/bin/sh\necho %s\n' "$1" >"$machine/id"
    find "$machine" -type f -exec chmod +x {} +
    unset CC
    PATH=$machine
    need "${@:3}"
)

apt='apt-get -q install -y --no-install-recommends'
expect 0 "[$apt xvfb]" on 0 'apt-get sudo cmake' cmake Xvfb
expect 0 "[$apt gcc libc6-dev cmake]" on 0 apt-get compiler cmake
expect 0 '+ dnf install -y xorg-x11-server-Xvfb' on 0 'dnf sudo' Xvfb
expect 0 '[sudo pacman -S --needed --noconfirm xorg-server-xvfb]' on 1000 'pacman sudo' Xvfb
expect 0 '+ brew install cmake' on 501 'brew sudo' Xvfb cmake
expect 1 'Run this as root, then try again: dnf install -y cmake' on 1000 dnf cmake
expect 1 'Please install: cmake xclip' on 1000 make make cmake xclip
[[ -z $(on 1000 'apt-get sudo cmake' cmake 2>&1) ]] || fail "acted though nothing was lacking"
[[ -z $(on 0 dnf cmake 2>/dev/null) ]] || fail "wrote to standard output"
