find_package(hwy REQUIRED GLOBAL)

add_library(durative_crowd STATIC
  column.cpp column_images.cpp column_ticks.cpp crowd.cpp crowd_bytes.cpp kernels.cpp memory.cpp singles.cpp watch.cpp
  workers.cpp)
target_link_libraries(durative_crowd PUBLIC durative_sim PRIVATE hwy::hwy Threads::Threads)
# Highway includes this file once for each vector target.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
