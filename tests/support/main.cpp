// Catch2 2 has no library, so its runner is compiled here. The linter has nothing to see in it.
#ifndef __clang_analyzer__
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#endif
