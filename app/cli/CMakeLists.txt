find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(durative
  main.cpp check.cpp check_reports.cpp format.cpp inputs.cpp provoke.cpp run.cpp terminal.cpp tune.cpp why.cpp)
target_link_libraries(durative PRIVATE durative_edit CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(durative PRIVATE DURATIVE_VERSION="${PROJECT_VERSION}")
target_sources(durative PRIVATE measuring.cpp recording.cpp runs.cpp sweep.cpp)
target_link_libraries(durative PRIVATE durative_library durative_sweep)
target_sources(durative PRIVATE fit.cpp)
target_link_libraries(durative PRIVATE durative_data durative_fit)
target_sources(durative PRIVATE import.cpp)
target_link_libraries(durative PRIVATE durative_exchange)
