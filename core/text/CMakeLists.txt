add_library(durative_text INTERFACE)
