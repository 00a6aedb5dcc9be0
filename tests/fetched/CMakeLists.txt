# A project that gets the engine with FetchContent, and no SDL. It also builds the golden replays,
# so that they are checked with whatever compiler it is given.
cmake_minimum_required(VERSION 3.21)
project(fetched LANGUAGES CXX)

include(FetchContent)
set(GRIDSTEP_VIEW OFF)
FetchContent_Declare(gridstep GIT_REPOSITORY ${GRIDSTEP_URL} GIT_TAG ${GRIDSTEP_COMMIT})
FetchContent_MakeAvailable(gridstep)

add_executable(bleed ${gridstep_SOURCE_DIR}/docs/examples/bleed.cpp)
target_link_libraries(bleed PRIVATE gridstep::engine)

add_executable(golden ${gridstep_SOURCE_DIR}/tests/replays/golden.cpp)
target_include_directories(golden PRIVATE ${gridstep_SOURCE_DIR}/tests ${gridstep_SOURCE_DIR}/src)
target_link_libraries(golden PRIVATE gridstep::engine)
