find_package(Boost 1.81 REQUIRED CONFIG)

add_library(gridstep_net STATIC)
gridstep_sources(gridstep_net .)
gridstep_headers(gridstep_net PRIVATE net)
target_include_directories(gridstep_net PRIVATE ${engine_headers})
target_link_libraries(gridstep_net PRIVATE
  gridstep::engine fmt::fmt nlohmann_json::nlohmann_json Boost::headers Threads::Threads)
# Beast is slow to compile, so a change to a handler should not have to wait for it.
set_source_files_properties(http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
