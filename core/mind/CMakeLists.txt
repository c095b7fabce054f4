add_library(durative_mind INTERFACE)
