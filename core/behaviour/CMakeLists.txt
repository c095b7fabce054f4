find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

add_library(durative_behaviour STATIC
  behaviour_xml.cpp bound_watch.cpp failure_patterns.cpp goal_checks.cpp interpreter.cpp operators.cpp repairer.cpp
  unified_diff.cpp)
target_include_directories(durative_behaviour SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
target_link_libraries(durative_behaviour PUBLIC durative_analysis durative_io)
