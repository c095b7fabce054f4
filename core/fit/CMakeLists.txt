add_library(durative_fit INTERFACE)
