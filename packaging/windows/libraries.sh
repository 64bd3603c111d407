#!/usr/bin/env bash
# Builds the libraries that Bestiary needs on Windows, from Debian's source packages, into
# build/windows-libraries/installed. Arguments name the steps to take, in place of all of them.
# A step is taken once: delete its STEP.built there to have it taken again.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$here/../../build/windows-libraries"
cd -P "$here/../../build/windows-libraries"
work=$PWD
licenses=$work/installed/licenses
mkdir -p "$licenses"

# Runs apt-get with lists of our own, since the system's may name no source packages.
apt_get() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# keep_license NAME FILE: keeps Debian's copyright file, and the common licences that it refers to.
keep_license() {
    local common
    cp "$2" "$licenses/$1.txt"
    for common in /usr/share/common-licenses/*; do
        [[ -L $common ]] || ! grep -qF "$common" "$2" || cp "$common" "$licenses/${common##*/}.txt"
    done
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
    keep_license "$1" "$1/source/debian/copyright"
    printf '\nBuilt from the Debian source package %s.\n' "$(basename "$1"/*.dsc .dsc)" >>"$licenses/$1.txt"
}

# build PACKAGE [CMAKE ARGUMENT]...: a later argument overrides an earlier one, also those given here.
# `within` names the folder of its CMakeLists.txt, where that is not at the top.
build() {
    local package=$1
    shift
    cmake -S "$package/source/${within:-}" -B "$package/build" -G Ninja --log-level=ERROR -Wno-dev --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$work/installed" --no-warn-unused-cli \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF "$@"
    cmake --build "$package/build" --parallel "$(nproc)"
    cmake --install "$package/build" >/dev/null
}

# It must be the version of the system's Qt, whose tools it is built with. Debian leaves out a header that
# `tabletevent` needs; the other features are those that Bestiary does not use.
qt() {
    local off=(tabletevent network sql dbus xml printsupport pkg_config vulkan direct2d freetype gif ico pdf
        textodfwriter textmarkdownwriter tuiotouch)
    off=("${off[@]/#/-DFEATURE_}")
    fetch qt6-base bookworm
    # These have thread_local objects with destructors, which emulated storage does not survive: see toolchain.cmake.
    echo 'set_property(SOURCE text/qregularexpression.cpp animation/qabstractanimation.cpp
        APPEND PROPERTY COMPILE_OPTIONS -fno-emulated-tls)' >>qt6-base/source/src/corelib/CMakeLists.txt
    # The plug-in names a font database that Qt builds only with Direct2D.
    sed -i 's/^#if QT_CONFIG(directwrite3)$/& \&\& QT_CONFIG(direct2d)/' \
        qt6-base/source/src/plugins/platforms/windows/qwindowsintegration.cpp
    build qt6-base -DBUILD_SHARED_LIBS=ON -DQT_QMAKE_TARGET_MKSPEC=win32-clang-g++ -DINPUT_opengl=desktop "${off[@]/%/=OFF}"
}

