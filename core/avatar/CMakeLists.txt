find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(durative_avatar STATIC
  arkit.cpp avatar.cpp avatar_file.cpp bindings.cpp framing.cpp gltf_accessors.cpp gltf_container.cpp gltf_file.cpp
  gltf_geometry.cpp gltf_materials.cpp gltf_nodes.cpp gltf_value.cpp live_link.cpp meshopt.cpp normals.cpp
  rig.cpp shape_names.cpp vrm.cpp)
target_link_libraries(durative_avatar
  PUBLIC durative_face
  PRIVATE durative_io meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
