# The package is Python over libdurative, whose header tells ctypes the types. pyproject.toml installs this component.
set(into DESTINATION durative COMPONENT Python EXCLUDE_FROM_ALL)
install(DIRECTORY durative/ ${into} PATTERN __pycache__ EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/core/capi/include/durative.h ${into})
install(PROGRAMS $<TARGET_FILE:durative_shared> RENAME libdurative${CMAKE_SHARED_LIBRARY_SUFFIX} ${into})
install(TARGETS durative DESTINATION durative/bin COMPONENT Python EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/gallery ${into})
install(DIRECTORY samples ${into} PATTERN __pycache__ EXCLUDE)
