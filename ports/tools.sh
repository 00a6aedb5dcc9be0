# Fetches what the runtimes are built with into $cache, once. Other scripts read this file.

cache=${GRIDSTEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gridstep}
emscripten_version=4.0.9
geckodriver_version=0.37.1
node_packages=(selenium-webdriver@4.35.0 eslint@10.17.0 @eslint/js@10.0.1 globals@17.15.1 typescript@7.1.2)
source_packages=(libsdl2 libsdl2-ttf libsdl2-image libsdl2-mixer libwebp freetype harfbuzz icu
  zlib libzstd expat tinyxml2 fmtlib)

# Unpacks Debian's source of each library that $cache/sources/PACKAGE lacks. It keeps its own package
# lists, so it needs no root and changes none of the system's.
fetch_sources() {
  local work=$cache/sources.part missing=() release archive package
  for package in "${source_packages[@]}"; do
    [[ -d $cache/sources/$package ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  release=$(. /etc/os-release && echo "$VERSION_CODENAME")
  archive=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" 'Component: main' | sed -n 1p)
  if [[ -z $archive ]]; then
    echo "The libraries' sources come from Debian's archive: run 'sudo apt-get update' first." >&2
    return 1
  fi
  echo "Fetching the sources of ${missing[*]}"
  rm -rf "$work"
  mkdir -p "$work"/apt/{lists/partial,cache} "$cache/sources"
  echo "deb-src $archive $release main" >"$work/apt/sources.list"
  local apt=(apt-get -qq -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache")
  "${apt[@]}" update
  (cd "$work/apt" && "${apt[@]}" source --download-only --only-source "${missing[@]}" >/dev/null)
  for package in "${missing[@]}"; do
    dpkg-source --no-check --no-copy -q -x "$work/apt/${package}_"*.dsc "$work/$package"
    mv "$work/$package" "$cache/sources"
  done
  rm -rf "$work"
}

# Puts Emscripten on the PATH. Debian's is too old to have <ranges>, so this is conda-forge's.
use_emscripten() {
  local folder=$cache/emscripten-$emscripten_version
  if [[ ! -f $folder/complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Building for the web needs micromamba, to install Emscripten. Put it on the PATH: it is" >&2
      echo "one file, and https://mamba.readthedocs.io gives the ways to get it." >&2
      return 1
    fi
    echo "Installing Emscripten $emscripten_version"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
      "emscripten=$emscripten_version"
    touch "$folder/complete"
  fi
  PATH=$folder/bin:$PATH
  emscripten=$folder/lib/emscripten-$emscripten_version
}

# Finds what tests and checks the page. Emscripten has a Node, if the system has none, and Debian
# has no driver for its Firefox.
use_web_test_tools() {
  local folder
  folder=$cache/web-tests-$(echo "$geckodriver_version ${node_packages[*]}" | cksum | cut -d' ' -f1)
  PATH=$folder/node_modules/.bin:$PATH:$folder/bin:$cache/emscripten-$emscripten_version/bin
  if [[ ! -f $folder/complete ]]; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge \
      "geckodriver=$geckodriver_version"
    npm install --silent --no-audit --no-fund --prefix "$folder" "${node_packages[@]}"
    touch "$folder/complete"
  fi
  export NODE_PATH=$folder/node_modules
}
