find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
find_package(meshoptimizer REQUIRED)
find_program(XVFB Xvfb)

add_library(durative_test_support STATIC
  support/random_character.cpp support/random_edits.cpp support/samples.cpp support/suites.cpp)
target_link_libraries(durative_test_support PUBLIC durative_edit Qt6::Test)
target_compile_definitions(durative_test_support PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

set(DURATIVE_SUITES "" CACHE STRING "Build only these test suites, for a quicker build")

# Each file NAME_test.cpp is a suite of the program, and a test for CTest.
function(durative_add_suites program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SUITES;LAUNCHER")
  foreach(path IN LISTS arg_SUITES)
    get_filename_component(suite ${path} NAME)
    if(DURATIVE_SUITES AND NOT suite IN_LIST DURATIVE_SUITES)
      continue()
    endif()
    target_sources(${program} PRIVATE ${path}_test.cpp)
    add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${suite})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
  endforeach()
endfunction()

add_executable(core_tests core/main.cpp core/reference_model.cpp)
target_link_libraries(core_tests PRIVATE
  durative_test_support durative_exchange durative_export durative_fit durative_library durative_stage
  meshoptimizer::meshoptimizer)
target_precompile_headers(core_tests PRIVATE <QTest> <random>)
set_target_properties(core_tests PROPERTIES AUTOMOC ON)
add_dependencies(core_tests durative)
durative_add_suites(core_tests SUITES
  app/animate app/cli app/contract_cli app/fit_cli app/fit_reports app/green_tick app/import_cli app/outputs app/sweep_cli
  core/acting core/actor core/avatar core/avatar_damage core/bad_input core/conformance core/drafts core/edits
  core/emotionml core/expression_edits core/face core/family core/files core/fit core/format core/head core/library
  core/lines core/measures core/properties core/script_csv core/series core/stage core/state core/sweep core/tables core/tuning
  core/verdict core/voice core/why core/window)
add_subdirectory(arena)
add_subdirectory(capi)
add_subdirectory(crowd)
add_subdirectory(docs)
add_subdirectory(live)
add_subdirectory(mind)
add_subdirectory(text)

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
  add_executable(studio_tests app/main.cpp)
  target_link_libraries(studio_tests PRIVATE durative_studio_driver Qt6::Network)
  durative_use_widgets(studio_tests)
  add_dependencies(studio_tests crash_victim durative durative-render durative-studio)
  durative_add_suites(studio_tests LAUNCHER ${own_display} SUITES
    app/access app/arena_studio app/authoring app/contracts app/desk app/faces app/keeping app/mind_studio app/opening app/playing app/render app/research
    app/research_doubts app/studio_flags app/unsaved app/walkthroughs viewers/plot_logic)

  find_package(benchmark REQUIRED)
  add_executable(benchmarks EXCLUDE_FROM_ALL
    bench/arena_bench.cpp bench/core_bench.cpp bench/face_bench.cpp bench/main.cpp bench/stage_bench.cpp
    bench/studio_bench.cpp bench/sweep_bench.cpp)
  target_link_libraries(benchmarks PRIVATE durative_arena durative_studio_driver benchmark::benchmark)
  durative_use_widgets(benchmarks)
  add_dependencies(benchmarks durative durative-studio)
endif()
