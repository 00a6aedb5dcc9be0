# The installed package asks for the same.
set(view_modules sdl2>=2.24 SDL2_ttf>=2.20 SDL2_image>=2.6 SDL2_mixer>=2.6 icu-uc)
set_property(GLOBAL PROPERTY GRIDSTEP_VIEW_MODULES ${view_modules})
if(NOT bundled_libraries)
  pkg_check_modules(gridstep_sdl REQUIRED IMPORTED_TARGET GLOBAL ${view_modules})
endif()

set(font_folders /usr/share/fonts /usr/local/share/fonts /Library/Fonts ~/Library/Fonts)
find_path(GRIDSTEP_FONT_DIR DejaVuSans.ttf REQUIRED DOC "The folder of the DejaVu fonts" NO_CMAKE_FIND_ROOT_PATH
  PATHS ${font_folders} PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
find_file(GRIDSTEP_WIDE_FONT DroidSansFallbackFull.ttf DOC "A font for Chinese and Japanese" NO_CMAKE_FIND_ROOT_PATH
  PATHS ${font_folders} PATH_SUFFIXES truetype/droid droid google-droid-sans-fonts TTF)
# It is only a header, which serves every platform.
find_path(GRIDSTEP_STB_DIR stb_image.h REQUIRED DOC "The folder of stb_image.h" NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/include PATH_SUFFIXES stb)

add_library(gridstep_view STATIC)
add_library(gridstep::view ALIAS gridstep_view)
gridstep_sources(gridstep_view .)
gridstep_precompiled(gridstep_view gridstep_view)
gridstep_lightly_optimised(gridstep_view)
gridstep_headers(gridstep_view PRIVATE view)
target_include_directories(gridstep_view PRIVATE ${engine_headers})
target_include_directories(gridstep_view SYSTEM PRIVATE ${GRIDSTEP_STB_DIR})
target_link_libraries(gridstep_view PUBLIC gridstep_engine PkgConfig::gridstep_sdl PRIVATE fmt::fmt)
# On another platform the fonts are in ui/fonts, and this machine's are of no use.
if(bundled_libraries)
  set(GRIDSTEP_FONT_DIR fonts)
  set(GRIDSTEP_WIDE_FONT "")
endif()
set_source_files_properties(kit/font_set.cpp PROPERTIES COMPILE_DEFINITIONS
  "GRIDSTEP_FONT_DIR=\"${GRIDSTEP_FONT_DIR}\";GRIDSTEP_WIDE_FONT=\"${GRIDSTEP_WIDE_FONT}\"")
