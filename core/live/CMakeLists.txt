durative_dependency(civetweb civetweb.h civetweb)
target_link_libraries(Uses::civetweb INTERFACE $<$<BOOL:${WIN32}>:ws2_32>)
durative_dependency(lo lo/lo.h lo)
durative_dependency(qrcodegen qrcodegen/qrcodegen.hpp qrcodegencpp)

durative_part(live run PUBLIC durative_acting durative_xml)
durative_part(transport transport PUBLIC durative_live durative_stores
  PRIVATE durative_rig nlohmann_json::nlohmann_json Threads::Threads Uses::civetweb Uses::glm Uses::lo Uses::qrcodegen)
durative_part(show show PUBLIC durative_transport)

set(page ${PROJECT_SOURCE_DIR}/resources/remote/remote)
durative_embed(durative_transport remotePageFiles ${page}.html ${page}.css ${page}.js)
