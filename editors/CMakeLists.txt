add_library(durative_editors STATIC
  document/document.cpp document/opened_file.cpp
  pad/impulse_button.cpp pad/labelled_slider.cpp pad/pad.cpp pad/tile_grid.cpp)
target_link_libraries(durative_editors PUBLIC durative_edit durative_viewers)
durative_use_widgets(durative_editors)
