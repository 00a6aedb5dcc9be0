find_package(benchmark REQUIRED)

if(TARGET gridstep::view)
  add_executable(particles_bench particles_bench.cpp)
  target_include_directories(particles_bench PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(particles_bench PRIVATE gridstep::view benchmark::benchmark)
endif()

find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(baseline yardstick/baseline.cpp)
target_compile_options(baseline PRIVATE -O3)

add_executable(speed_table speed_table.cpp meters.cpp)
target_include_directories(speed_table PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(speed_table PRIVATE gridstep::engine fmt::fmt PkgConfig::tcod Threads::Threads)

add_executable(rules_table rules_table.cpp)
target_include_directories(rules_table PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(rules_table PRIVATE gridstep::engine fmt::fmt)

add_executable(games_table games_table.cpp meters.cpp)
target_link_libraries(games_table PRIVATE gridstep::engine fmt::fmt)

add_executable(growth_table growth_table.cpp meters.cpp)
target_link_libraries(growth_table PRIVATE fmt::fmt)

add_executable(foresight_table foresight_table.cpp)
target_include_directories(foresight_table PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(foresight_table PRIVATE gridstep::engine fmt::fmt)

add_executable(strength_table strength_table.cpp meters.cpp strength/ladder.cpp strength/against_release.cpp
  strength/search_against_tactician.cpp strength/generated.cpp strength/unused.cpp strength/thinking_time.cpp)
target_compile_options(strength_table PRIVATE -O0) # All of its time is spent in the engine.
target_include_directories(strength_table PRIVATE . .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(strength_table PRIVATE gridstep::engine fmt::fmt)
set(released ${CMAKE_CURRENT_BINARY_DIR}/release-57e2183)

add_custom_target(bench USES_TERMINAL VERBATIM
  COMMAND speed_table $<TARGET_FILE:baseline> $<TARGET_FILE:gridstep>
          ${CMAKE_CURRENT_SOURCE_DIR}/yardstick/regicide.xml
  COMMAND rules_table ${CMAKE_CURRENT_SOURCE_DIR}/yardstick/regicide.xml
  COMMAND growth_table $<TARGET_FILE:gridstep> ${CMAKE_CURRENT_SOURCE_DIR}/spawns.xml
  COMMAND ${CMAKE_COMMAND} -E chdir ${PROJECT_SOURCE_DIR} $<TARGET_FILE:foresight_table>
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build_release.sh ${released}
  COMMAND ${CMAKE_COMMAND} -E chdir ${PROJECT_SOURCE_DIR} $<TARGET_FILE:games_table> $<TARGET_FILE:gridstep> ${released}
  COMMAND ${CMAKE_COMMAND} -E chdir ${PROJECT_SOURCE_DIR} $<TARGET_FILE:strength_table> ${released})
