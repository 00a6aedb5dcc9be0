// Compiled into each program that links the installed engine, to tell it where the package's rule
// books and ui/ are. The library cannot know, since a package may be unpacked anywhere.
namespace gridstep {
extern const char* package_data;
}

namespace {
[[maybe_unused]] const char* const told = gridstep::package_data = GRIDSTEP_PACKAGE_DATA;
}
