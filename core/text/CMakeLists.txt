add_library(durative_text STATIC
  appraisal.cpp built_in_weights.cpp features.cpp grammar.cpp phrases.cpp tokens.cpp weights.cpp)
target_link_libraries(durative_text PUBLIC durative_model PRIVATE PkgConfig::DURATIVE_UTF8PROC)
set(weights ${PROJECT_SOURCE_DIR}/resources/text/weights.bin)
set_source_files_properties(built_in_weights.cpp PROPERTIES
  COMPILE_DEFINITIONS TEXT_WEIGHTS_FILE="${weights}"
  OBJECT_DEPENDS ${weights}
  SKIP_UNITY_BUILD_INCLUSION ON)
# Their assemblers cannot include the file in the same way, so its bytes are spelt out.
if(WIN32 OR APPLE)
  file(READ ${weights} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${digits}")
  file(CONFIGURE OUTPUT weights.inc CONTENT "${bytes}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
  set_property(SOURCE built_in_weights.cpp PROPERTY
    COMPILE_DEFINITIONS TEXT_WEIGHTS_LIST="${CMAKE_CURRENT_BINARY_DIR}/weights.inc")
endif()

if(NOT DURATIVE_PROGRAMS)
  return()
endif()

add_library(durative_text_training STATIC train/corpus.cpp train/learning.cpp train/score.cpp train/seeds.cpp)
target_link_libraries(durative_text_training PUBLIC durative_text)

# Nothing ships this program, and the build does not run it.
add_executable(train_text train/main.cpp)
target_link_libraries(train_text PRIVATE durative_io durative_text_training)
