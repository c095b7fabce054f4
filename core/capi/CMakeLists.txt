add_library(durative_capi INTERFACE)
