find_path(CMINPACK_INCLUDE_DIR cminpack.h PATH_SUFFIXES cminpack-1 REQUIRED)
find_library(CMINPACK_LIBRARY cminpack REQUIRED)

add_library(durative_fit STATIC
  curves.cpp doubts.cpp fit.cpp noise.cpp projection.cpp samples.cpp search.cpp settings.cpp)
target_include_directories(durative_fit SYSTEM PRIVATE ${CMINPACK_INCLUDE_DIR})
target_link_libraries(durative_fit PUBLIC durative_analysis PRIVATE durative_io ${CMINPACK_LIBRARY})
