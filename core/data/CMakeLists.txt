add_library(durative_data STATIC cell_values.cpp records.cpp table.cpp table_layout.cpp)
target_link_libraries(durative_data PUBLIC durative_io)
