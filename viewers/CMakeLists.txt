add_library(durative_viewers STATIC
  arena/arena_log_view.cpp arena/findings_view.cpp arena/tally_view.cpp arena/thing_painter.cpp
  arena/world_painter.cpp
  face/captions.cpp face/face_model.cpp face/face_painter.cpp face/face_renderer.cpp face/face_scene.cpp
  face/face_view.cpp face/face_words.cpp face/shot.cpp face/textures.cpp
  figures/figure.cpp figures/figure_export.cpp figures/figure_layout.cpp figures/figure_view.cpp figures/fit_figure.cpp
  figures/figure_legend.cpp figures/response_figures.cpp figures/run_figures.cpp figures/sweep_figures.cpp
  film/camera_work.cpp film/clip_set.cpp film/contact_sheet.cpp film/video.cpp
  playback/contract_watch.cpp playback/latest_job.cpp playback/outcome.cpp playback/performance.cpp
  playback/playhead.cpp playback/sound_feed.cpp playback/speaker.cpp
  plots/acting_plots.cpp plots/block_lane.cpp plots/contract_marks.cpp plots/curve_lane.cpp plots/impulse_lane.cpp
  plots/lane.cpp plots/lane_plan.cpp plots/legend.cpp plots/mind_plots.cpp plots/plot_panel.cpp plots/ruler.cpp
  plots/time_view.cpp plots/track_lane.cpp
  theme/colors.cpp theme/controls.cpp theme/drawing.cpp theme/icons.cpp theme/text.cpp theme/theme.cpp
  why/stack_lane.cpp why/why_panel.cpp why/why_text.cpp)
target_link_libraries(durative_viewers
  PUBLIC durative_arena durative_data durative_export durative_fit durative_stage durative_sweep durative_resources
    Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6
  PRIVATE Qt6::3DRender Qt6::Multimedia Qt6::Svg)
durative_use_widgets(durative_viewers)
set_source_files_properties(film/clip_set.cpp PROPERTIES COMPILE_DEFINITIONS DURATIVE_VERSION="${PROJECT_VERSION}")
