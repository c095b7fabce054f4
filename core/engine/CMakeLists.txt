durative_part(sim sim PUBLIC durative_model)
durative_part(crowd crowd PUBLIC durative_sim PRIVATE Uses::highway)
durative_part(text text PUBLIC durative_model PRIVATE Uses::utf8proc)
durative_part(mind "mind;." PUBLIC durative_sim durative_text)

# Highway includes this file once for each vector target.
set_source_files_properties(crowd/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS -ffp-contract=off)

durative_embed(durative_text embeddedWeights ${PROJECT_SOURCE_DIR}/resources/text/weights.bin)

if(DURATIVE_PROGRAMS)
  durative_part(staging scene PUBLIC durative_mind)
  add_library(durative_text_training STATIC
    text/train/corpus.cpp text/train/learning.cpp text/train/score.cpp text/train/seeds.cpp)
  target_link_libraries(durative_text_training PUBLIC durative_text)
  # Nothing ships this program, and the build does not run it.
  add_executable(train_text text/train/main.cpp)
  target_link_libraries(train_text PRIVATE durative_text_training)
endif()
