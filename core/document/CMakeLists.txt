durative_part(xml xml PUBLIC durative_sim PRIVATE Uses::expat)
# Newer releases of expat want its 64-bit positions, which Debian 12's lacks and files within the limit do not need.
target_compile_options(durative_xml PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-deprecated-declarations>)

if(DURATIVE_PROGRAMS)
  durative_part(edit edit PUBLIC durative_xml)
  durative_part(scene_xml scene PUBLIC durative_edit)
  durative_embed(durative_scene_xml embeddedStandIn ${PROJECT_SOURCE_DIR}/resources/scenes/stand-in.der.xml)
  durative_part(cast cast PUBLIC durative_scene_xml)
  durative_part(stores stores PUBLIC durative_model durative_sqlite)
endif()
