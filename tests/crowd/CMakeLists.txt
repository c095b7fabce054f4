durative_add_suites(core_tests SUITES crowd crowd_exactness crowd_saving)
target_link_libraries(core_tests PRIVATE durative_crowd hwy::hwy)

# It replaces the allocator, so it is a program of its own.
add_executable(crowd_memory_tests ../core/main.cpp)
target_link_libraries(crowd_memory_tests PRIVATE durative_crowd durative_test_support)
set_target_properties(crowd_memory_tests PROPERTIES AUTOMOC ON)
durative_add_suites(crowd_memory_tests SUITES crowd_memory)
