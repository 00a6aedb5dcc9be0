if(WIN32)
  set(other_systems "posix|web")
elseif(EMSCRIPTEN)
  set(other_systems "windows")
else()
  set(other_systems "windows|web")
endif()

# Gives a target the sources in some folders, and the strict warnings.
function(gridstep_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/src/platform/(${other_systems})/")
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(GET parent FILENAME group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  # Position-independent, so that an extension for Godot or Python can link the libraries.
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${GRIDSTEP_UNITY} UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    $<$<NOT:$<PLATFORM_ID:Emscripten>>:-fno-semantic-interposition>
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    $<$<BOOL:${GRIDSTEP_WERROR}>:-Werror>)
endfunction()

# Spares each unit of a library from reading the same standard headers again. The layers of the engine
# share the one that `owner` precompiles, which only GCC allows where their options differ. A build of
# separate sources goes without, since it is there to show the includes that are missing.
function(gridstep_precompiled target owner)
  if(NOT GRIDSTEP_UNITY OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
  elseif(target STREQUAL owner)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem>
      <functional> <map> <memory> <optional> <set> <span> <string> <variant> <vector> <fmt/format.h>)
  else()
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()

# For code that no battle spends its time in. It builds a quarter faster so.
function(gridstep_lightly_optimised target)
  target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>")
endfunction()

# Lets a target include one layer's headers, public and private, and no other's: its include path is
# a folder that holds links to those alone.
function(gridstep_headers target scope layer)
  set(root ${PROJECT_BINARY_DIR}/layers/${layer})
  file(MAKE_DIRECTORY ${root}/gridstep)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${layer} ${root}/${layer} SYMBOLIC)
  if(EXISTS ${PROJECT_SOURCE_DIR}/include/gridstep/${layer})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/gridstep/${layer} ${root}/gridstep/${layer} SYMBOLIC)
  endif()
  target_include_directories(${target} ${scope} ${root})
endfunction()

if(NOT bundled_libraries)
  find_package(fmt REQUIRED)
  find_package(tinyxml2 REQUIRED)
  find_package(EXPAT REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(ZLIB REQUIRED)
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(gridstep_zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
  pkg_check_modules(gridstep_minizip REQUIRED IMPORTED_TARGET GLOBAL minizip)
endif()
set(io_libraries tinyxml2::tinyxml2 EXPAT::EXPAT ZLIB::ZLIB PkgConfig::gridstep_zstd)

add_library(gridstep_engine STATIC)
add_library(gridstep::engine ALIAS gridstep_engine)
target_compile_features(gridstep_engine PUBLIC cxx_std_20)
target_include_directories(gridstep_engine PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gridstep_engine PRIVATE fmt::fmt ${io_libraries} PkgConfig::gridstep_minizip Threads::Threads)

# Each layer links only the one below it, so an include that runs the wrong way does not compile.
set(below fmt::fmt)
set(layers core platform model sim effects play ai io tools)
set_property(GLOBAL PROPERTY GRIDSTEP_LAYERS ${layers})
foreach(layer IN LISTS layers)
  add_library(gridstep_${layer} OBJECT)
  gridstep_sources(gridstep_${layer} ${layer})
  gridstep_precompiled(gridstep_${layer} gridstep_core)
  gridstep_headers(gridstep_${layer} PUBLIC ${layer})
  target_link_libraries(gridstep_${layer} PUBLIC ${below})
  target_sources(gridstep_engine PRIVATE $<TARGET_OBJECTS:gridstep_${layer}>)
  set(below gridstep_${layer})
endforeach()
set(engine_headers $<TARGET_PROPERTY:${below},INTERFACE_INCLUDE_DIRECTORIES>)

target_link_libraries(gridstep_platform PRIVATE Threads::Threads)
if(NOT bundled_libraries)
  set(checkout ${PROJECT_SOURCE_DIR})
endif()
target_compile_definitions(gridstep_platform PRIVATE "GRIDSTEP_SOURCE_DIR=\"${checkout}\"")
set_source_files_properties(platform/checkout.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gridstep_io PUBLIC ${io_libraries} PRIVATE nlohmann_json::nlohmann_json)
set_source_files_properties(io/tiled/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(gridstep_tools PRIVATE PkgConfig::gridstep_minizip nlohmann_json::nlohmann_json)
set_source_files_properties(tools/studio/schema_json.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDSTEP_VERSION="${PROJECT_VERSION}")
gridstep_lightly_optimised(gridstep_io)
gridstep_lightly_optimised(gridstep_tools)
# Looking ahead lives in many small functions here, and inlining them is worth a tenth of its time.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(gridstep_sim PRIVATE
    "$<$<CONFIG:Release>:-O3;-fno-tree-vectorize;-finline-limit=600;--param=inline-unit-growth=200>")
endif()

if(GRIDSTEP_VIEW)
  add_subdirectory(view)
endif()
if(GRIDSTEP_NET)
  add_subdirectory(net)
endif()
if(GRIDSTEP_CLI)
  add_subdirectory(cli)
endif()
