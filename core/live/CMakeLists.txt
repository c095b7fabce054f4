find_package(nlohmann_json REQUIRED)
find_path(LIBLO_INCLUDE_DIR lo/lo.h REQUIRED)
find_library(LIBLO_LIBRARY lo REQUIRED)

add_library(durative_live STATIC
  commentary.cpp endpoint.cpp inbox.cpp json_lines.cpp link.cpp osc.cpp osc_orders.cpp pipes.cpp printable.cpp
  rate_limit.cpp sender.cpp server.cpp streams.cpp udp.cpp)
target_include_directories(durative_live SYSTEM PRIVATE ${LIBLO_INCLUDE_DIR})
target_link_libraries(durative_live
  PUBLIC durative_stage
  PRIVATE durative_avatar ${LIBLO_LIBRARY} nlohmann_json::nlohmann_json Threads::Threads)
