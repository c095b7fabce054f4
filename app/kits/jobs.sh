# shellcheck shell=bash
# Each kit_NAME builds a package into build/kits/, installs it in an empty folder, and tests it there. `dev` reads this
# file.

kits=$PWD/build/kits
version=$(sed -n 's/^project(Durative VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)

# Makes an empty folder under build/kits/work/, and prints its path.
fresh_folder() {
  rm -rf "$kits/work/$1"
  mkdir -p "$kits/work/$1"
  echo "$kits/work/$1"
}

# Prints the licence, and those of all that is inside the library.
licences() {
  local package
  cat LICENSE resources/text/README.md
  for package in libexpat1-dev libfast-float-dev libfmt-dev libglm-dev libhwy-dev libutf8proc-dev "$@"; do
    printf '\n\n==== %s\n\n' "$package"
    cat "/usr/share/doc/$package/copyright"
  done
}

# export_head FILE writes the built-in head as glTF.
export_head() {
  build default durative
  echo '<script duration="0.01"/>' >"$kits/work/still.xml"
  build/bin/durative animate resources/gallery/companion.der.xml --script "$kits/work/still.xml" --format gltf --no-idle -o "$1"
}

# zip_up FOLDER NAME
zip_up() {
  (cd "$1" && cmake -E tar cf "$kits/$2-$version.zip" --format=zip -- *)
}

test_python() {
  use_python_tools
  build default durative durative_shared
  local site
  site=$(fresh_folder python)
  cmake --install build --component Python --prefix "$site" >/dev/null
  mypy --strict --cache-dir build/mypy-kit --no-error-summary --untyped-calls-exclude distributed app/kits/python/durative app/kits/python/samples
  PYTHONPATH=$site python -B -m pytest -q -p no:cacheprovider tests/kits/python
}

kit_python() {
  use_python_tools
  local plain trial linked
  plain=$(fresh_folder wheel)
  python -m build --wheel --outdir "$plain" -Cbuild-dir="$tools/wheel" . >/dev/null
  rm -f "$kits"/*.whl
  # The command's shared libraries go into the wheel, and their licences with them.
  auditwheel repair --strip --wheel-dir "$plain/whole" "$plain"/*.whl 2>"$plain/log" || { cat "$plain/log" >&2; exit 1; }
  wheel unpack --dest "$plain" "$plain"/whole/*.whl >/dev/null
  mapfile -t linked < <(ldd "$tools/wheel/bin/durative" | awk '/=>/ { print "*/" $1 }' | xargs dpkg-query -S | cut -d: -f1 | sort -u)
  licences libboost-dev libcli11-dev libeigen3-dev nlohmann-json3-dev "${linked[@]}" \
    >"$plain/durative-$version/durative-$version.dist-info/licenses/ALL.txt"
  wheel pack --dest-dir "$kits" "$plain/durative-$version" >/dev/null

  trial=$(fresh_folder python-trial)
  python -m pip install --quiet --disable-pip-version-check --no-deps --target "$trial" "$kits"/*.whl
  PYTHONPATH=$trial "$trial/bin/durative" check "$trial/durative/gallery/companion.der.xml"
  PYTHONPATH=$trial python -m durative.samples.companion
  PYTHONPATH=$trial python -B -m pytest -q -p no:cacheprovider tests/kits/python
}

kit_web() {
  install_missing chromium
  from_conda emscripten=4.0.9
  use_web_tools
  (
    PATH=$tools/emscripten/bin:$PATH
    export EM_BINARYEN_ROOT=$tools/web/node_modules/binaryen CFLAGS=-msimd128 CXXFLAGS="-msimd128 -fwasm-exceptions"
    target=wasm
    toolchain=("-DCMAKE_CXX_FLAGS_RELEASE=-Os -DNDEBUG" --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake")
    cross_runtime
  )
  local package sample
  package=$(fresh_folder npm)
  tsc --project app/kits/web --outDir "$package" --typeRoots "$tools/web/node_modules/@types" --types node --skipLibCheck
  cp -r app/kits/web/{package.json,README.md} "$tools"/wasm/build/bin/runtime.{js,wasm} resources/gallery "$package"
  licences >"$package/LICENSE"
  (cd "$package" && npm pkg set version="$version" && npm pack --silent --pack-destination "$kits")
  (($(stat -c %s "$kits/durative-$version.tgz") < 1000000)) || { echo "The npm package is over 1 MB." >&2; exit 1; }

  sample=$(fresh_folder web)
  cp app/kits/web/sample/* "$sample"
  cp "$kits/durative-$version.tgz" "$sample/durative.tgz"
  export_head "$sample/head.glb"
  zip_up "$sample" durative-web-sample

  cp tests/kits/web/* "$sample"
  (
    export DURATIVE_SOURCE=$PWD
    cd "$sample" || exit
    npm install --silent --no-audit --no-fund --ignore-scripts --prefer-offline
    ln -s "$tools"/web/node_modules/{@eslint,globals,inkjs,playwright-core} node_modules/
    eslint .
    node --test --test-concurrency=1 --test-reporter=spec
  )
}

kit_godot() {
  install_missing clang-tidy
  use_godot
  build default durative_static
  build_runtime_for_windows
  local native addon demo
  native=$(fresh_folder godot-native)
  (cd "$native" && godot --headless --quiet --dump-gdextension-interface)
  # A script cannot lend threads.
  sed -n '/lend_threads/!s/^DURATIVE_API [^(]* durative_\([a-z_]*\)(.*/{"\1", callerOf(durative_\1)},/p' core/capi/include/durative.h >"$native/functions.inc"

  addon=$(fresh_folder godot-addon)
  cp -r app/kits/godot/addons "$addon"
  mkdir "$addon/addons/durative/bin"
  local source=app/kits/godot/native/extension.cpp reading=(-std=c++20 -I. -isystem "$native" -DDURATIVE_EXPORTS)
  local flags=("${reading[@]}" -O2 -s -shared -fvisibility=hidden -Wall -Wextra -Werror "$source")
  clang-tidy --quiet --header-filter=app/kits "$source" -- "${reading[@]}" 2> >(grep -v 'warnings\? generated' >&2)
  # As libdurative does, it takes expat in only where the system's archive is position-independent.
  local expat=-lexpat
  if grep -q '^DURATIVE_HOLDS_expat:INTERNAL=1' build/CMakeCache.txt; then expat=-l:libexpat.a; fi
  g++ "${flags[@]}" -fPIC build/lib/libdurative.a "$expat" -l:libutf8proc.a -static-libstdc++ -static-libgcc \
    -Wl,--exclude-libs,ALL,--no-undefined -o "$addon/addons/durative/bin/durative_godot.so"
  "$mingw-g++-posix" "${flags[@]}" -Wno-cast-function-type -static "$tools"/windows/{build/lib/libdurative_static.a,root/lib/lib{expat,utf8proc}*.a} -lws2_32 \
    -o "$addon/addons/durative/bin/durative_godot.dll"
  cp app/kits/godot/README.md "$addon/addons/durative"
  licences g++-mingw-w64-x86-64-posix mingw-w64-common >"$addon/addons/durative/LICENSE.txt"
  cp app/kits/godot/demo/* resources/gallery/companion.der.xml "$addon"
  export_head "$addon/head.glb"
  zip_up "$addon" durative-godot

  demo=$(fresh_folder godot)
  (cd "$demo" && cmake -E tar xf "$kits/durative-godot-$version.zip")
  cp tests/kits/godot/* "$demo"
  timeout 120 godot --headless --quiet --path "$demo" --export-pack Linux game.pck # which also imports
  grep -aq '</character>' "$demo/game.pck" || { echo "The export has left out the character." >&2; exit 1; }
  DURATIVE_SOURCE=$PWD timeout 120 "$with_display" godot --path "$demo" --audio-driver Dummy --script kit_test.gd 2>&1 | tee "$demo/log"
  if grep -q ERROR "$demo/log"; then return 1; fi # an error in a script does not end it
}

kit_unity() {
  from_conda dotnet-sdk=8
  build default durative_shared
  build_runtime_for_windows
  local package trial
  package=$(fresh_folder unity-package)/org.durative.runtime
  cp -r app/kits/unity "$package"
  sed -i "s/0\.0\.0/$version/" "$package/package.json"
  mkdir -p "$package/Runtime/Plugins/x86_64"
  strip build/lib/libdurative.so -o "$package/Runtime/Plugins/x86_64/libdurative.so"
  cp "$tools/windows/build/bin/durative.dll" "$package/Runtime/Plugins/x86_64"
  cp resources/gallery/companion.der.xml "$package/Samples~/Console"
  licences g++-mingw-w64-x86-64-posix mingw-w64-common >"$package/LICENSE.md"
  zip_up "$package/.." durative-unity

  trial=$(fresh_folder unity)
  cp -r tests/kits/unity "$trial/tests"
  (
    local checkout=$PWD
    cd "$trial" || exit
    cmake -E tar xf "$kits/durative-unity-$version.zip"
    echo '<configuration><packageSources><clear/></packageSources></configuration>' >nuget.config
    export DOTNET_ROOT=$tools/dotnet-sdk/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_HOME=$trial
    export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 UseSharedCompilation=false MSBUILDDISABLENODEREUSE=1
    (cd org.durative.runtime/Samples~/Console && "$DOTNET_ROOT/dotnet" run) | tee sample.log
    grep -qF 'day 7: calm' sample.log
    "$DOTNET_ROOT/dotnet" run --project tests "$checkout"
  )
}

# The page that makes a phone a remote control.
kit_remote() {
  install_missing chromium
  use_web_tools
  build default durative
  local trial checkout=$PWD
  trial=$(fresh_folder remote)
  cp resources/remote/remote.js tests/kits/remote/* tests/kits/web/eslint.config.js "$trial"
  (
    cd "$trial" || exit
    echo '{"type": "module"}' >package.json
    ln -s "$tools/web/node_modules" .
    eslint .
    DURATIVE=$checkout/build/bin/durative CHARACTER=$checkout/resources/examples/actor.der.xml \
      node --test --test-reporter=spec --test-timeout=120000 page.test.js
  )
}

# The page that comes with a set of clips.
kit_perception() {
  install_missing chromium
  use_web_tools
  build default durative-render
  local set
  set=$(fresh_folder perception)
  "$with_display" build/bin/durative-render clips resources/examples/participant.der.xml --intensities 0.3,0.6,1 \
    --duration 1.5 --size 320x240 --rate 10 --format webm --control --blind --page -o "$set"
  cp tests/kits/perception/* tests/kits/web/eslint.config.js "$set"
  (
    cd "$set" || exit
    npm pkg set type=module
    npm install --silent --no-audit --no-fund --ignore-scripts --prefer-offline
    ln -s "$tools"/web/node_modules/{@eslint,globals,playwright-core} node_modules/
    eslint .
    node --test --test-reporter=spec page.test.js
  )
}

# Times one crowd from C and from the kits that `./dev kits python web` has installed.
kit_speed() {
  use_python_tools
  build default durative_shared
  local actor=resources/examples/actor.der.xml
  cc -O2 -Icore/capi/include tests/kits/speed/crowd.c -Lbuild/lib -ldurative -o "$kits/work/crowd"
  cp tests/kits/speed/crowd.js "$kits/work/web"
  echo "Nanoseconds for one character and tick:"
  echo "C           $(LD_LIBRARY_PATH=build/lib "$kits/work/crowd" "$actor")"
  echo "Python      $(PYTHONPATH=$kits/work/python-trial python tests/kits/speed/crowd.py "$actor")"
  echo "JavaScript  $(node "$kits/work/web/crowd.js" "$actor")"
}
