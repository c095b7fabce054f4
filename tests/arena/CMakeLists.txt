target_link_libraries(core_tests PRIVATE durative_arena)

# The latching and pet suites:
durative_add_suites(core_tests SUITES latching pet)

# The tag suites:

# The engine's:
