#!/usr/bin/env bash
# usage: licences.sh PLATFORM SOURCES OUT [EMSCRIPTEN]. Gathers the licences of what a runtime bundles.
set -euo pipefail
platform=$1 sources=$2 out=$3 emscripten=${4:-}

# Debian's copyright files name the longer licences, and do not quote them.
for source in "$sources"/*; do cp "$source/debian/copyright" "$out/$(basename "$source").txt"; done
for package in fonts-dejavu-core fonts-droid-fallback; do
  cp "/usr/share/doc/$package/copyright" "$out/$package.txt"
done
for licence in Apache-2.0 LGPL-2.1; do cp "/usr/share/common-licenses/$licence" "$out/$licence.txt"; done

case $platform in
  web)
    cp "$emscripten/LICENSE" "$out/emscripten.txt"
    cp "$emscripten/system/lib/libc/musl/COPYRIGHT" "$out/musl.txt"
    cp "$emscripten/system/lib/libcxx/LICENSE.TXT" "$out/libc++.txt"
    ;;
  windows) cp /usr/share/doc/mingw-w64-common/copyright "$out/mingw-w64.txt" ;&
  linux) cp /usr/share/doc/libstdc++6/copyright "$out/gcc-runtime.txt" ;;
esac
