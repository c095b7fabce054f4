target_link_libraries(core_tests PRIVATE durative_arena)

# The latching and pet suites:
durative_add_suites(core_tests SUITES latching pet)

# The tag suites:
durative_add_suites(core_tests SUITES behaviour tag)

# The engine's:
durative_add_suites(core_tests SUITES arena_cli arena_engine forage replay scene_files)
target_sources(core_tests PRIVATE small_scenes.cpp)
