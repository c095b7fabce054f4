file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  arenas/*.der.xml examples/*.xml gallery/*.xml perception/* scenes/*.xml templates/*.xml icons/*.svg shaders/*)

add_library(durative_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
qt_add_resources(durative_resources resources PREFIX / FILES ${files} theme.qss)
file(GLOB manual CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*/*.md
  ${PROJECT_SOURCE_DIR}/docs/images/*.png ${PROJECT_SOURCE_DIR}/app/kits/*/README.md)
qt_add_resources(durative_resources manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
target_link_libraries(durative_resources PUBLIC Qt6::Core)
