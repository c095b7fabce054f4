add_executable(durative-render main.cpp clips.cpp pictures.cpp film_flags.cpp)
target_link_libraries(durative-render PRIVATE durative_shell durative_viewers)
durative_use_widgets(durative-render)
