add_library(durative_stage STATIC attendant.cpp order.cpp recent_past.cpp recorder.cpp show.cpp take.cpp)
target_link_libraries(durative_stage PUBLIC durative_face durative_io durative_mind)
