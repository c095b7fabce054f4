add_library(durative_exchange STATIC
  emotionml_document.cpp emotionml_script.cpp emotionml_timing.cpp emotionml_vocabulary.cpp names.cpp remarks.cpp
  run_emotionml.cpp)
target_link_libraries(durative_exchange PUBLIC durative_io)
