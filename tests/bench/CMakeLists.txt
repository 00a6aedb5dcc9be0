find_package(benchmark REQUIRED)

if(TARGET gridstep::view)
  add_executable(particles_bench particles_bench.cpp)
  target_include_directories(particles_bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(particles_bench PRIVATE gridstep::view benchmark::benchmark)
endif()
