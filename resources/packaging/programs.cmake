# The programs hold their own data, and look for durative-voice beside themselves.
foreach(program durative durative-render durative-studio durative-voice)
  if(DURATIVE_PROGRAMS AND TARGET ${program})
    list(APPEND programs ${program})
    install(TARGETS ${program} COMPONENT Programs)
    add_dependencies(products ${program})
  endif()
endforeach()

if(WIN32 AND programs)
  enable_language(RC)
  add_library(durative_manifest OBJECT ${PROJECT_SOURCE_DIR}/app/kits/windows/program.rc)
  foreach(program IN LISTS programs)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:durative_manifest>)
  endforeach()
endif()

if(TARGET durative-studio)
  install(FILES durative-studio.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT Programs)
  install(FILES mime.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages RENAME durative.xml COMPONENT Programs)
  install(FILES ../icons/durative.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
    COMPONENT Programs)
endif()

find_program(HELP2MAN help2man)
find_program(GZIP gzip)
if(NOT programs OR DURATIVE_SANITIZE)
  return()
elseif(NOT HELP2MAN OR NOT GZIP OR CMAKE_CROSSCOMPILING)
  message(STATUS "There will be no man pages: they need help2man, gzip and programs that run here.")
  return()
endif()

foreach(program IN LISTS programs)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/man/${program})
  add_custom_command(OUTPUT ${folder}/${program}.1.gz
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DFOLDER=${folder} -DVERSION=${PROJECT_VERSION}
      -DHELP2MAN=${HELP2MAN} -DGZIP=${GZIP} -P ${CMAKE_CURRENT_SOURCE_DIR}/man_pages.cmake
    DEPENDS ${program} man_pages.cmake durative-voice.1
    COMMENT "Writing the man pages of ${program}" VERBATIM)
  list(APPEND man_pages ${folder}/${program}.1.gz)
  install(DIRECTORY ${folder}/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT Manual FILES_MATCHING PATTERN *.gz)
endforeach()
add_custom_target(man_pages ALL DEPENDS ${man_pages})
add_dependencies(products man_pages)
