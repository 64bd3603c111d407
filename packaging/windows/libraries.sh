#!/usr/bin/env bash
# Builds the libraries that Bestiary needs on Windows, from Debian's source packages, into
# build/windows-libraries/installed. A library that is already there is not built again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$here/../../build/windows-libraries"
cd -P "$here/../../build/windows-libraries"
work=$PWD

# Runs apt-get with lists of our own, since the system's may name no source packages.
apt_get() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch PACKAGE SUITE: unpacks the source package, with Debian's patches, as PACKAGE/source.
# apt has checked it against Debian's signature.
fetch() {
    if [[ -z ${listed:-} ]]; then
        local mirror
        # shellcheck disable=SC2016 # The $(...) is apt's.
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        mkdir -p apt/lists/partial apt/cache
        printf "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s %s main\n" \
            "$mirror" bookworm "$mirror" trixie >apt/sources.list
        apt_get update
        listed=yes
    fi
    rm -rf "$1"
    mkdir "$1"
    (cd "$1" && apt_get source --download-only "$1/$2" && dpkg-source -q --no-check --extract ./*.dsc source) >/dev/null
}

# build PACKAGE [CMAKE ARGUMENT]...
build() {
    local package=$1
    shift
    cmake -S "$package/source" -B "$package/build" -G Ninja --log-level=ERROR -Wno-dev --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$work/installed" "$@"
    cmake --build "$package/build" --parallel "$(nproc)" -- -k 0
    cmake --install "$package/build" >/dev/null
}

# It must be the version of the system's Qt, whose tools it is built with. Debian leaves out a header that
# `tabletevent` needs; the other features are those that Bestiary does not use.
qt() {
    local off=(tabletevent network sql dbus xml printsupport pkg_config vulkan direct2d freetype gif ico pdf
        textodfwriter textmarkdownwriter tuiotouch)
    off=("${off[@]/#/-DFEATURE_}")
    fetch qt6-base bookworm
    build qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-clang-g++ -DINPUT_opengl=desktop "${off[@]/%/=OFF}"
}

for library in qt; do
    [[ ! -e $library.built ]] || continue
    echo "Building $library for Windows."
    "$library"
    touch "$library.built"
done
