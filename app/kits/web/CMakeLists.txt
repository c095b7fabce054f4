# libdurative as runtime.js and runtime.wasm, which src/native.ts calls.
set(header ${PROJECT_SOURCE_DIR}/core/capi/include/durative.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} text)
string(REGEX MATCHALL "durative_[a-z_]+\\(" exports "${text}")
list(TRANSFORM exports REPLACE "\\(" "")
list(FILTER exports EXCLUDE REGEX "link_(create|destroy|port|serve)") # it has no sockets
list(APPEND exports malloc free)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(runtime ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(runtime PRIVATE durative_static)
target_link_options(runtime PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=1MB -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,addFunction,removeFunction)
