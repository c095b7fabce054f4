durative_dependency(dtl dtl/dtl.hpp)

durative_part(behaviour behaviour PUBLIC durative_contract durative_xml PRIVATE Uses::dtl)
durative_part(arena ".;tag" PUBLIC durative_behaviour durative_library Uses::glm PRIVATE Uses::boost)

file(GLOB built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/arenas/*)
durative_embed(durative_arena embeddedArenas ${built_in})
