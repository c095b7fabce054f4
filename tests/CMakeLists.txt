find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(meshoptimizer REQUIRED)
find_program(XVFB Xvfb)

add_library(durative_test_support STATIC
  support/minds.cpp support/random_character.cpp support/random_edits.cpp support/reference_model.cpp
  support/samples.cpp support/suites.cpp)
target_link_libraries(durative_test_support PUBLIC durative_tune Qt6::Test)
target_compile_definitions(durative_test_support PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# The tests themselves are barely optimised, which makes them much quicker to compile.
set(unhurried $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)

add_library(durative_test_main OBJECT support/main.cpp)
target_link_libraries(durative_test_main PUBLIC durative_test_support)
target_compile_options(durative_test_main PRIVATE ${unhurried})
target_precompile_headers(durative_test_main PRIVATE <QTest> <random>)

# Makes the program NAME_tests of a folder. Each file SUITE_test.cpp in it is a test for CTest, with the label NAME.
function(durative_add_tests name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LIBRARIES;LAUNCHER")
  durative_sources(sources ${folder})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES})
  set_target_properties(${name}_tests PROPERTIES AUTOMOC ON)
  add_dependencies(${name}_tests durative)
  if(NOT name STREQUAL studio) # which shares the widgets' precompiled header, and so their options
    target_compile_options(${name}_tests PRIVATE ${unhurried})
    target_link_libraries(${name}_tests PRIVATE durative_test_main)
    target_precompile_headers(${name}_tests REUSE_FROM durative_test_main)
  endif()
  foreach(source IN LISTS sources)
    if(source MATCHES "([a-z_]+)_test.cpp$")
      add_test(NAME ${CMAKE_MATCH_1} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}_tests> ${CMAKE_MATCH_1})
      set_tests_properties(${CMAKE_MATCH_1} PROPERTIES
        LABELS ${name} TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
    endif()
  endforeach()
endfunction()

durative_add_tests(base base)
durative_add_tests(engine engine LIBRARIES
  durative_acting durative_crowd durative_exchange durative_stores durative_text_training)
durative_add_tests(crowd_memory engine/memory LIBRARIES durative_crowd) # it replaces the allocator
durative_add_tests(document document LIBRARIES durative_cast durative_pose durative_stores)
durative_add_tests(face face LIBRARIES durative_export durative_scene_xml meshoptimizer::meshoptimizer)
durative_add_tests(analysis analysis LIBRARIES durative_behaviour durative_crowd durative_fit durative_library
  durative_scene)
durative_add_tests(formats formats LIBRARIES durative_dialogue durative_export)
durative_add_tests(live live LIBRARIES durative_avatar durative_show $<TARGET_FILE:Qt6::Network>) # with the same flags as the rest
durative_add_tests(jobs jobs LIBRARIES durative_contract durative_live durative_sqlite)
target_sources(jobs_tests PRIVATE ../viewers/playback/latest_job.cpp)
durative_add_tests(arena arena LIBRARIES durative_arena)
durative_add_tests(cli cli LIBRARIES durative_export durative_fit durative_library durative_live)
# It links the shared library as a game does, and counts allocations.
durative_add_tests(capi capi LIBRARIES durative_pose Durative::shared)
target_compile_definitions(capi_tests PRIVATE DURATIVE_VERSION="${PROJECT_VERSION}")
add_subdirectory(capi)
add_subdirectory(docs)

if(DURATIVE_STUDIO)
  add_library(durative_studio_driver STATIC support/studio_driver.cpp)
  target_link_libraries(durative_studio_driver PUBLIC durative_test_support durative_studio_window)
  durative_use_widgets(durative_studio_driver)

  # A display of their own keeps windows from taking the focus from each other, or from the user.
  if(XVFB)
    set(own_display ${CMAKE_CURRENT_SOURCE_DIR}/support/with_display)
  endif()
  add_executable(crash_victim support/crash_victim.cpp)
  target_link_libraries(crash_victim PRIVATE durative_studio_driver)
  durative_use_widgets(crash_victim)
  durative_add_tests(studio studio LAUNCHER ${own_display} LIBRARIES durative_studio_driver Durative::shared)
  durative_use_widgets(studio_tests)
  add_dependencies(studio_tests crash_victim durative-render durative-studio)

  find_package(benchmark REQUIRED)
  durative_sources(sources bench)
  add_executable(benchmarks EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(benchmarks PRIVATE durative_arena durative_scene durative_studio_driver benchmark::benchmark Durative::shared
                                           Qt6::Network)
  durative_use_widgets(benchmarks)
  add_dependencies(benchmarks durative durative-studio)
endif()
