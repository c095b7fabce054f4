find_package(PkgConfig REQUIRED)
pkg_check_modules(DURATIVE_MAGIC REQUIRED IMPORTED_TARGET GLOBAL libmagic)
find_package(Iconv REQUIRED)

add_library(durative_data STATIC
  cell_values.cpp column_roles.cpp group_mean.cpp recorded_face.cpp records.cpp series.cpp table.cpp table_layout.cpp
  text_decoding.cpp time_column.cpp)
target_link_libraries(durative_data PUBLIC durative_face durative_io
  PRIVATE durative_avatar Iconv::Iconv PkgConfig::DURATIVE_MAGIC)
