add_library(durative_data STATIC
  cell_values.cpp recorded_face.cpp records.cpp series.cpp table.cpp table_layout.cpp time_column.cpp)
target_link_libraries(durative_data PUBLIC durative_face durative_io PRIVATE durative_avatar)
