add_library(durative_editors STATIC
  arena/arena_panel.cpp arena/arena_session.cpp arena/arena_view.cpp arena/scene_chooser.cpp
  contract/clause_list.cpp contract/curve_menu.cpp contract/curve_tool.cpp contract/personality_panel.cpp
  contract/point_drag.cpp contract/proposal_view.cpp contract/provoke_dialog.cpp contract/range_control.cpp
  contract/range_model.cpp contract/range_table.cpp contract/tuner.cpp
  curves/curve_canvas.cpp curves/envelope_canvas.cpp curves/filter_canvas.cpp
  document/document.cpp document/editing.cpp document/file_watcher.cpp document/gesture.cpp document/grid_view.cpp
  document/opened_file.cpp document/overlay.cpp document/questions.cpp document/recovery.cpp
  document/unsaved_work.cpp
  face/clips_dialog.cpp face/export_dialog.cpp face/expression_editor.cpp face/filming_rows.cpp face/look_editor.cpp
  face/mapping.cpp face/mapping_editor.cpp face/pose_editor.cpp face/signal_editor.cpp face/time_course.cpp
  face/unit_sliders.cpp face/weight_bar.cpp
  inspector/acting_pages.cpp inspector/effect_page.cpp inspector/element_pages.cpp inspector/field_editor.cpp
  inspector/inspector.cpp inspector/line_text.cpp inspector/page.cpp
  mind/element_table.cpp mind/memory_list.cpp mind/mind_edits.cpp mind/mind_panel.cpp mind/plan_layout.cpp
  mind/plan_view.cpp
  network/graph.cpp network/graph_painter.cpp network/matrix_model.cpp network/network_gestures.cpp
  network/network_view.cpp network/node_search.cpp
  pad/cue_buttons.cpp pad/labelled_slider.cpp pad/pad.cpp pad/pad_button.cpp pad/text_line.cpp pad/tile_grid.cpp
  problems/problem_list.cpp
  research/bench.cpp research/figure_dialog.cpp research/fit_results.cpp research/fit_study.cpp
  research/import_dialog.cpp research/library_list.cpp research/measure_table.cpp research/plane_study.cpp
  research/ratings.cpp research/research_panel.cpp research/response_study.cpp research/runs_study.cpp
  research/study.cpp research/sweep_study.cpp
  stage/audience_window.cpp stage/highlights.cpp stage/remote_control.cpp stage/remote_panel.cpp stage/screen_awake.cpp
  stage/tape.cpp
  timeline/block_tool.cpp timeline/event_menus.cpp timeline/event_model.cpp timeline/timeline_tool.cpp)
target_link_libraries(durative_editors
  PUBLIC durative_edit durative_exchange durative_library durative_live durative_memory_store durative_viewers)
if(UNIX AND NOT APPLE)
  find_package(Qt6 REQUIRED COMPONENTS DBus)
  find_package(X11 REQUIRED)
  target_link_libraries(durative_editors PRIVATE Qt6::DBus X11::X11)
endif()
durative_use_widgets(durative_editors)
