# shellcheck shell=bash
# Builds Durative and what it needs for Windows, with MinGW. `dev` reads this file.

mingw=x86_64-w64-mingw32
qt_tools=(-DQT_HOST_PATH="$tools/qt6-main" -DQT_HOST_PATH_CMAKE_DIR="$tools/qt6-main/lib/cmake")

use_mingw() {
  install_missing g++-mingw-w64-x86-64-posix
  target=windows
  toolchain=(--toolchain "$PWD/app/kits/windows/mingw.cmake")
}

build_runtime_for_windows() {
  use_mingw
  cross_runtime
}

# configured_library PACKAGE TARGET CONFIGURE_FLAG... is cross_library for one that has no CMake. It installs nothing.
configured_library() {
  debian_source "$1"
  mkdir -p "$tools/windows/$1"
  (
    cd "$tools/windows/$1" || exit
    [[ -e Makefile ]] || "$tools/sources/$1/configure" --quiet --host="$mingw" --disable-shared CC="$mingw-gcc-posix" "${@:3}"
    make --silent --jobs="$(nproc)" -C "$(dirname "$2")" "$(basename "$2")" AUTOCONF=: AUTOMAKE=: ACLOCAL=: AUTOHEADER=:
  )
}

# What the programs link besides libdurative's own.
build_libraries_for_windows() {
  install_missing libstb-dev make tcl
  local root=$tools/windows/root source
  for source in civetweb cminpack draco libuv1 meshoptimizer nlopt tinygltf; do
    debian_source "$source"
  done
  debian_source liblo trixie
  debian_source qr-code-generator trixie
  mkdir -p "$root/share/cmake" "$root/lib/pkgconfig"
  ln -sfn /usr/include/{boost,CLI,dtl,eigen3,nlohmann,stb} "$root/include/"
  cp -r /usr/share/cmake/nlohmann_json "$(dirname "$(dpkg-query -L libcli11-dev | grep /CLI11Config.cmake)")" "$root/share/cmake"
  cross_library civetweb -DCIVETWEB_{BUILD_TESTING,ENABLE_ASAN,ENABLE_SERVER_EXECUTABLE,ENABLE_SSL}=OFF \
    -DCIVETWEB_{ALLOW_WARNINGS,ENABLE_WEBSOCKETS}=ON
  ln -sfn /usr/include/qrcodegen "$root/include/"
  "$mingw-g++-posix" -O1 -c "$tools"/sources/qr-code-generator/cpp/qrcodegen.cpp -o "$tools/windows/qrcodegen.o"
  "$mingw-ar" rcs "$root/lib/libqrcodegencpp.a" "$tools/windows/qrcodegen.o"
  cross_library cminpack -D{BUILD_EXAMPLES,USE_BLAS}=OFF -DCMINPACK_PRECISION=d
  ln -sf libcminpack_s.a "$root/lib/libcminpack.a"
  cross_library liblo/cmake -DWITH_{CPP_TESTS,EXAMPLES,TESTS,TOOLS}=OFF -DWITH_STATIC=ON -DTHREADING=OFF
  cross_library draco -DDRACO_GLTF_BITSTREAM=ON -DDRACO_JS_GLUE=OFF "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG -w"
  cross_library libuv1 -DBUILD_TESTING=OFF
  cross_library meshoptimizer
  cross_library nlopt -DNLOPT_{CXX,GUILE,MATLAB,OCTAVE,PYTHON,SWIG,TESTS}=OFF
  # stb is compiled into it, so any library can stand for that.
  cross_library tinygltf -D{BUILD_TESTING,TINYGLTF_BUILD_LOADER_EXAMPLE}=OFF -Dstb_LIBRARY="$root/lib/libnlopt.a" \
    "-DCMAKE_CXX_FLAGS=-DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION"

  if [[ ! -e $root/lib/libsqlite3.a ]]; then
    configured_library sqlite3 ./sqlite3.c --disable-tcl --host="$(cc -dumpmachine)" CC=cc # only to join its sources
    (cd "$tools/windows/sqlite3" && "$mingw-gcc-posix" -O1 -w -c sqlite3.c && cp sqlite3.h "$root/include" &&
      "$mingw-ar" rcs "$root/lib/libsqlite3.a" sqlite3.o)
  fi

  # libmagic wants POSIX's regular expressions, under the name of another library. It names `pipe`, and never calls it.
  if [[ ! -e $root/lib/libmagic.a ]]; then
    configured_library tre lib/libtre.la --disable-{agrep,approx,nls,wchar}
    cp "$tools/windows/tre/lib/.libs/libtre.a" "$root/lib/libgnurx.a"
    configured_library file src/magic.h --disable-{bzlib,libseccomp,lzlib,xzlib,zlib,zstdlib} ac_cv_lib_gnurx_regexec=yes \
      CPPFLAGS="-I$tools/sources/tre/lib -I$tools/windows/tre/lib" LDFLAGS="-L$root/lib"
    configured_library file src/libmagic.la
    cp "$tools/windows/file/src/magic.h" "$root/include"
    printf 'Name: libmagic\nDescription:\nVersion: 5\nLibs: -L%s -lmagic -lgnurx -lshlwapi -Wl,--defsym=pipe=_pipe\n' "$root/lib" \
      >"$root/lib/pkgconfig/libmagic.pc"
    cp "$tools/windows/file/src/.libs/libmagic.a" "$root/lib"
  fi

  # Debian has no iconv apart from glibc.
  from_conda m2w64-libiconv=1.14 --platform win-64 --no-deps
  cp "$tools"/m2w64-libiconv/Library/mingw-w64/include/iconv.h "$root/include"
  cp "$tools"/m2w64-libiconv/Library/mingw-w64/lib/libiconv.a "$root/lib"
}

