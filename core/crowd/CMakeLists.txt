add_library(durative_crowd INTERFACE)
