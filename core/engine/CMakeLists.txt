find_package(hwy REQUIRED GLOBAL)

durative_part(sim sim PUBLIC durative_model)
durative_part(crowd crowd PUBLIC durative_sim PRIVATE hwy::hwy Threads::Threads)
durative_part(text text PUBLIC durative_model PRIVATE PkgConfig::DURATIVE_UTF8PROC)
durative_part(mind "mind;." PUBLIC durative_sim durative_text)

# Highway includes this file once for each vector target.
set_source_files_properties(crowd/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(weights ${PROJECT_SOURCE_DIR}/resources/text/weights.bin)
set_source_files_properties(text/built_in_weights.cpp PROPERTIES
  COMPILE_DEFINITIONS TEXT_WEIGHTS_FILE="${weights}"
  OBJECT_DEPENDS ${weights}
  SKIP_UNITY_BUILD_INCLUSION ON)
# Their assemblers cannot include the file in the same way, so its bytes are spelt out.
if(WIN32 OR APPLE)
  file(READ ${weights} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${digits}")
  file(CONFIGURE OUTPUT weights.inc CONTENT "${bytes}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
  set_property(SOURCE text/built_in_weights.cpp PROPERTY
    COMPILE_DEFINITIONS TEXT_WEIGHTS_LIST="${CMAKE_CURRENT_BINARY_DIR}/weights.inc")
endif()

if(DURATIVE_PROGRAMS)
  add_library(durative_text_training STATIC
    text/train/corpus.cpp text/train/learning.cpp text/train/score.cpp text/train/seeds.cpp)
  target_link_libraries(durative_text_training PUBLIC durative_text)
  # Nothing ships this program, and the build does not run it.
  add_executable(train_text text/train/main.cpp)
  target_link_libraries(train_text PRIVATE durative_text_training)
endif()
