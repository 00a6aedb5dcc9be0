#!/usr/bin/env bash
# usage: licences.sh PLATFORM LIBRARIES OUT [EMSCRIPTEN]. Gathers the licences of what a runtime bundles.
set -euo pipefail
platform=$1 libraries=$2 out=$3 emscripten=${4:-}

cp "$libraries"/licences/* "$out"
cp /usr/share/doc/libstb-dev/copyright "$out/libstb.txt"
for package in fonts-dejavu-core fonts-droid-fallback; do
  cp "/usr/share/doc/$package/copyright" "$out/$package.txt"
done
# Debian's copyright files name the longer licences, and do not quote them.
for licence in Apache-2.0 CC0-1.0; do cp "/usr/share/common-licenses/$licence" "$out/$licence.txt"; done

case $platform in
  web)
    cp "$emscripten/LICENSE" "$out/emscripten.txt"
    cp "$emscripten/system/lib/libc/musl/COPYRIGHT" "$out/musl.txt"
    cp "$emscripten/system/lib/libcxx/LICENSE.TXT" "$out/libc++.txt"
    ;;
  windows) cp /usr/share/doc/mingw-w64-common/copyright "$out/mingw-w64.txt" ;&
  linux) cp /usr/share/doc/libstdc++6/copyright "$out/gcc-runtime.txt" ;;
esac
