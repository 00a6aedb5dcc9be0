#!/usr/bin/env bash
# usage: build.sh web|windows|linux BUILD [TARGET…]. Leaves a runtime in BUILD/runtimes, where the
# gridstep in BUILD finds it. Run it through ./dev, which installs the packages first.
set -euo pipefail
platform=$1 build=$(realpath -m "$2")
shift 2
cd "$(dirname "$0")/.."
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
source ports/tools.sh
mkdir -p "$cache"

toolchain=()
case $platform in
  web)
    use_emscripten
    toolchain=(--toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake")
    flags="-Os -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"
    ;;
  windows)
    toolchain=(--toolchain "$PWD/ports/windows/mingw.cmake")
    flags=-O1
    ;;
  linux) flags="-O1 -fPIE" ;;
esac

# configure SOURCE FOLDER [OPTION…]
configure() {
  cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli "${toolchain[@]}" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$flags -DNDEBUG" -DCMAKE_CXX_FLAGS="$flags -DNDEBUG" "${@:3}"
}

# They are built once for each recipe, and kept between checkouts.
recipe=$({ echo "$flags $emscripten_version" && cat ports/libraries/*; } | cksum | cut -d' ' -f1)
libraries=$cache/libraries/$platform-$recipe
fetch_sources
if [[ ! -f $libraries/complete ]]; then
  echo "Building the libraries for $platform"
  rm -rf "$libraries"
  configure ports/libraries "$libraries/build" -DSOURCES="$cache/sources" -DCMAKE_INSTALL_PREFIX="$libraries"
  cmake --build "$libraries/build" -j "$jobs" -- --quiet
  cmake --install "$libraries/build" >/dev/null
  rm -rf "$libraries/build"
  touch "$libraries/complete"
fi

if [[ $platform == linux ]]; then
  folder=$build
  cmake -S . -B "$folder" --log-level=WARNING -DGRIDSTEP_LIBRARIES="$libraries"
else
  folder=$build-$platform
  # Warnings are judged by the native build.
  configure . "$folder" -DGRIDSTEP_LIBRARIES="$libraries" -DGRIDSTEP_INSTALL=OFF -DGRIDSTEP_WERROR=OFF
fi
cmake --build "$folder" -j "$jobs" --target player "$@"

runtime=$build/runtimes/$platform
rm -rf "$runtime"
cmake --install "$folder" --component runtime --prefix "$runtime" >/dev/null
ports/licences.sh "$platform" "$libraries" "$runtime/licences" "${emscripten:-}"

if [[ $platform == windows ]]; then
  # The command line, laid out as an installed package is.
  tools=$build/gridstep-windows
  cmake --build "$folder" -j "$jobs" --target gridstep
  rm -rf "$tools"
  mkdir -p "$tools"/{bin,share/gridstep}
  cp "$folder/gridstep.exe" "$tools/bin"
  cp -r scenarios ui "$tools/share/gridstep"
  cp -r "$runtime/fonts" "$tools/share/gridstep/ui"
  cp -r README.md docs "$runtime/licences" "$tools"
fi
echo "Built the runtime for $platform, in $runtime"
