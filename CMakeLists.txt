cmake_minimum_required(VERSION 3.21)
project(gridstep VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A turn-based tactics engine built on a queue of steps")

option(GRIDSTEP_VIEW "Build the window, which needs SDL2" ON)
option(GRIDSTEP_TESTS "Build the tests" OFF)
option(GRIDSTEP_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDSTEP_FUZZ "Build the fuzzers, and everything with sanitizers; needs clang" OFF)
option(GRIDSTEP_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# -O2 builds markedly faster than -O3, and runs as fast.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
include(GNUInstallDirs)

if(GRIDSTEP_FUZZ)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link
                      -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src)
if(GRIDSTEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDSTEP_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
if(GRIDSTEP_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
