find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(gridstep)
gridstep_sources(gridstep .)
target_link_libraries(gridstep PRIVATE gridstep::engine fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(gridstep PRIVATE GRIDSTEP_VERSION="${PROJECT_VERSION}")
set_target_properties(gridstep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(GRIDSTEP_VIEW)
  target_link_libraries(gridstep PRIVATE gridstep::view)
  target_compile_definitions(gridstep PRIVATE GRIDSTEP_VIEW)
endif()
# Parsing options is not worth the time that optimising CLI11 takes.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
