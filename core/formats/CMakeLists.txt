find_package(Iconv REQUIRED)
pkg_check_modules(DURATIVE_MAGIC REQUIRED IMPORTED_TARGET GLOBAL libmagic)

durative_part(tables tables PUBLIC durative_pose PRIVATE durative_avatar Iconv::Iconv PkgConfig::DURATIVE_MAGIC)
durative_part(exchange exchange PUBLIC durative_mind durative_tables durative_xml)
durative_part(dialogue dialogue PUBLIC durative_exchange durative_scene_xml
  PRIVATE durative_uv nlohmann_json::nlohmann_json Uses::utf8proc)
durative_embed(durative_dialogue embeddedInkPaths ${CMAKE_CURRENT_SOURCE_DIR}/dialogue/ink_paths.js)
durative_part(export export PUBLIC durative_acting durative_edit durative_avatar durative_head PRIVATE durative_exchange)
