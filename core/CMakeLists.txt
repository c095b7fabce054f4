find_package(fmt REQUIRED)
find_package(EXPAT REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DURATIVE_UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_library(durative_model STATIC
  model/advice.cpp model/character.cpp model/conform.cpp model/diagnostic.cpp model/emotion_names.cpp model/facs.cpp
  model/fields.cpp model/memory.cpp model/mind_fields.cpp model/mind_validate.cpp model/parameters.cpp
  model/signal_table.cpp model/turns.cpp model/validate.cpp model/words.cpp)
target_link_libraries(durative_model PUBLIC fmt::fmt)

add_library(durative_sim STATIC
  sim/archive.cpp sim/filter_hits.cpp sim/network.cpp sim/ramp_queue.cpp sim/state.cpp sim/state_bytes.cpp
  sim/stimuli.cpp sim/trace.cpp sim/window.cpp)
target_link_libraries(durative_sim PUBLIC durative_model)

add_library(durative_io STATIC
  io/character_xml.cpp io/checked_element.cpp io/element_reader.cpp io/family.cpp io/field_checks.cpp
  io/files.cpp io/line_markup.cpp
  io/line_xml.cpp io/mind_script_xml.cpp io/mind_xml.cpp io/numbers.cpp io/output_guard.cpp io/overrides.cpp
  io/run_csv.cpp io/script_to_xml.cpp io/typed_values.cpp io/xml.cpp io/xml_parser.cpp)
target_link_libraries(durative_io PUBLIC durative_sim PRIVATE EXPAT::EXPAT PkgConfig::DURATIVE_UTF8PROC)

add_subdirectory(crowd)
add_subdirectory(text)
add_subdirectory(mind)
add_subdirectory(capi)
if(NOT DURATIVE_PROGRAMS)
  return()
endif()

find_package(glm REQUIRED)
find_package(NLopt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TinyGLTF REQUIRED)

add_library(durative_analysis STATIC
  analysis/claims.cpp analysis/contract.cpp analysis/warnings.cpp analysis/extremes.cpp analysis/knobs.cpp
  analysis/ledger.cpp analysis/parallel.cpp analysis/provoke.cpp analysis/tune.cpp analysis/tuning_problem.cpp
  analysis/tuning_search.cpp analysis/verdict.cpp analysis/why.cpp analysis/wording.cpp)
target_link_libraries(durative_analysis PUBLIC durative_mind PRIVATE NLopt::nlopt Threads::Threads)

add_library(durative_face STATIC
  face/animator.cpp face/carriage.cpp face/idle.cpp face/lips.cpp face/mesh.cpp face/mouthing.cpp face/phonemes.cpp
  face/signalling.cpp face/still_poses.cpp face/visemes.cpp)
target_link_libraries(durative_face PUBLIC durative_sim glm::glm)

add_library(durative_edit STATIC
  edit/clipboard.cpp edit/contract_edits.cpp edit/expression_edits.cpp edit/face_edits.cpp edit/line_edits.cpp edit/network_edits.cpp
  edit/outline.cpp edit/references.cpp edit/script_edits.cpp edit/tree_edit.cpp)
target_link_libraries(durative_edit PUBLIC durative_analysis durative_io)

add_library(durative_store STATIC store/database.cpp store/draft_store.cpp)
target_link_libraries(durative_store PRIVATE fmt::fmt SQLite::SQLite3)

add_subdirectory(arena)
add_subdirectory(avatar)
add_subdirectory(behaviour)
add_subdirectory(data)
add_subdirectory(exchange)
add_subdirectory(export)
add_subdirectory(fit)
add_subdirectory(head)
add_subdirectory(library)
add_subdirectory(live)
add_subdirectory(speech)
add_subdirectory(stage)
add_subdirectory(sweep)
