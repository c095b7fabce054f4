find_package(PkgConfig REQUIRED)
pkg_check_modules(DURATIVE_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_library(durative_text STATIC
  appraisal.cpp built_in_weights.cpp features.cpp grammar.cpp phrases.cpp tokens.cpp weights.cpp)
target_link_libraries(durative_text PUBLIC durative_model PRIVATE PkgConfig::DURATIVE_UTF8PROC)
set(weights ${PROJECT_SOURCE_DIR}/resources/text/weights.bin)
set_source_files_properties(built_in_weights.cpp PROPERTIES
  COMPILE_DEFINITIONS TEXT_WEIGHTS_FILE="${weights}"
  OBJECT_DEPENDS ${weights}
  SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT DURATIVE_PROGRAMS)
  return()
endif()

add_library(durative_text_training STATIC train/corpus.cpp train/learning.cpp train/score.cpp train/seeds.cpp)
target_link_libraries(durative_text_training PUBLIC durative_text)

# Nothing ships this program, and the build does not run it.
add_executable(train_text train/main.cpp)
target_link_libraries(train_text PRIVATE durative_io durative_text_training)
