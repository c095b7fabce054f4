add_library(durative_speech STATIC
  child_process.cpp fitting.cpp soundtrack.cpp stretch.cpp synthesis.cpp tone.cpp voice.cpp)
target_link_libraries(durative_speech PUBLIC durative_face)

# Only this program links espeak-ng. Everything else works without it, in silence.
find_library(ESPEAK_NG espeak-ng)
find_path(ESPEAK_NG_INCLUDE espeak-ng/speak_lib.h)
if(ESPEAK_NG AND ESPEAK_NG_INCLUDE)
  add_executable(durative-voice ${PROJECT_SOURCE_DIR}/app/voice/main.cpp)
  target_include_directories(durative-voice SYSTEM PRIVATE ${ESPEAK_NG_INCLUDE})
  target_link_libraries(durative-voice PRIVATE ${ESPEAK_NG})
  add_dependencies(durative_speech durative-voice)
else()
  message(WARNING "espeak-ng was not found, so characters will have no voice. Install libespeak-ng-dev.")
endif()
