target_link_libraries(core_tests PRIVATE durative_arena)

# The latching and pet suites:

# The tag suites:

# The engine's:
