# find_package(Durative) gives Durative::shared, which needs nothing else.
# find_package(Durative COMPONENTS static) also gives Durative::static, which links expat and utf8proc.

include("${CMAKE_CURRENT_LIST_DIR}/durative-shared.cmake")
set(Durative_shared_FOUND TRUE)

if("static" IN_LIST Durative_FIND_COMPONENTS)
  include(CMakeFindDependencyMacro)
  find_dependency(Threads)
  include("${CMAKE_CURRENT_LIST_DIR}/durative-static.cmake")
  set(Durative_static_FOUND TRUE)
endif()

foreach(_durative_component IN LISTS Durative_FIND_COMPONENTS)
  if(Durative_FIND_REQUIRED_${_durative_component} AND NOT Durative_${_durative_component}_FOUND)
    set(Durative_FOUND FALSE)
    set(Durative_NOT_FOUND_MESSAGE "There is no component '${_durative_component}'; there are shared and static.")
  endif()
endforeach()
