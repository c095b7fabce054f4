add_library(durative_library STATIC
  library_format.cpp library_merge.cpp library_runs.cpp library_sweeps.cpp run_library.cpp run_source.cpp)
target_link_libraries(durative_library PUBLIC durative_store durative_sweep)
target_compile_definitions(durative_library PRIVATE DURATIVE_VERSION="${PROJECT_VERSION}")
