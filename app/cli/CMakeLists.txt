find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(durative_shell STATIC input_lines.cpp inputs.cpp option_values.cpp run_flags.cpp subcommand.cpp
  terminal.cpp)
target_link_libraries(durative_shell PUBLIC durative_exchange durative_scene PRIVATE durative_speech CLI11::CLI11)
target_compile_definitions(durative_shell PUBLIC DURATIVE_VERSION="${PROJECT_VERSION}")

add_executable(durative
  main.cpp animate.cpp appraise.cpp arena.cpp bench.cpp check.cpp check_reports.cpp fit.cpp fit_reports.cpp format.cpp
  calibrate.cpp import.cpp rename.cpp simulate.cpp study_flags.cpp
  measuring.cpp memories.cpp provoke.cpp recording.cpp run.cpp runs.cpp serve.cpp sweep.cpp tune.cpp voice.cpp why.cpp)
target_link_libraries(durative PRIVATE
  durative_arena durative_calibrate durative_cast durative_crowd durative_dialogue durative_export durative_fit durative_shell durative_stores
  durative_transport nlohmann_json::nlohmann_json)
