# The components are Programs, Examples, Manual and Development. The target `products` builds all that is installed.
add_custom_target(products)
add_dependencies(products durative_shared durative_static)
set(data ${CMAKE_INSTALL_DATADIR}/durative)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/durative)

include(library.cmake)
include(programs.cmake)

install(DIRECTORY ../arenas ../examples ../gallery ../scenes ../schema ../templates DESTINATION ${data}
  COMPONENT Examples)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} COMPONENT Manual REGEX "/(film|take)$" EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
  DESTINATION ${manual} COMPONENT Manual)
foreach(kit godot python unity web windows) # the manual links to these
  install(FILES ${PROJECT_SOURCE_DIR}/app/kits/${kit}/README.md DESTINATION ${manual}/app/kits/${kit} COMPONENT Manual)
endforeach()
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${manual} COMPONENT Manual)

include(deb.cmake)
