# The runtime that `gridstep export` copies. `cmake --install --component runtime` lays it out.
get_property(layers GLOBAL PROPERTY GRIDSTEP_LAYERS)
list(GET layers -1 top_layer)
set(sources ${PROJECT_SOURCE_DIR}/src/player)
set(runtime COMPONENT runtime EXCLUDE_FROM_ALL)

add_executable(player EXCLUDE_FROM_ALL)
gridstep_headers(player PRIVATE view)
target_include_directories(player PRIVATE $<TARGET_PROPERTY:gridstep_${top_layer},INTERFACE_INCLUDE_DIRECTORIES>)

if(EMSCRIPTEN)
  target_sources(player PRIVATE ${sources}/web.cpp ${sources}/page_player.cpp)
  target_link_libraries(player PRIVATE gridstep::view)
  target_link_options(player PRIVATE
    -sMODULARIZE -sEXPORT_NAME=createPlayer -sENVIRONMENT=web -sFORCE_FILESYSTEM
    # Where there is no WebGL, SDL asks the module for `createContext`.
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,ccall,callMain,createContext -sINVOKE_RUN=0)
  install(FILES $<TARGET_FILE_DIR:player>/player.wasm web/index.html web/page.js web/storage.js
          DESTINATION . ${runtime})

  # Emscripten writes a script's path into what it makes, which must name no folder of this machine.
  file(RELATIVE_PATH scripts ${CMAKE_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/web)

  # One program serves the studio's workers and its board.
  add_executable(studio EXCLUDE_FROM_ALL
    ${sources}/studio.cpp ${sources}/studio_board.cpp ${sources}/page_player.cpp)
  gridstep_headers(studio PRIVATE view)
  target_include_directories(studio PRIVATE $<TARGET_PROPERTY:gridstep_${top_layer},INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(studio PRIVATE gridstep::view)
  target_link_options(studio PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFORCE_FILESYSTEM -sINVOKE_RUN=0 --no-entry
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,HEAPU8,ccall,createContext,stringToNewUTF8,UTF8ToString
    -sEXPORTED_FUNCTIONS=_free "SHELL:--pre-js ${scripts}/silent_worker.js")

  set_property(TARGET player studio APPEND PROPERTY LINK_OPTIONS "SHELL:--pre-js ${scripts}/text_input.js")
  set_property(TARGET player studio APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/web/text_input.js)
elseif(WIN32)
  enable_language(RC)
  execute_process(COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/blank_icon.sh
                  OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/blank.ico COMMAND_ERROR_IS_FATAL ANY)
  add_library(player_resources OBJECT windows/player.rc)
  set_target_properties(player_resources PROPERTIES COMPILE_OPTIONS "")
  target_include_directories(player_resources PRIVATE windows ${CMAKE_CURRENT_BINARY_DIR})
  target_sources(player PRIVATE ${sources}/desktop.cpp)
  target_link_libraries(player PRIVATE gridstep::view player_resources)
  set_target_properties(player PROPERTIES WIN32_EXECUTABLE ON)
else()
  # The engine as this build has it, with the same libraries linked in instead of the system's.
  target_sources(player PRIVATE ${sources}/desktop.cpp)
  target_include_directories(player PRIVATE ${GRIDSTEP_LIBRARIES}/include)
  add_dependencies(player gridstep_view)
  target_link_libraries(player PRIVATE $<TARGET_FILE:gridstep_view> $<TARGET_FILE:gridstep_engine>
    ${GRIDSTEP_LIBRARIES}/lib/libbundled.a ${GRIDSTEP_LIBRARIES}/lib/libSDL2.a dl pthread)
  target_link_options(player PRIVATE -s -static-libstdc++ -static-libgcc -Wl,--gc-sections)
endif()

file(CONFIGURE OUTPUT version CONTENT "${PROJECT_VERSION}\n")
install(PROGRAMS $<TARGET_FILE:player> DESTINATION . ${runtime})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/version DESTINATION . ${runtime})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME gridstep.txt ${runtime})
install(FILES notice.txt DESTINATION licences RENAME README.txt ${runtime})
install(FILES ${GRIDSTEP_FONT_DIR}/DejaVuSans.ttf ${GRIDSTEP_FONT_DIR}/DejaVuSans-Bold.ttf
              ${GRIDSTEP_FONT_DIR}/DejaVuSansMono.ttf ${GRIDSTEP_WIDE_FONT} DESTINATION fonts ${runtime})

# For the test that every runtime reads the same pictures and sounds. It links what the player does.
add_executable(media EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/media/media.cpp)
target_include_directories(media PRIVATE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include ${GRIDSTEP_LIBRARIES}/include)
get_target_property(player_libraries player LINK_LIBRARIES)
target_link_libraries(media PRIVATE ${player_libraries})
add_dependencies(media gridstep_view)

# For the tests that every platform gives the same hashes.
if(CMAKE_CROSSCOMPILING)
  add_executable(golden ${PROJECT_SOURCE_DIR}/tests/replays/golden.cpp)
  target_include_directories(golden PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(golden PRIVATE gridstep::engine)
endif()
if(EMSCRIPTEN)
  foreach(program gridstep golden media)
    target_link_options(${program} PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME
                        --pre-js ${CMAKE_CURRENT_SOURCE_DIR}/web/environment.js)
  endforeach()
  target_link_options(media PRIVATE "SHELL:--pre-js ${PROJECT_SOURCE_DIR}/tests/media/silent_speakers.js")
endif()
