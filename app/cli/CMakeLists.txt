find_package(CLI11 REQUIRED)

add_executable(durative main.cpp format.cpp inputs.cpp run.cpp terminal.cpp)
target_link_libraries(durative PRIVATE durative_io CLI11::CLI11)
target_compile_definitions(durative PRIVATE DURATIVE_VERSION="${PROJECT_VERSION}")
