# A sanitized library cannot be loaded by a plain program.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND PROJECT_IS_TOP_LEVEL AND NOT DURATIVE_SANITIZE)
  set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
  add_test(NAME capi_clean_prefix COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
  set_tests_properties(capi_clean_prefix PROPERTIES FIXTURES_SETUP installed)
  foreach(component Development Examples)
    string(TOLOWER capi_install_${component} name)
    add_test(NAME ${name}
      COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --component ${component})
    set_tests_properties(${name} PROPERTIES FIXTURES_SETUP installed DEPENDS capi_clean_prefix)
  endforeach()
  foreach(check exports dependencies cmake pkg_config python)
    add_test(NAME capi_installed_${check}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_installed ${prefix} $<TARGET_FILE:durative> ${check})
    set_tests_properties(capi_installed_${check} PROPERTIES FIXTURES_REQUIRED installed)
  endforeach()
endif()
