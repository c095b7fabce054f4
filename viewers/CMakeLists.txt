durative_sources(sources *)
add_library(durative_viewers STATIC ${sources})
target_link_libraries(durative_viewers
  PUBLIC durative_arena durative_calibrate durative_export durative_fit durative_live durative_resources durative_scene durative_tables
    Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
  PRIVATE Qt6::3DRender Qt6::Svg)
if(DURATIVE_SOUND)
  find_package(Qt6 REQUIRED COMPONENTS Multimedia)
  target_link_libraries(durative_viewers PRIVATE Qt6::Multimedia)
else()
  set_source_files_properties(playback/speaker.cpp PROPERTIES COMPILE_DEFINITIONS DURATIVE_SILENT)
endif()
durative_use_widgets(durative_viewers)
set_source_files_properties(film/clip_set.cpp PROPERTIES COMPILE_DEFINITIONS DURATIVE_VERSION="${PROJECT_VERSION}")
