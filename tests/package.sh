#!/usr/bin/env bash
# Installs and packages a build, and uses each result from elsewhere. Run from the checkout's root.
set -euo pipefail
build=$1 checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
unset GRIDSTEP_DATA

cmake --install "$build" --prefix "$work/installed" >/dev/null
cpack --config "$build/CPackConfig.cmake" -B "$work/packages" >/dev/null
cd "$work"
mkdir tarball
tar -xf packages/*.tar.gz -C tarball --strip-components=1
dpkg-deb --extract packages/*.deb deb
mv installed "moved here"

# Only the package's own copy of the data has this book, so the checkout's cannot stand in for it.
book='<rules format="1"><include file="core.xml"/></rules>'
for prefix in "moved here" tarball deb/usr; do
  echo "$book" >"$prefix/share/gridstep/scenarios/rules/packaged.xml"
  [[ -s $prefix/share/gridstep/docs/cookbook.md ]]
  "$prefix/bin/gridstep" new fresh.xml
  sed -i 's|</scenario>|<include file="packaged.xml"/>&|' fresh.xml
  "$prefix/bin/gridstep" run fresh.xml
  [[ ! -e $(echo "$prefix"/lib*/cmake/gridstep/view-targets.cmake) ]] ||
    "$prefix/bin/gridstep" render fresh.xml --out fresh.png
  rm -f fresh.*
done

cp -r "moved here/share/doc/gridstep/docs/examples" example
echo '<rules format="1"/>' >"moved here/share/gridstep/scenarios/rules/packaged.xml"
sed -i 's|</scenario>|<include file="packaged.xml"/>&|' example/bleed.xml

# use SOURCE FOLDER: a project that finds the moved package.
use() {
  cmake -S "$1" -B "$2" -DCMAKE_PREFIX_PATH="$work/moved here" --log-level=WARNING
  cmake --build "$2"
}
use example example/build
for expected in example/*.txt; do
  name=$(basename "$expected" .txt)
  [[ $name == CMakeLists ]] || (cd example && "build/$name") | diff - "$expected"
done

use "$checkout/tests/released/program" outside
outside/outside | diff - "$checkout/tests/released/program/expected.txt"

use "$checkout/tests/package" extension
extension/host example/ford.xml

# With an SDL that is too old, the package has no window.
mkdir old
printf 'Name: sdl2\nDescription: Too old\nVersion: 2.0.10\n' >old/sdl2.pc
mkdir wants
printf 'cmake_minimum_required(VERSION 3.21)\nproject(wants CXX)\n%s\n' \
  'find_package(gridstep 1 REQUIRED COMPONENTS view)' >wants/CMakeLists.txt
if PKG_CONFIG_PATH=$work/old use wants wants/build >said 2>&1; then exit 1; fi
grep -q "There is no 'view'" said

# Distributions may give an absolute CMAKE_INSTALL_LIBDIR. The library is the same, so it is copied.
cmake -S "$checkout" -B absolute --log-level=WARNING -DGRIDSTEP_VIEW=OFF -DGRIDSTEP_CLI=OFF \
  -DCMAKE_INSTALL_PREFIX="$work/split/main" -DCMAKE_INSTALL_LIBDIR="$work/split/code/lib"
cp "$build/src/libgridstep_engine.a" absolute/src
cmake --install absolute >/dev/null
echo '<rules format="1"/>' >split/main/share/gridstep/scenarios/rules/packaged.xml
cmake -S example -B split/example -DCMAKE_PREFIX_PATH="$work/split/code" --log-level=WARNING
cmake --build split/example --target bleed
(cd example && ../split/example/bleed) | diff - example/bleed.txt
