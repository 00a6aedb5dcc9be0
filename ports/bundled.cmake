# For another platform, every library that the engine asks for is the one set in GRIDSTEP_LIBRARIES.
add_library(gridstep_bundled INTERFACE IMPORTED GLOBAL)
target_include_directories(gridstep_bundled INTERFACE ${GRIDSTEP_LIBRARIES}/include)
target_compile_definitions(gridstep_bundled INTERFACE XML_STATIC U_STATIC_IMPLEMENTATION SDL_MAIN_HANDLED)
target_link_libraries(gridstep_bundled INTERFACE
  ${GRIDSTEP_LIBRARIES}/lib/libbundled.a ${GRIDSTEP_LIBRARIES}/lib/libSDL2.a)
foreach(name fmt::fmt tinyxml2::tinyxml2 EXPAT::EXPAT ZLIB::ZLIB Threads::Threads CLI11::CLI11
             nlohmann_json::nlohmann_json PkgConfig::gridstep_zstd PkgConfig::gridstep_minizip
             PkgConfig::gridstep_sdl)
  add_library(${name} ALIAS gridstep_bundled)
endforeach()

add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -ffile-prefix-map=${GRIDSTEP_LIBRARIES}/=)
# Both get the 8 MiB of stack that Linux gives, which the limits on nesting are set by.
if(WIN32)
  include_directories(SYSTEM ${CMAKE_CURRENT_LIST_DIR}/windows/include)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static -s -Wl,--stack,8388608,--no-insert-timestamp)
  target_link_libraries(gridstep_bundled INTERFACE imm32 winmm version setupapi)
else()
  add_link_options(-O1 -sASSERTIONS=0 -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH)
endif()
