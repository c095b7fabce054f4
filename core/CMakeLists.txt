find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(DURATIVE_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

# durative_part(NAME FOLDER ...) makes the library durative_NAME of the sources in a folder, and links the rest to it.
# A part with a heavy dependency is a library of its own, so that no program loads what it does not use.
function(durative_part name folder)
  durative_sources(sources ${folder})
  add_library(durative_${name} STATIC ${sources})
  target_link_libraries(durative_${name} ${ARGN})
endfunction()

# durative_embed(TARGET FUNCTION FILE...) adds `EmbeddedFiles FUNCTION()` to a target: see base/embedded.h.
function(durative_embed target function)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/base/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${script} ${ARGN} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DFUNCTION=${function} "-DFILES=${ARGN}" -P ${script})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-Wno-overlength-strings>)
endfunction()

add_subdirectory(base)
durative_part(model model PUBLIC durative_base)
add_subdirectory(engine)
add_subdirectory(document)
add_subdirectory(face)
add_subdirectory(capi)
if(DURATIVE_PROGRAMS)
  find_package(nlohmann_json REQUIRED)
  foreach(group analysis formats live arena)
    add_subdirectory(${group})
  endforeach()
endif()
