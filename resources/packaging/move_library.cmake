# Run by CPack. The component Development has the shared library, which Debian wants in a package of its own.
set(from ${CPACK_TEMPORARY_DIRECTORY}/libdurative_dev)
file(GLOB_RECURSE files RELATIVE ${from} ${from}/libdurative.so.*)
foreach(file IN LISTS files)
  set(moved ${CPACK_TEMPORARY_DIRECTORY}/libdurative1/${file})
  cmake_path(GET moved PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  file(RENAME ${from}/${file} ${moved})
endforeach()

# Debian's cross compilers do not look in lib/pkgconfig. Both folders are equally deep, as the file needs.
if(EXISTS ${from}/usr/lib/pkgconfig)
  file(RENAME ${from}/usr/lib/pkgconfig ${from}/usr/share/pkgconfig)
endif()
