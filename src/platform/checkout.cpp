// Where the data is when nothing else says. This is alone in its object file so that a program can
// define it instead, as the runtime does, and then hold no path of the machine that built it.
namespace gridstep {

/// Set by `cmake/package_data.cpp` in a program that links the installed engine.
const char* package_data = GRIDSTEP_SOURCE_DIR;

}  // namespace gridstep
