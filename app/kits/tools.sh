# shellcheck shell=bash
# The toolchains and libraries that the kits are built with. `dev` reads this file. Each function gets what is missing
# into build/tools/, and puts it on the path.

tools=$PWD/build/tools
python_tools=(auditwheel==6.8.2 build==1.6.1 "dask[distributed]==2026.11.0" matplotlib==3.11.2 mypy==2.5.0
  numpy==2.4.6 pandas==3.1.2 pandas-stubs==3.1.2.261202 patchelf==0.19.3.0 pytest==9.2.0 wheel==0.48.0)
web_tools=(@eslint/js@9.39.5 @pixiv/three-vrm@3.5.5 @types/node@20.19.0 binaryen@123.0.0 eslint@9.39.5 globals@16.5.0
  inkjs@2.4.0 playwright-core@1.66.1 three@0.188.0 typescript@5.9.3)

use_python_tools() {
  install_missing python3-venv
  [[ -x $tools/python/bin/pip ]] || python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: "${python_tools[@]}"
  PATH=$tools/python/bin:$PATH
}

use_node() {
  command -v node >/dev/null || install_missing nodejs
  command -v npm >/dev/null || install_missing npm
}

use_web_tools() {
  use_node
  npm install --prefix "$tools/web" --silent --no-audit --no-fund --ignore-scripts --prefer-offline "${web_tools[@]}"
  PATH=$tools/web/node_modules/.bin:$PATH
}

# from_conda NAME=VERSION [FLAG...] installs what Debian 12 lacks, or has too old.
from_conda() {
  command -v micromamba >/dev/null || { echo "This kit needs micromamba, to get $1 from conda-forge." >&2; exit 1; }
  [[ -d $tools/${1%%=*}/conda-meta ]] || micromamba create --quiet --yes --prefix "$tools/${1%%=*}" --channel conda-forge "$@"
}

# apt_apart "deb|deb-src" SUITE ARGUMENT... runs apt-get on this system's mirror, in a state of its own.
apt_apart() {
  local state=$tools/apt-$1-$2 mirror
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=- -o Dir::Cache="$state"
    -o Dir::State="$state" -o Dir::State::status="$state/status" -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")
  # shellcheck disable=SC2016 # apt fills it in
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  mkdir -p "$state/lists/partial" "$state/archives/partial"
  touch "$state/status"
  echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$state/sources.list"
  "${apt[@]}" update
  "${apt[@]}" "${@:3}"
}

# debian_source PACKAGE [SUITE] unpacks a source package, by default this system's own, into build/tools/sources/PACKAGE.
debian_source() {
  local fetched=$tools/sources/$1.new
  [[ ! -d $tools/sources/$1 ]] || return 0
  install_missing debian-archive-keyring dpkg-dev
  rm -rf "$fetched"
  mkdir -p "$fetched"
  (cd "$fetched" && apt_apart deb-src "${2:-$(sed -n s/^VERSION_CODENAME=//p /etc/os-release)}" source "$1" >/dev/null)
  mv "$fetched"/*/ "$tools/sources/$1"
  rm -r "$fetched"
}

# These three build for another system, in build/tools/$target/. The array `toolchain` holds its flags for CMake.

# cross_cmake SOURCE NAME CMAKE_FLAG...
cross_cmake() {
  local root=$tools/$target/root
  cmake -G Ninja --log-level=ERROR -Wno-dev --no-warn-unused-cli -S "$1" -B "$tools/$target/$2" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_{FIND_ROOT_PATH,INSTALL_PREFIX,PREFIX_PATH}="$root" "-DCMAKE_"{C,CXX}"_FLAGS_RELEASE=-O2 -DNDEBUG" \
    "${toolchain[@]}" "${@:3}" >/dev/null
  cmake --build "$tools/$target/$2" --parallel "$(nproc)" -- -k 0
}

# cross_library PACKAGE[/FOLDER] CMAKE_FLAG... builds and installs what `debian_source` has unpacked, once.
cross_library() {
  local name=${1%%/*}
  [[ ! -e $tools/$target/$name/install_manifest.txt ]] || return 0
  cross_cmake "$tools/sources/$1" "$name" -DBUILD_SHARED_LIBS=OFF "${@:2}"
  cmake --install "$tools/$target/$name" >/dev/null
}

# Builds libdurative, with Debian's sources of what it links and Debian's headers of the rest.
cross_runtime() {
  debian_source expat
  debian_source utf8proc
  # Debian's patches to expat need XML_DTD to be a number, which its own option does not make it.
  cross_library expat/expat "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -w -DXML_DTD=1" -DEXPAT_{DTD,SHARED_LIBS}=OFF \
    -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
  cross_library utf8proc
  ln -sfn /usr/include/{fast_float,fmt,glm,hwy} "$tools/$target/root/include/"
  cross_cmake . build -DDURATIVE_PROGRAMS=OFF -DCMAKE_UNITY_BUILD=ON
}

# Only Debian's unstable suite has Godot 4. It is unpacked beside the system, and runs with its own libraries.
use_godot() {
  local home=$tools/godot package
  if [[ ! -x $home/bin/godot ]]; then
    install_missing debian-archive-keyring
    apt_apart deb sid install --yes --download-only --no-install-recommends godot libgl1 libgl1-mesa-dri libxcursor1 \
      libxi6 libxinerama1 libxrandr2 libxkbcommon0
    mkdir -p "$home/bin" "$home/root"
    for package in "$tools"/apt-deb-sid/archives/*.deb; do
      dpkg-deb --extract "$package" "$home/root"
    done
    local libraries=$home/root/usr/lib/x86_64-linux-gnu
    printf '#!/bin/sh\nexec "%s" --library-path "%s" "%s" "$@"\n' "$libraries/ld-linux-x86-64.so.2" \
      "$libraries:$libraries/pulseaudio" "$home/root/usr/bin/godot" >"$home/bin/godot"
    chmod +x "$home/bin/godot"
  fi
  PATH=$home/bin:$PATH
}
