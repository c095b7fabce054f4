# Builds the example against an installed Durative, once with each library.
cmake_minimum_required(VERSION 3.16)
project(DurativeExample LANGUAGES C)

find_package(Durative 0.1 REQUIRED)
add_executable(example example.c)
target_link_libraries(example PRIVATE Durative::shared)

find_package(Durative 0.1 QUIET COMPONENTS static)
if(TARGET Durative::static)
  add_executable(example_static example.c)
  target_link_libraries(example_static PRIVATE Durative::static)
endif()
