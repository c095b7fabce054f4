add_library(durative_live INTERFACE)
