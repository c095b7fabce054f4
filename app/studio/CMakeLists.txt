add_library(durative_studio_window STATIC
  actions.cpp arena_commands.cpp busy_indicator.cpp contract_commands.cpp contract_status.cpp edit_commands.cpp
  edit_lock.cpp face_commands.cpp file_commands.cpp help_commands.cpp keyboard.cpp kiosk.cpp main_window.cpp
  message_bar.cpp panels.cpp play_commands.cpp research_commands.cpp safekeeping.cpp script_commands.cpp
  stage_commands.cpp status_bar.cpp termination.cpp transport_bar.cpp unsaved_research.cpp unsaved_takes.cpp
  view_commands.cpp workspaces.cpp)
target_link_libraries(durative_studio_window PUBLIC durative_editors)
durative_use_widgets(durative_studio_window)

add_executable(durative-studio main.cpp options.cpp)
target_link_libraries(durative-studio PRIVATE durative_studio_window)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS DURATIVE_VERSION="${PROJECT_VERSION}")
durative_use_widgets(durative-studio)
