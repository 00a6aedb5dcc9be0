# A project that uses the installed package as an extension for Godot or Python would.
cmake_minimum_required(VERSION 3.21)
project(extension LANGUAGES CXX)

find_package(gridstep 1 REQUIRED)

get_cmake_property(variables VARIABLES)
get_directory_property(targets IMPORTED_TARGETS)
set(leaked ${variables} ${targets})
list(FILTER leaked INCLUDE REGEX "^(PkgConfig::)?(sdl|zstd)(_|$)")
if(leaked)
  message(FATAL_ERROR "The package takes names that are its user's: ${leaked}")
endif()

set(libraries gridstep::engine)
if(TARGET gridstep::view)
  list(PREPEND libraries gridstep::view)
endif()
add_library(extension SHARED extension.cpp)
# All of each library must be fit for this, and not only what the extension happens to call.
foreach(library IN LISTS libraries)
  target_link_libraries(extension PRIVATE -Wl,--whole-archive $<TARGET_FILE:${library}> -Wl,--no-whole-archive)
endforeach()
target_link_libraries(extension PRIVATE ${libraries} -Wl,--no-undefined)

add_executable(host host.cpp)
target_link_libraries(host PRIVATE extension)
