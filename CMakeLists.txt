cmake_minimum_required(VERSION 3.25)
project(Durative VERSION 0.1.0 DESCRIPTION "Emotions that last, for virtual characters" LANGUAGES C CXX)

include(CMakeDependentOption)
option(DURATIVE_PROGRAMS "Build the programs, and not only libdurative" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(DURATIVE_STUDIO "Build the studio, which needs Qt Widgets, Qt3D and QCustomPlot" ON
  DURATIVE_PROGRAMS OFF)
cmake_dependent_option(DURATIVE_TESTS "Build the tests and the benchmarks" ON DURATIVE_PROGRAMS OFF)
set(DURATIVE_SANITIZE "" CACHE STRING "The sanitizers to build with, as -fsanitize takes them")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(MSVC)
  add_compile_options(/utf-8)
else()
  # Designated initialisers leave members at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-maybe-uninitialized) # across a batch, GCC 12 says so of every empty std::optional
endif()
if(DURATIVE_SANITIZE)
  add_compile_options(-fsanitize=${DURATIVE_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${DURATIVE_SANITIZE})
endif()
# Programs too are position-independent code, so that they can share a precompiled header with the libraries.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
include_directories(${PROJECT_SOURCE_DIR})
include(GNUInstallDirs)

# durative_sources(VARIABLE FOLDER...) lists the sources in those folders, so that a new file needs no line here.
function(durative_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

add_subdirectory(core)
if(DURATIVE_PROGRAMS)
  add_subdirectory(app/voice)
  add_subdirectory(app/cli)
  add_subdirectory(app/kits/python)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(app/kits/web)
endif()

if(DURATIVE_STUDIO)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network PrintSupport Svg 3DRender)
  option(DURATIVE_SOUND "Play the voice, which needs Qt Multimedia" ON)
  find_package(QCustomPlotQt6 REQUIRED)

  # One precompiled header serves every target with widgets.
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(durative_widgets_header OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(durative_widgets_header PRIVATE Qt6::Widgets)
  target_precompile_headers(durative_widgets_header PRIVATE <QtWidgets>)
  function(durative_use_widgets target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${target} REUSE_FROM durative_widgets_header)
  endfunction()

  add_subdirectory(resources)
  add_subdirectory(viewers)
  add_subdirectory(editors)
  add_subdirectory(app/studio)
  add_subdirectory(app/render)
endif()

if(DURATIVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(resources/packaging)
endif()
