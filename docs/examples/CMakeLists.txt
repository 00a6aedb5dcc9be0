cmake_minimum_required(VERSION 3.21)
project(examples LANGUAGES CXX)

find_package(gridstep 1 REQUIRED)

foreach(example bleed campaign choosing computer import)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE gridstep::engine)
endforeach()

if(TARGET gridstep::view)
  target_link_libraries(bleed PRIVATE gridstep::view)
  target_compile_definitions(bleed PRIVATE WITH_VIEW)
endif()
