cmake_minimum_required(VERSION 3.21)
project(bleed LANGUAGES CXX)

find_package(gridstep 1 REQUIRED)

add_executable(bleed bleed.cpp)
target_link_libraries(bleed PRIVATE gridstep::engine)

if(TARGET gridstep::view)
  target_link_libraries(bleed PRIVATE gridstep::view)
  target_compile_definitions(bleed PRIVATE WITH_VIEW)
endif()
