# Gives a target the sources in some folders, the private headers and the strict warnings.
function(gridstep_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(GET parent FILENAME group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDSTEP_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${GRIDSTEP_WERROR}>:-Werror>)
endfunction()

find_package(fmt REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

# Looking ahead lives in many small functions here, and inlining them is worth a tenth of its time.
add_library(gridstep_sim OBJECT)
gridstep_sources(gridstep_sim sim)
target_include_directories(gridstep_sim PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(gridstep_sim PRIVATE fmt::fmt)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(gridstep_sim PRIVATE
    "$<$<CONFIG:Release>:-O3;-fno-tree-vectorize;-finline-limit=600;--param=inline-unit-growth=200>")
endif()

add_library(gridstep_engine STATIC $<TARGET_OBJECTS:gridstep_sim>)
add_library(gridstep::engine ALIAS gridstep_engine)
gridstep_sources(gridstep_engine core model effects play ai io)
target_compile_features(gridstep_engine PUBLIC cxx_std_20)
target_include_directories(gridstep_engine PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gridstep_engine PRIVATE
  fmt::fmt tinyxml2::tinyxml2 EXPAT::EXPAT ZLIB::ZLIB PkgConfig::zstd Threads::Threads)
set_source_files_properties(io/files.cpp PROPERTIES
  COMPILE_DEFINITIONS "GRIDSTEP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

if(GRIDSTEP_VIEW)
  add_subdirectory(view)
endif()
if(GRIDSTEP_CLI)
  add_subdirectory(cli)
endif()
