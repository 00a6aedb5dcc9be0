# Unicode's properties, its bidirectional algorithm, and its rules for clusters and line breaks.
set(files appendable bmpset brkeng brkiter bytesinkutil bytestream bytestrie characterproperties
  chariter charstr cmemory cstring dictbe dictionarydata edits emojiprops errorcode
  loadednormalizer2impl localebuilder locavailable locbased locdispnames locid loclikely locmap
  locresdata lstmbe normalizer2 normalizer2impl parsepos patternprops propname putil rbbi*
  resbund resource ruleiter schriter stringpiece stringtriebuilder uarrsort ubidi ubidi_props
  ubidiln ubidiwrt ubrk ucase uchar ucharstrie* uchriter ucln_cmn ucmndata ucol_swp ucptrie udata*
  uenum uhash* uinvchar uloc* umapfile umath umutablecptrie umutex unames unifilt unifunct uniset
  uniset_props unisetspan unistr unistr_case uobject uprops uresbund uresdata uscript_props usetiter
  ustack ustrcase ustrenum ustrfmt ustring ustrtrns utext utf_impl util utrace utrie2 utrie_swap
  utypes uvector uvectr32 wintz)
list(TRANSFORM files APPEND .cpp)
library(icu IN source/common FILES ${files} HEADERS unicode/*.h UNDER unicode
  DEFINE U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION U_CHARSET_IS_UTF8=1 UCONFIG_NO_CONVERSION=1
         UCONFIG_NO_FILE_IO=1 UCONFIG_NO_FILTERED_BREAK_ITERATION=1 UCONFIG_NO_SERVICE=1
         U_ENABLE_DYLOAD=0)
licence(unicode ${SOURCES}/icu/LICENSE)

# Of its 30 MB of data, only those rules and the words of Thai, which is written with no spaces.
find_program(ICUPKG icupkg REQUIRED PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH)
find_program(GENCCODE genccode REQUIRED PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH)
file(GLOB whole ${SOURCES}/icu/source/data/in/icudt*l.dat)
string(REGEX REPLACE ".*(icudt[0-9]+)l.dat" "\\1" data ${whole})
set(kept root.res res_index.res char.brk line.brk thaidict.dict)
list(TRANSFORM kept REPLACE ".+" "brkitr/\\0\n")
file(WRITE ${PROJECT_BINARY_DIR}/kept.lst ${kept})
add_custom_command(OUTPUT ${data}_dat.c
  COMMAND ${ICUPKG} --extract kept.lst --destdir . ${whole}
  COMMAND ${ICUPKG} --ignore-deps --add kept.lst --sourcedir . new ${data}l.dat
  # The array is named after the file, and ICU looks for it without the letter of its byte order.
  COMMAND ${CMAKE_COMMAND} -E rename ${data}l.dat ${data}.dat
  COMMAND ${GENCCODE} --quiet ${data}.dat)
add_library(icu_data OBJECT ${PROJECT_BINARY_DIR}/${data}_dat.c)
target_link_libraries(icu_data PRIVATE icu)
target_sources(bundled PRIVATE $<TARGET_OBJECTS:icu_data>)
