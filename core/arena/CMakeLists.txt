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

add_library(durative_arena STATIC
  arena.cpp bodies.cpp built_in_files.cpp built_in_files.inc lives.cpp replay.cpp rules.cpp rules_kinds.cpp
  placement_xml.cpp scene_reader.cpp scene_reading.cpp scene_writer.cpp schemas.cpp trials.cpp world.cpp
  detour.cpp forage_rules.cpp forager.cpp)
target_include_directories(durative_arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(durative_arena PUBLIC durative_library glm::glm)

# The latching and pet rules:
target_sources(durative_arena PRIVATE latching_rules.cpp pet.cpp pet_rules.cpp)

# The tag rules:
target_sources(durative_arena PRIVATE tag/ground.cpp tag/tag_body.cpp tag/tag_rules.cpp)
target_link_libraries(durative_arena PUBLIC durative_behaviour)