# build_programs_for_windows CMAKE_FLAG... builds into build/tools/windows/programs/bin/.
build_programs_for_windows() {
  build default sculpt_head
  build_runtime_for_windows
  build_libraries_for_windows
  PKG_CONFIG_LIBDIR=$tools/windows/root/lib/pkgconfig cross_cmake . programs -DCMAKE_UNITY_BUILD=ON -DDURATIVE_TESTS=OFF \
    -DCMAKE_CXX_FLAGS=-DCMINPACK_NO_DLL "-DCMAKE_EXE_LINKER_FLAGS=-s -fstack-protector" \
    -DDURATIVE_SCULPT_HEAD="$PWD/build/core/face/sculpt_head" "$@"
}

# Debian 13's Qt, because it compiles in batches and so takes a third of the time. conda-forge has its build tools.
build_qt_for_windows() {
  from_conda qt6-main=6.8.2
  local module mend=$tools/windows/no_thread_destructors.o
  mkdir -p "$tools/windows/root/include"
  "$mingw-gcc-posix" -c app/kits/windows/no_thread_destructors.c -o "$mend"
  local qt=(-DBUILD_SHARED_LIBS=ON "${qt_tools[@]}" "-DCMAKE_"{EXE,MODULE,SHARED}"_LINKER_FLAGS=-s -fstack-protector $mend"
    -DQT_UNITY_BUILD=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON "-DCMAKE_"{C,CXX}"_FLAGS_RELEASE=-O1 -DNDEBUG -w")
  for module in base svg 3d; do
    debian_source "qt6-$module" trixie
  done
  # Qt speaks to screen readers through headers that Debian 12's MinGW has only in part.
  debian_source mingw-w64 trixie
  cp -p "$tools"/sources/mingw-w64/mingw-w64-headers/include/uiautomation*.h "$tools/windows/root/include"
  local -x CPLUS_INCLUDE_PATH=$tools/windows/root/include
  # Debian's source lacks what tablets need, and MinGW 12 crashes on protecting the stack from clashes.
  cross_library qt6-base "${qt[@]}" -DFEATURE_{dbus,networkdiskcache,pkg_config,sql,stack_clash_protection,tabletevent,testlib,vulkan,xml}=OFF
  cross_library qt6-svg "${qt[@]}"
  sed -i '/sceneparsers/d' "$tools/sources/qt6-3d/src/CMakeLists.txt" # they need its extras, and Durative reads its own
  cross_library qt6-3d "${qt[@]}" -DFEATURE_qt3d_{animation,assimp,extras,input,logic,rhi_renderer}=OFF
  debian_source qcustomplot
  cross_library qcustomplot "${qt[@]}"
}