# What needs no building: MinGW's own DLLs, the libraries that are only headers, and their licences.
prebuilt() {
    local package
    mkdir -p installed/{bin,include,share/cmake}
    cp /usr/x86_64-w64-mingw32/lib/{libwinpthread-1,zlib1}.dll \
        /usr/lib/gcc/x86_64-w64-mingw32/*-posix/{libgcc_s_seh-1,libstdc++-6}.dll installed/bin
    cp -rL /usr/include/{dtl,nlohmann,stb,utf8,utf8.h} installed/include
    cp -r /usr/share/cmake/nlohmann_json installed/share/cmake
    for package in lib{dtl,stb,utfcpp}-dev nlohmann-json3-dev libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base nsis-common; do
        keep_license "${package%-dev}" "/usr/share/doc/$package/copyright"
    done
}

libzip() {
    fetch libzip bookworm
    build libzip -DBUILD_{TOOLS,REGRESS,DOC}=OFF -DENABLE_{GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
        -DCMAKE_C_FLAGS="-w -Wno-incompatible-function-pointer-types"
}

# Debian's source expects the system's Draco, which is not used, and minizip, which we put back. The exporters
# make the tests' models.
assimp() {
    fetch assimp bookworm
    fetch minizip bookworm
    patch --quiet --reverse --directory assimp/source -p1 <assimp/source/debian/patches/use-system-libdraco.patch
    cp -r minizip/source assimp/source/contrib/unzip
    touch assimp/source/contrib/unzip/crypt.c # In this minizip, crypt.h holds it all.
    build assimp -DASSIMP_BUILD_MINIZIP=ON -DASSIMP_{BUILD_TESTS,WARNINGS_AS_ERRORS}=OFF \
        -DASSIMP_BUILD_ALL_{IM,EX}PORTERS_BY_DEFAULT=OFF -DASSIMP_BUILD_{OBJ,FBX,GLTF}_IMPORTER=ON \
        -DASSIMP_BUILD_{FBX,GLTF}_EXPORTER=ON -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG -w -I$work/installed/include"
}

# libsndfile reads Vorbis and FLAC only when it has Opus too, and MP3 only when it has the encoder, LAME.
xiph() {
    fetch libogg bookworm
    build libogg -DINSTALL_DOCS=OFF
    fetch libvorbis bookworm
    build libvorbis
    fetch flac bookworm
    build flac -D{BUILD_CXXLIBS,BUILD_DOCS,INSTALL_MANPAGES,WITH_ASM,WITH_FORTIFY_SOURCE,WITH_STACK_PROTECTOR}=OFF
}

opus() {
    fetch opus bookworm
    touch opus/source/opus_buildtype.cmake # The release lacks it. It only chooses a default.
    # Its rules for SSE and AVX are broken, so it is told that their headers are missing.
    build opus -DOPUS_STACK_PROTECTOR=OFF -DCMAKE_C_FLAGS_RELEASE="-O2 -w" -DHAVE_{X,E,S,I}MMINTRIN_H=OFF
}

mpg123() {
    fetch mpg123 trixie
    within=ports/cmake build mpg123 -DBUILD_LIBOUT123=OFF -DNO_MESSAGES=ON -DCMAKE_ASM_FLAGS=--target=x86_64-w64-mingw32
}

lame() {
    fetch lame bookworm
    (cd lame/source && ./configure --host=x86_64-w64-mingw32 --prefix="$work/installed" --disable-{shared,decoder}) >/dev/null
    make --directory lame/source/libmp3lame --jobs "$(nproc)" install >/dev/null
    make --directory lame/source/include install >/dev/null
}

# This and OpenAL are DLLs, so that a user can replace them, as their licence asks.
libsndfile() {
    fetch libsndfile bookworm
    build libsndfile -DBUILD_SHARED_LIBS=ON -DENABLE_CPACK=OFF -DCMAKE_C_STANDARD_LIBRARIES=-lshlwapi \
        -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_REQUIRE_FIND_PACKAGE_{Vorbis,FLAC,Opus,mp3lame,Mpg123}=ON
}

openal() {
    fetch openal-soft trixie
    build openal-soft -DALSOFT_{UTILS,EXAMPLES,EAX,EMBED_HRTF_DATA,BUILD_IMPORT_LIB,UPDATE_BUILD_VERSION}=OFF \
        -DALSOFT_INSTALL_{CONFIG,HRTF_DATA,AMBDEC_PRESETS}=OFF -DALSOFT_BACKEND_{DSOUND,WINMM}=OFF \
        -DALSOFT_REQUIRE_WASAPI=ON -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
}

# Only the tests use it, so it is not optimised and its licence is not kept.
rapidcheck() {
    fetch rapidcheck trixie
    rm "$licenses/rapidcheck.txt"
    build rapidcheck -DCMAKE_CXX_FLAGS_RELEASE=-O0
}

(($#)) || set -- prebuilt libzip assimp xiph opus mpg123 lame libsndfile openal rapidcheck qt
for step in "$@"; do
    [[ ! -e $step.built ]] || continue
    echo "Building for Windows: $step"
    "$step"
    touch "$step.built"
done
