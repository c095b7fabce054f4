# shellcheck shell=bash
# The packages for Windows, and their trials under Wine. `dev` reads this file.

use_wine() {
  install_missing wine wine64
  export WINEPREFIX=$tools/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LC_ALL=C.UTF-8
}

# with_libraries FOLDER copies into it each DLL of ours or of MinGW's that a program or a plugin in it needs.
with_libraries() {
  local name found more=1
  while ((more)); do
    more=0
    for name in $(find "$1" \( -name '*.exe' -o -name '*.dll' \) -exec "$mingw-objdump" -p {} + | sed -n 's/^\tDLL Name: //p' | sort -u); do
      for found in "$tools/windows/root/bin/$name" "$("$mingw-g++-posix" -print-file-name="$name")"; do
        if [[ -f $found && ! -e $1/$name ]]; then
          "$mingw-strip" "$found" -o "$1/$name"
          more=1
        fi
      done
    done
  done
}

# pack_programs FOLDER PROGRAM...
pack_programs() {
  local program source
  for program in "${@:2}"; do
    cp "$tools/windows/programs/bin/$program.exe" "$1"
  done
  cp -r /usr/lib/file/magic.mgc resources/{examples,gallery} app/kits/windows/README.md "$1"
  with_libraries "$1"
  licences g++-mingw-w64-x86-64-posix mingw-w64-common libboost-dev libcli11-dev libdtl-dev libeigen3-dev libstb-dev nlohmann-json3-dev >"$1/LICENSE.txt"
  for source in "$tools"/sources/*/debian/copyright; do
    printf '\n\n==== %s\n\n' "$(basename "${source%/debian/*}")"
    cat "$source"
  done >>"$1/LICENSE.txt"
  printf '\n\n==== libiconv 1.14, of the GNU project\n\n' | cat - /usr/share/common-licenses/LGPL-2.1 >>"$1/LICENSE.txt"
}

kit_windows() {
  use_wine
  build_programs_for_windows -DDURATIVE_STUDIO=OFF
  build default durative
  local package trial checkout=$PWD levels name preset
  package=$(fresh_folder windows)
  cp "$tools"/windows/build/{bin/durative.dll,lib/*.dll.a} core/capi/include/durative.h resources/embedding/*.c "$package"
  pack_programs "$package" durative
  zip_up "$package" durative-windows

  trial=$(fresh_folder "пробная 試")
  cp -r tests/kits/windows/conformance.c tests/fixtures/conformance "$trial"
  (
    cd "$trial" || exit
    cmake -E tar xf "$kits/durative-windows-$version.zip"
    "$mingw-gcc-posix" -Wall -Wextra -Werror -municode -I. conformance.c durative.dll -o conformance.exe
    "$mingw-gcc-posix" -I. companion.c durative.dll -o companion.exe
    wine companion.exe gallery/companion.der.xml her.save | grep -F 'Ilya: annoyed'
    for levels in conformance/{,format2/}*.levels.csv; do
      IFS=. read -r name preset _ <<<"$levels"
      wine conformance.exe "Z:$trial/$name.der.xml" "$preset" "$([[ $name == */edges ]] && echo 30 || echo 4)" <"$levels"
    done
    python3 -B "$checkout/tests/kits/windows/compare_commands.py" "$checkout/build/bin/durative"
  )
}

studio_for_windows() {
  use_wine
  use_mingw
  build_qt_for_windows
  build_programs_for_windows -DDURATIVE_STUDIO=ON -DDURATIVE_SOUND=OFF "${qt_tools[@]}"
  build default durative-render
  local package trial plugins=$tools/windows/root/plugins
  package=$(fresh_folder windows-studio)/Durative
  mkdir -p "$package/platforms"
  cp -r "$plugins"/{iconengines,imageformats,renderers} "$package"
  cp "$plugins"/platforms/q{offscreen,windows}.dll "$package/platforms"
  pack_programs "$package" durative durative-render durative-studio
  zip_up "$package/.." durative-studio-windows

  trial=$(fresh_folder "студия 試")
  (cd "$trial" && cmake -E tar xf "$kits/durative-studio-windows-$version.zip")
  local actor=$trial/Durative/examples/actor.der.xml
  timeout 300 "$with_display" wine "$trial/Durative/durative-studio.exe" "Z:$actor" --at 4 --screenshot "Z:$trial/studio.png"
  wineserver --wait # its desktop is on the display that has just gone
  timeout 300 "$with_display" wine "$trial/Durative/durative-render.exe" still "Z:$actor" --at 4 -o "Z:$trial/windows.png"
  "$with_display" build/bin/durative-render still "$actor" --at 4 -o "$trial/linux.png"
  ffmpeg -i "$trial/windows.png" -i "$trial/linux.png" -lavfi ssim -f null - 2>&1 |
    awk -F'All:' '/SSIM/ { alike = $2 + 0 } END { print "The face is like that on Linux by", alike; exit !(alike > 0.98) }'
  echo "A picture of the window is in $trial/studio.png"
}
