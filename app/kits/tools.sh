# shellcheck shell=bash
# The toolchains and libraries that the kits are built with. `dev` reads this file. Each function gets what is missing
# into build/tools/, and puts it on the path.

tools=$PWD/build/tools
python_tools=(auditwheel==6.8.2 build==1.6.1 "dask[distributed]==2026.11.0" mypy==2.5.0 numpy==2.4.6 pandas==3.1.2
  pandas-stubs==3.1.2.261202 patchelf==0.19.3.0 pytest==9.2.0 wheel==0.48.0)
web_tools=(@eslint/js@9.39.5 @pixiv/three-vrm@3.5.5 binaryen@123.0.0 eslint@9.39.5 globals@16.5.0 inkjs@2.4.0
  playwright-core@1.66.1 three@0.188.0 typescript@5.9.3)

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

# from_conda NAME=VERSION installs what Debian 12 lacks, or has too old.
from_conda() {
  command -v micromamba >/dev/null || { echo "This kit needs micromamba, to get $1 from conda-forge." >&2; exit 1; }
  [[ -d $tools/${1%%=*}/conda-meta ]] || micromamba create --quiet --yes --prefix "$tools/${1%%=*}" --channel conda-forge "$1"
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

# cross_build NAME CMAKE_FLAG... builds the library for another system into build/tools/NAME/, with Debian's sources of
# what it links and Debian's headers of the rest.
cross_build() {
  local home=$tools/$1 root=$tools/$1/root source
  local configure=(cmake -G Ninja --log-level=ERROR -Wno-dev -DCMAKE_BUILD_TYPE=Release
    "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG" --no-warn-unused-cli "${@:2}")
  if [[ ! -d $tools/sources ]]; then
    install_missing dpkg-dev
    mkdir -p "$tools/sources.new"
    (cd "$tools/sources.new" && apt_apart deb-src "$(sed -n s/^VERSION_CODENAME=//p /etc/os-release)" source expat utf8proc >/dev/null)
    mv "$tools/sources.new" "$tools/sources"
  fi
  # Debian's patches to expat need XML_DTD to be a number, which its own option does not make it.
  for source in "$tools"/sources/expat-*/expat "$tools"/sources/utf8proc-*/; do
    "${configure[@]}" -S "$source" -B "$home/$(basename "$source")" -DBUILD_SHARED_LIBS=OFF \
      -DCMAKE_INSTALL_PREFIX="$root" \
      "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -w -DXML_DTD=1" -DEXPAT_{DTD,SHARED_LIBS}=OFF \
      -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF >/dev/null
    cmake --build "$home/$(basename "$source")"
    cmake --install "$home/$(basename "$source")" >/dev/null
  done
  ln -sfn /usr/include/{fast_float,fmt,glm,hwy} "$root/include/"
  "${configure[@]}" -S . -B "$home/build" -DDURATIVE_PROGRAMS=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_FIND_ROOT_PATH="$root" \
    -DCMAKE_PREFIX_PATH="$root" >/dev/null
  cmake --build "$home/build" --parallel "$(nproc)" -- -k 0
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
