file(GLOB built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/arenas/*)
add_custom_command(OUTPUT built_in_files.inc
  COMMAND ${CMAKE_COMMAND} "-DFILES=${built_in}" -DOUTPUT=built_in_files.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${built_in} embed.cmake
  COMMENT "Embedding the arenas' files" VERBATIM)

add_library(durative_arena STATIC
  arena.cpp bodies.cpp built_in_files.cpp built_in_files.inc lives.cpp rules.cpp rules_kinds.cpp scene_element.cpp
  placement_xml.cpp scene_reader.cpp scene_writer.cpp schemas.cpp trials.cpp world.cpp
  detour.cpp forage_rules.cpp forager.cpp)
target_include_directories(durative_arena PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(durative_arena PUBLIC durative_library glm::glm)

# The latching and pet rules:

# The tag rules:
target_sources(durative_arena PRIVATE tag/ground.cpp tag/tag_body.cpp tag/tag_rules.cpp)
target_link_libraries(durative_arena PUBLIC durative_behaviour)
