find_path(LIBLO_INCLUDE_DIR lo/lo.h REQUIRED)
find_library(LIBLO_LIBRARY lo REQUIRED)

durative_part(live run PUBLIC durative_acting durative_xml)
durative_part(transport transport PUBLIC durative_live
  PRIVATE durative_rig ${LIBLO_LIBRARY} nlohmann_json::nlohmann_json Threads::Threads)
target_include_directories(durative_transport SYSTEM PRIVATE ${LIBLO_INCLUDE_DIR})
