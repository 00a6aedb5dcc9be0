find_package(Catch2 REQUIRED)
find_package(fmt REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

if(Catch2_VERSION VERSION_LESS 3)
  add_library(test_main STATIC support/main.cpp)
  target_link_libraries(test_main PUBLIC Catch2::Catch2)
else()
  add_library(test_main INTERFACE)
  target_link_libraries(test_main INTERFACE Catch2::Catch2WithMain)
endif()

# One program of Catch2 tests from the sources in a folder.
function(gridstep_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE . ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${folder}_tests PRIVATE test_main fmt::fmt ${ARGN})
  set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ${GRIDSTEP_UNITY} UNITY_BUILD_BATCH_SIZE 6)
  if(GRIDSTEP_UNITY)
    target_precompile_headers(${folder}_tests PRIVATE support/catch.hpp <filesystem> <fmt/format.h>)
  endif()
  catch_discover_tests(${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# The tests' own code is not worth the time that optimising it takes.
add_compile_options(-O0)
if(TARGET test_main AND Catch2_VERSION VERSION_LESS 3)
  target_compile_options(test_main PRIVATE -O0)
endif()

gridstep_tests(engine gridstep::engine rapidcheck)
if(GRIDSTEP_VIEW)
  gridstep_tests(view gridstep::view)
endif()

add_test(NAME "the rules' fine points" COMMAND gridstep test ${CMAKE_CURRENT_SOURCE_DIR}/rules)
add_test(NAME "the schema and the reference are fresh" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND tests/generated.sh $<TARGET_FILE:gridstep>)
add_test(NAME "the examples in writing-xml.md" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND tests/examples.sh $<TARGET_FILE:gridstep> docs/writing-xml.md together)
foreach(page cookbook values reuse questions items ground turns fog armies large-units cells teams cards badges)
  add_test(NAME "the examples in ${page}.md" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND tests/examples.sh $<TARGET_FILE:gridstep> docs/${page}.md apart)
endforeach()

target_sources(engine_tests PRIVATE fuzz/readers.cpp fuzz/mutate.cpp)
add_executable(golden replays/golden.cpp)
target_include_directories(golden PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(golden PRIVATE gridstep::engine)

function(gridstep_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()
gridstep_test("the worked cases" gridstep test tests/cases)
gridstep_test("the shipped scenarios' tests" gridstep test scenarios)
gridstep_test("the computer players" gridstep test tests/players tests/faults/computer)
gridstep_test("what campaigns carry" gridstep test tests/army)
gridstep_test("nothing is lost or doubled" gridstep test tests/faults/rules/absent_unit.xml
              tests/faults/campaign/same_id tests/faults/campaign/doubled_items tests/faults/campaign/vest)
gridstep_test("what enemies can really do" gridstep test tests/faults/threats)
gridstep_test("the golden replays" golden)
if(GRIDSTEP_VIEW)
  add_executable(media_formats media/media.cpp)
  target_include_directories(media_formats PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(media_formats PRIVATE gridstep::view)
  gridstep_test("the formats of pictures and sounds" media_formats)
endif()
gridstep_test("each library has its one layer" tests/layers.sh)
gridstep_test("the battles and saves of earlier releases" tests/released/check $<TARGET_FILE:gridstep>)
gridstep_test("the installed package" tests/package.sh ${PROJECT_BINARY_DIR})

get_property(layers GLOBAL PROPERTY GRIDSTEP_LAYERS)
list(SUBLIST layers 1 -1 layers_above)
list(APPEND layers_above view)
foreach(layer above IN ZIP_LISTS layers layers_above)
  add_test(NAME "${layer} cannot include ${above}" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_EXPAND_LISTS
           COMMAND tests/wrong_way.sh ${CMAKE_CXX_COMPILER} ${layer} ${above}
                   "-I$<JOIN:$<TARGET_PROPERTY:gridstep_${layer},INCLUDE_DIRECTORIES>,;-I>")
endforeach()

# Each script here is given the program, and is named for what it tests.
file(GLOB scripts CONFIGURE_DEPENDS cli/*.sh)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  gridstep_test("the command line: ${name}" ${script} $<TARGET_FILE:gridstep>)
endforeach()

file(GLOB_RECURSE shipped RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.xml)
foreach(file IN LISTS shipped)
  file(STRINGS ${PROJECT_SOURCE_DIR}/${file} is_scenario REGEX "^<scenario ")
  if(is_scenario)
    gridstep_test("a soak of ${file}" gridstep soak ${file} --commands 1000)
  endif()
endforeach()
