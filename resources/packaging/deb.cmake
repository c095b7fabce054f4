set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME durative)
set(CPACK_PACKAGE_CONTACT "Durative <maintainer@durative.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "emotions that last, for virtual characters")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL)
find_program(GZIP gzip)

# One package of these components. Its description is `purpose` after a sentence that all share. What only Debian wants
# in it is a component of its own, with the package's name.
macro(durative_package name section purpose)
  string(MAKE_C_IDENTIFIER ${name} group)
  string(TOUPPER ${group} GROUP)
  set(CPACK_DEBIAN_${GROUP}_PACKAGE_NAME ${name})
  set(CPACK_DEBIAN_${GROUP}_PACKAGE_SECTION ${section})
  set(CPACK_DEBIAN_${GROUP}_DESCRIPTION
    "Durative turns impulses into expressions, emotions and moods that rise, fade\nand colour each other.\n\n${purpose}")
  foreach(component ${ARGN} Debian_${group})
    string(TOUPPER ${component} COMPONENT)
    set(CPACK_COMPONENT_${COMPONENT}_GROUP ${group})
    list(APPEND CPACK_COMPONENTS_ALL ${component})
  endforeach()
  set(for_debian DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/${name} COMPONENT Debian_${group} EXCLUDE_FROM_ALL)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ${for_debian})
endmacro()

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT changelog CONTENT "durative (${PROJECT_VERSION}) unstable; urgency=medium

  * See /usr/share/doc/durative/CHANGELOG.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${today}
")
if(GZIP)
  execute_process(COMMAND ${GZIP} -9nf ${CMAKE_CURRENT_BINARY_DIR}/changelog)
endif()

durative_package(durative graphics "This package holds the studio, the commands, examples and the manual."
  Programs Examples Manual)
durative_package(libdurative1 libs "This package holds the C library that games load.")
durative_package(libdurative-dev libdevel "This package holds the library's header, its static form and samples."
  Development)

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/move_library.cmake)
file(CONFIGURE OUTPUT shlibs CONTENT "libdurative 1 libdurative1 (>= ${PROJECT_VERSION})\n")
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_LIBDURATIVE1_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_BINARY_DIR}/shlibs ${CMAKE_CURRENT_BINARY_DIR}/triggers)
file(CONFIGURE OUTPUT lintian/libdurative1
  CONTENT "# A game ships this one file.
libdurative1: embedded-library expat [*libdurative.so*]
# CPack writes these scripts for every shared library.
libdurative1: maintscript-calls-ldconfig [post*]
")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lintian/libdurative1
  DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/lintian/overrides COMPONENT Debian_libdurative1 EXCLUDE_FROM_ALL)

set(CPACK_DEBIAN_LIBDURATIVE_DEV_PACKAGE_DEPENDS "libdurative1 (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_LIBDURATIVE_DEV_PACKAGE_SUGGESTS "libexpat1-dev, libutf8proc-dev") # for the static library
foreach(GROUP LIBDURATIVE1 LIBDURATIVE_DEV) # their files were once in the one package
  set(CPACK_DEBIAN_${GROUP}_PACKAGE_REPLACES "durative (<= ${PROJECT_VERSION})")
endforeach()

# dpkg-shlibdeps finds what is linked. These are loaded, read or run.
if(TARGET durative-voice)
  list(APPEND needed espeak-ng-data pocketsphinx-en-us)
endif()
if(TARGET durative-studio)
  list(APPEND needed
    fonts-dejavu-core fonts-inter
    libgl1-mesa-dri # OpenGL where there is no other driver
    libqt63drender6 # Qt3D's renderers
    libqt6svg6 # the icons
    qt6-image-formats-plugins # WebP textures
    qt6-qpa-plugins)
  if(Qt6Core_VERSION VERSION_GREATER_EQUAL 6.8) # Debian 13 has them in a package of their own
    list(APPEND needed qt6-svg-plugins)
  endif()
  set(CPACK_DEBIAN_DURATIVE_PACKAGE_RECOMMENDS "ffmpeg, qt6-wayland, xvfb")
endif()
list(JOIN needed ", " CPACK_DEBIAN_DURATIVE_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_DURATIVE_PACKAGE_SUGGESTS libdurative-dev)

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
