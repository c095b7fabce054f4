find_package(Python3 3.11 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  message(WARNING "Python 3.11 was not found, so the manual will not be tested.")
  return()
endif()
set(python ${Python3_EXECUTABLE} -B)

add_test(NAME docs_includes COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.py)
add_test(NAME docs_portable COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/check_portable.py)

if(DURATIVE_STUDIO AND XVFB AND PROJECT_IS_TOP_LEVEL AND NOT DURATIVE_SANITIZE)
  add_test(NAME docs_commands
    COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display ${python} ${CMAKE_CURRENT_SOURCE_DIR}/check_docs.py
      ${PROJECT_BINARY_DIR} --cmake ${CMAKE_COMMAND})
  set_tests_properties(docs_commands PROPERTIES TIMEOUT 900)
endif()
