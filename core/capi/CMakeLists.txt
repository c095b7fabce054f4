# All that libdurative is made of. resources/packaging names the same dependencies for those who link it statically.
set(parts durative_base durative_crowd durative_mind durative_model durative_pose durative_rig durative_sim
  durative_text durative_xml)
set(dependencies Threads::Threads $<$<BOOL:${WIN32}>:ws2_32>)
# It takes these in whole where it can, so that a game ships nothing beside it. The programs share the system's.
# An archive must be position-independent for that, which Debian 13's of expat is not.
include(CheckLinkerFlag)
foreach(name expat utf8proc)
  find_library(DURATIVE_${name}_ARCHIVE NAMES lib${name}.a ${name} REQUIRED)
  set(library ${DURATIVE_${name}_ARCHIVE})
  if(NOT library STREQUAL DURATIVE_${name}_LIBRARY)
    check_linker_flag(C "-shared;-Wl,--whole-archive,${library},--no-whole-archive" DURATIVE_HOLDS_${name})
    if(NOT DURATIVE_HOLDS_${name})
      set(library ${DURATIVE_${name}_LIBRARY})
    endif()
  endif()
  list(APPEND dependencies $<BUILD_INTERFACE:${library}> $<INSTALL_INTERFACE:${name}>)
endforeach()

durative_sources(sources .)
add_library(durative_capi OBJECT ${sources})
target_link_libraries(durative_capi PRIVATE ${parts})
target_compile_definitions(durative_capi PRIVATE DURATIVE_EXPORTS DURATIVE_VERSION="${PROJECT_VERSION}")

foreach(part IN ITEMS durative_capi ${parts})
  list(APPEND objects $<TARGET_OBJECTS:${part}>)
  target_compile_definitions(${part} PRIVATE FMT_HEADER_ONLY)
endforeach()
add_library(durative_shared SHARED ${objects})
add_library(durative_static STATIC ${objects})
add_library(Durative::shared ALIAS durative_shared)
add_library(Durative::static ALIAS durative_static)
foreach(kind shared static)
  add_dependencies(durative_${kind} ${parts})
  target_link_libraries(durative_${kind} PRIVATE ${dependencies})
  target_include_directories(durative_${kind} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  set_target_properties(durative_${kind} PROPERTIES
    OUTPUT_NAME durative EXPORT_NAME ${kind} LINKER_LANGUAGE CXX
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endforeach()

# The soname never changes, and the next number is DURATIVE_API_LEVEL.
set_target_properties(durative_shared PROPERTIES SOVERSION 1 VERSION 1.3.0)

# A program in C is linked without the C++ runtime unless it is named.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES} "")
list(REMOVE_DUPLICATES runtime)
target_link_libraries(durative_static PRIVATE ${runtime})
set_target_properties(durative_static PROPERTIES DURATIVE_CXX_RUNTIME "${runtime}")

if(WIN32)
  set_target_properties(durative_static PROPERTIES OUTPUT_NAME durative_static) # durative.lib imports the DLL
  target_link_options(durative_shared PRIVATE $<$<BOOL:${MINGW}>:-static>)
  set_target_properties(durative_shared PROPERTIES PREFIX "")
elseif(EMSCRIPTEN)
  set_target_properties(durative_shared PROPERTIES OUTPUT_NAME unused EXCLUDE_FROM_ALL ON)
elseif(APPLE)
  target_link_options(durative_shared PRIVATE "LINKER:-exported_symbol,_durative_*")
else()
  target_link_options(durative_shared PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  set_target_properties(durative_shared PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  if(NOT DURATIVE_SANITIZE)
    target_link_options(durative_shared PRIVATE LINKER:--no-undefined,--gc-sections)
  endif()
endif()
