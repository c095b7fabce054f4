durative_part(pose pose PUBLIC durative_sim Uses::glm)
durative_part(rig rig PUBLIC durative_pose)
if(NOT DURATIVE_PROGRAMS)
  return()
endif()

find_package(meshoptimizer REQUIRED)
find_package(TinyGLTF REQUIRED)
durative_dependency(draco draco/compression/decode.h draco)
# Debian's Draco exports another version of tinygltf, so the real one must always be linked before it.
target_link_libraries(TinyGLTF::TinyGLTF INTERFACE Uses::draco)

durative_part(avatar avatar PUBLIC durative_rig
  PRIVATE meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
durative_part(head head PUBLIC durative_pose)
durative_part(speech speech PUBLIC durative_pose durative_uv)
durative_part(acting acting PUBLIC durative_speech durative_staging)

# The build runs this program, and nothing ships it. It is optimised in every preset, so that it takes seconds.
if(CMAKE_CROSSCOMPILING)
  set(DURATIVE_SCULPT_HEAD "" CACHE FILEPATH "The program sculpt_head, from a build for this system")
  add_executable(sculpt_head IMPORTED)
  set_target_properties(sculpt_head PROPERTIES IMPORTED_LOCATION ${DURATIVE_SCULPT_HEAD})
else()
  find_package(Qhull REQUIRED)
  durative_sources(sculpting head/sculpt)
  add_executable(sculpt_head head/packed_head.cpp pose/mesh.cpp ${sculpting})
  target_link_libraries(sculpt_head PRIVATE Uses::fmt Uses::glm Qhull::qhull_r)
  target_compile_options(sculpt_head PRIVATE -O2 -fno-sanitize=all)
  set_target_properties(sculpt_head PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

foreach(look youth man woman cat monkey)
  add_custom_command(OUTPUT ${look}.head COMMAND sculpt_head ${look} ${look}.head DEPENDS sculpt_head
    COMMENT "Sculpting the ${look}")
  list(APPEND packed_heads ${CMAKE_CURRENT_BINARY_DIR}/${look}.head)
endforeach()
durative_embed(durative_head embeddedHeads ${packed_heads})
