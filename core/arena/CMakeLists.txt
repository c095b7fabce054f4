find_package(Boost CONFIG REQUIRED)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)

durative_part(behaviour behaviour PUBLIC durative_contract durative_xml)
target_include_directories(durative_behaviour SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
durative_part(arena ".;tag" PUBLIC durative_behaviour durative_library Uses::glm PRIVATE Boost::headers)

file(GLOB built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/arenas/*)
durative_embed(durative_arena embeddedArenas ${built_in})
