durative_add_suites(core_tests SUITES face_streams json_lines link osc serve)
target_sources(core_tests PRIVATE loopback.cpp)
target_link_libraries(core_tests PRIVATE durative_live)
