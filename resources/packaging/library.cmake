include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Durative)
foreach(kind shared static)
  install(TARGETS durative_${kind} EXPORT ${kind} COMPONENT Development INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${kind} NAMESPACE Durative:: FILE durative-${kind}.cmake DESTINATION ${package_dir}
    COMPONENT Development)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/core/capi/include/durative.h TYPE INCLUDE COMPONENT Development)
install(DIRECTORY ../embedding DESTINATION ${data} COMPONENT Development PATTERN __pycache__ EXCLUDE)
# The library holds the text model, whose credit must go with it.
install(FILES ../text/README.md DESTINATION ${manual}/resources/text COMPONENT Development)

write_basic_package_version_file(durative-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES durative-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/durative-config-version.cmake
  DESTINATION ${package_dir} COMPONENT Development)

# Its paths start from its own folder, so that any prefix works.
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(runtime durative_static DURATIVE_CXX_RUNTIME)
set(pc_private expat utf8proc ${runtime})
list(JOIN pc_private " -l" pc_private)
configure_file(durative.pc.in durative.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/durative.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
  COMPONENT Development)
