# The libraries that a runtime carries inside it, as static archives. Their sources are listed here
# because their own configure steps take longer than compiling them, above all with Emscripten.
cmake_minimum_required(VERSION 3.21)
project(gridstep_libraries LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "The folder that holds each library's unpacked source")
add_compile_options(-w -ffunction-sections -fdata-sections -ffile-prefix-map=${SOURCES}/=)
add_library(bundled STATIC)
install(TARGETS bundled DESTINATION lib)

# Every runtime is given all that is in licences/.
function(licence name copyright)
  install(FILES ${copyright} DESTINATION licences RENAME ${name}.txt)
endfunction()

# library(NAME [FROM package] [IN folder] FILES patterns… [HEADERS patterns… [UNDER folder]]
#         [INCLUDE folders…] [DEFINE macros…])
function(library name)
  cmake_parse_arguments(given "" "FROM;IN;UNDER" "FILES;HEADERS;INCLUDE;DEFINE" ${ARGN})
  if(NOT given_FROM)
    set(given_FROM ${name})
  endif()
  set(root ${SOURCES}/${given_FROM}/${given_IN})
  foreach(kind FILES HEADERS INCLUDE)
    list(TRANSFORM given_${kind} PREPEND ${root}/)
    file(GLOB ${kind} ${given_${kind}})
  endforeach()
  add_library(${name} OBJECT ${FILES})
  target_include_directories(${name} PUBLIC ${root} ${INCLUDE})
  target_compile_definitions(${name} PRIVATE ${given_DEFINE})
  target_sources(bundled PRIVATE $<TARGET_OBJECTS:${name}>)
  install(FILES ${HEADERS} DESTINATION include/${given_UNDER})
  licence(${name} ${SOURCES}/${given_FROM}/debian/copyright)
endfunction()

include(sdl.cmake)
licence(libsdl2 ${SOURCES}/libsdl2/debian/copyright)

# These must read what src/view/kit/picture_file.cpp and src/view/audio/sound_file.cpp list.
library(libsdl2-image FILES IMG*.c HEADERS SDL_image.h
  DEFINE USE_STBIMAGE LOAD_BMP LOAD_GIF LOAD_JPG LOAD_PNG LOAD_QOI LOAD_SVG LOAD_WEBP
         SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)
library(libwebp INCLUDE src
  FILES src/dec/*.c src/utils/*.c src/dsp/alpha*.c src/dsp/cpu.c src/dsp/dec*.c src/dsp/filters*.c
        src/dsp/lossless.c src/dsp/lossless_[ns]*.c src/dsp/rescaler*.c src/dsp/upsampling*.c src/dsp/yuv*.c)
library(libsdl2-mixer FILES src/*.c src/codecs/*.c HEADERS include/SDL_mixer.h INCLUDE include src src/codecs
  DEFINE MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_FLAC_DRFLAC MUSIC_MP3_DRMP3)

library(libsdl2-ttf FILES SDL_ttf.c HEADERS SDL_ttf.h DEFINE TTF_USE_HARFBUZZ=1)
library(freetype IN src INCLUDE ../include
  FILES base/ftglyph.c base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c
        base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsystem.c autofit/autofit.c cff/cff.c
        gzip/ftgzip.c psaux/psaux.c pshinter/pshinter.c psnames/psnames.c sfnt/sfnt.c
        smooth/smooth.c truetype/truetype.c
  DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<freetype_modules.h>")
target_include_directories(freetype PRIVATE .)
# HB_TINY would also leave out `kern` tables, and the shaping of fonts that have no rules of their own.
library(harfbuzz IN src FILES harfbuzz.cc DEFINE HB_LEAN HB_NO_AAT HB_NO_MT HAVE_FREETYPE)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)

include(icu.cmake)

library(zlib FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
  HEADERS zlib.h zconf.h)
library(minizip FROM zlib IN contrib/minizip FILES ioapi.c unzip.c zip.c
  HEADERS ioapi.h unzip.h zip.h UNDER minizip DEFINE NOCRYPT NOUNCRYPT USE_FILE32API)
library(libzstd IN lib FILES common/*.c decompress/*.c HEADERS zstd.h zstd_errors.h
  DEFINE ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_TRACE=0)
library(expat IN expat/lib FILES xmlparse.c xmlrole.c xmltok.c HEADERS expat.h expat_external.h
  DEFINE XML_STATIC $<$<NOT:$<PLATFORM_ID:Windows>>:XML_DEV_URANDOM>)
file(CONFIGURE OUTPUT expat_config.h
  CONTENT "#define BYTEORDER 1234\n#define XML_CONTEXT_BYTES 1024\n#define XML_DTD 1\n#define XML_GE 1\n")
target_include_directories(expat PRIVATE ${PROJECT_BINARY_DIR})
library(tinyxml2 FILES tinyxml2.cpp HEADERS tinyxml2.h)
library(fmtlib FILES src/format.cc INCLUDE include)
install(DIRECTORY ${SOURCES}/fmtlib/include/fmt DESTINATION include)

# These two are only headers, which serve every platform.
install(DIRECTORY /usr/include/CLI /usr/include/nlohmann DESTINATION include)
licence(cli11 /usr/share/doc/libcli11-dev/copyright)
licence(nlohmann-json3 /usr/share/doc/nlohmann-json3-dev/copyright)

foreach(user libsdl2-image libsdl2-mixer libsdl2-ttf)
  target_link_libraries(${user} PRIVATE SDL2-static)
endforeach()
target_link_libraries(libsdl2-image PRIVATE libwebp)
target_link_libraries(libsdl2-ttf PRIVATE freetype harfbuzz)
target_link_libraries(harfbuzz PRIVATE freetype)
target_link_libraries(freetype PRIVATE zlib)
target_link_libraries(minizip PRIVATE zlib)
