durative_part(base . PUBLIC fmt::fmt PRIVATE Threads::Threads)

if(DURATIVE_PROGRAMS)
  find_package(SQLite3 REQUIRED)
  durative_part(sqlite sqlite PUBLIC durative_base PRIVATE SQLite::SQLite3)
endif()
