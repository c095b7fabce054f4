set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME durative)
set(CPACK_PACKAGE_CONTACT "Durative <maintainer@durative.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "emotions that last, for virtual characters")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Durative turns impulses into expressions, emotions and moods that rise, fade
and colour each other. This package holds its programs, the C library with its
header, example characters and the manual.]])
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

file(CONFIGURE OUTPUT shlibs CONTENT "libdurative 1 durative (>= ${PROJECT_VERSION})\n")
file(CONFIGURE OUTPUT triggers CONTENT "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/shlibs ${CMAKE_CURRENT_BINARY_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

file(CONFIGURE OUTPUT lintian/durative CONTENT "# A game ships this one file.\ndurative: embedded-library expat [*libdurative.so*]\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lintian/durative DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/lintian/overrides
  COMPONENT Manual)

# dpkg-shlibdeps finds what is linked. These are loaded, read or run.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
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
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-wayland, xvfb")
  list(APPEND suggested xvfb)
endif()
list(APPEND suggested libexpat1-dev libutf8proc-dev) # for the static library
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
