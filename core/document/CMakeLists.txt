find_package(EXPAT REQUIRED GLOBAL)

durative_part(xml xml PUBLIC durative_sim PRIVATE EXPAT::EXPAT)

if(DURATIVE_PROGRAMS)
  durative_part(edit edit PUBLIC durative_xml)
  durative_part(stores stores PUBLIC durative_model durative_sqlite)
endif()
