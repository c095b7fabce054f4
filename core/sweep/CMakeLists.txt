add_library(durative_sweep STATIC
  differences.cpp measures.cpp parameter_names.cpp ranking.cpp sweep.cpp sweep_csv.cpp sweep_plan.cpp)
target_link_libraries(durative_sweep PUBLIC durative_analysis durative_io)
