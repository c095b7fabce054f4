find_package(Qhull REQUIRED)

# The build runs this program, and nothing ships it. It is optimised in every preset, so that it takes seconds.
add_executable(sculpt_head
  packed_head.cpp sculpt/assembly.cpp sculpt/body.cpp sculpt/design.cpp sculpt/eyes.cpp sculpt/features.cpp sculpt/field.cpp
  sculpt/hair.cpp sculpt/hairstyles.cpp sculpt/hull.cpp sculpt/main.cpp sculpt/morphs.cpp sculpt/mouth.cpp sculpt/muscles.cpp
  sculpt/occlusion.cpp sculpt/paint.cpp sculpt/part.cpp sculpt/proportions.cpp sculpt/rings.cpp sculpt/site.cpp
  sculpt/skin.cpp sculpt/topology.cpp)
target_link_libraries(sculpt_head PRIVATE fmt::fmt glm::glm Qhull::qhull_r)
target_compile_options(sculpt_head PRIVATE -O2 -fno-sanitize=all)
set_target_properties(sculpt_head PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

foreach(look youth man woman)
  add_custom_command(OUTPUT ${look}.head COMMAND sculpt_head ${look} ${look}.head DEPENDS sculpt_head
    COMMENT "Sculpting the ${look}")
  list(APPEND packed_heads ${CMAKE_CURRENT_BINARY_DIR}/${look}.head)
endforeach()

add_library(durative_head STATIC built_in_head.cpp glb_writer.cpp packed_head.cpp ${packed_heads})
target_link_libraries(durative_head PUBLIC durative_face PRIVATE TinyGLTF::TinyGLTF)
set_source_files_properties(built_in_head.cpp PROPERTIES
  COMPILE_DEFINITIONS PACKED_HEADS_DIR="${CMAKE_CURRENT_BINARY_DIR}"
  OBJECT_DEPENDS "${packed_heads}"
  SKIP_UNITY_BUILD_INCLUSION ON)
