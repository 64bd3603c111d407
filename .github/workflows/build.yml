name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  debian:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 120
    steps:
      - name: Install Git, without which the checkout is no repository
        run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v5
      - name: Test and lint
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v6
        with:
          name: debian
          path: build/*.deb
          if-no-files-found: error

  debian-install:
    needs: debian
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: debian
      - name: Try the package where nothing else is installed
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ./*.deb
          bestiary export resources/sample/valley -o exported
          apt-get install -y -qq --no-install-recommends xvfb xauth
          xvfb-run -a bestiary resources/sample/valley --screenshot window.png

  windows:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: |
            build/windows-libraries/installed
            build/windows-libraries/*.built
          key: windows-libraries-${{ hashFiles('packaging/windows/libraries.sh', 'packaging/windows/toolchain.cmake') }}
      - run: ./dev package windows
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: |
            build/*-windows.zip
            build/*-setup.exe
          if-no-files-found: error
      - run: ./dev test windows

  macos:
    runs-on: macos-15
    timeout-minutes: 120
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/.cache/vcpkg-binaries,readwrite
    steps:
      - uses: actions/checkout@v5
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.9.3 # Before 6.9.2, Qt links a framework that Xcode 26 no longer has.
          cache: true
      - uses: actions/cache@v5
        with:
          path: .cache/vcpkg-binaries
          key: vcpkg-macos-15-${{ hashFiles('vcpkg.json', 'CMakePresets.json') }}
      - run: brew install librsvg
      - name: Get vcpkg, at the manifest's baseline
        run: |
          root=$RUNNER_TEMP/vcpkg
          git clone --quiet --no-checkout https://github.com/microsoft/vcpkg "$root"
          git -C "$root" checkout --quiet "$(jq -j '."builtin-baseline"' vcpkg.json)"
          echo "VCPKG_ROOT=$root" >>"$GITHUB_ENV"
      - name: Build
        run: |
          cmake --preset macos -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR"
          cmake --build --preset macos
      - name: Package
        run: cmake --build --preset macos --target package
      - uses: actions/upload-artifact@v6
        with:
          name: macos
          path: build/*.dmg
          if-no-files-found: error
      - name: Test what needs no OpenGL
        run: ctest --preset macos --label-regex core --no-tests=error
        env:
          QT_FORCE_STDERR_LOGGING: 1

  macos-install:
    needs: macos
    runs-on: macos-15
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: macos
      - name: Try the bundle where Qt is not installed
        run: |
          hdiutil attach ./*.dmg
          codesign --verify --deep --strict /Volumes/Bestiary/Bestiary.app
          /Volumes/Bestiary/Bestiary.app/Contents/MacOS/Bestiary export resources/sample/valley -o exported
