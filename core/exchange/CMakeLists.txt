add_library(durative_exchange STATIC
  emotionml_clip.cpp emotionml_own.cpp
  emotionml_document.cpp emotionml_script.cpp emotionml_timing.cpp emotionml_vocabulary.cpp mapping_guess.cpp
  names.cpp remarks.cpp run_emotionml.cpp script_import.cpp script_mapping.cpp table_script.cpp)
target_link_libraries(durative_exchange PUBLIC durative_data durative_io)
target_link_libraries(durative_exchange PRIVATE durative_mind)
