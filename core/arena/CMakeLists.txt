find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

durative_part(behaviour behaviour PUBLIC durative_contract durative_xml)
target_include_directories(durative_behaviour SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
durative_part(arena ".;tag" PUBLIC durative_behaviour durative_library glm::glm)

# Each built-in file becomes an initialiser of its name, its bytes and their number.
file(GLOB built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/arenas/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${built_in})
set(entries "")
foreach(path IN LISTS built_in)
  get_filename_component(name ${path} NAME)
  file(SIZE ${path} size)
  file(READ ${path} digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${digits}")
  string(APPEND entries "{\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(durative_arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
