# Only this program links the libraries of speech. Everything else works without it, in silence.
find_package(PkgConfig REQUIRED)
pkg_check_modules(DURATIVE_VOICE espeak-ng pocketsphinx samplerate sndfile sphinxbase)
find_library(DURATIVE_FLITE flite)
if(NOT DURATIVE_VOICE_FOUND OR NOT DURATIVE_FLITE)
  message(WARNING "Characters will have no voice. It needs espeak-ng, flite, PocketSphinx, libsamplerate and libsndfile.")
  return()
endif()
pkg_get_variable(sphinx_models pocketsphinx modeldir)

durative_sources(sources .)
add_executable(durative-voice ${sources})
target_compile_definitions(durative-voice PRIVATE SPHINX_MODEL="${sphinx_models}/en-us/en-us")
target_include_directories(durative-voice SYSTEM PRIVATE ${DURATIVE_VOICE_INCLUDE_DIRS})
target_link_libraries(durative-voice PRIVATE durative_model Uses::utf8proc ${DURATIVE_VOICE_LDFLAGS}
  flite_cmu_us_awb flite_cmu_us_slt flite_usenglish flite_cmulex ${DURATIVE_FLITE})
add_dependencies(durative_speech durative-voice)
