durative_part(base . PUBLIC Uses::fmt PRIVATE Uses::fast_float Uses::utf8proc Threads::Threads)
# The system's headers define many names, which no other source should meet.
set_source_files_properties(platform.cpp platform_sockets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(durative_base PRIVATE $<$<BOOL:${WIN32}>:ws2_32>)

if(DURATIVE_PROGRAMS)
  find_package(SQLite3 REQUIRED)
  pkg_check_modules(DURATIVE_UV REQUIRED IMPORTED_TARGET GLOBAL libuv>=1.43)
  durative_part(sqlite sqlite PUBLIC durative_base PRIVATE SQLite::SQLite3)
  durative_part(uv uv PUBLIC durative_base PkgConfig::DURATIVE_UV)
endif()
