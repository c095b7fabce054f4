find_package(Threads REQUIRED)

# durative_dependency(NAME HEADER [LIBRARY]) makes the target Uses::NAME for a library that has no package for CMake, or whose
# package a build for another system cannot use.
function(durative_dependency name header)
  add_library(Uses::${name} INTERFACE IMPORTED GLOBAL)
  find_path(DURATIVE_${name}_HEADERS ${header} REQUIRED)
  target_include_directories(Uses::${name} INTERFACE ${DURATIVE_${name}_HEADERS})
  if(ARGN)
    find_library(DURATIVE_${name}_LIBRARY ${ARGN} REQUIRED)
    target_link_libraries(Uses::${name} INTERFACE ${DURATIVE_${name}_LIBRARY})
  endif()
endfunction()

durative_dependency(expat expat.h expat)
durative_dependency(fast_float fast_float/fast_float.h)
durative_dependency(fmt fmt/format.h)
durative_dependency(glm glm/vec3.hpp)
durative_dependency(highway hwy/highway.h)
durative_dependency(utf8proc utf8proc.h utf8proc)
target_compile_definitions(Uses::highway INTERFACE HWY_IS_DEBUG_BUILD=0) # its assertions are in its shared library
target_compile_definitions(Uses::utf8proc INTERFACE UTF8PROC_STATIC)
if(DURATIVE_PROGRAMS)
  find_package(nlohmann_json REQUIRED)
  find_package(PkgConfig REQUIRED)
endif()
# Only libdurative's parts compile all of fmt, which takes time. MinGW cannot link those with its library.
if(DURATIVE_PROGRAMS AND NOT MINGW)
  find_package(fmt REQUIRED)
  target_link_libraries(Uses::fmt INTERFACE fmt::fmt)
else()
  target_compile_definitions(Uses::fmt INTERFACE FMT_HEADER_ONLY)
endif()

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
  foreach(group analysis formats live arena)
    add_subdirectory(${group})
  endforeach()
endif()
