// libFuzzer's entry points. GRIDSTEP_READER names the reader to fuzz.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/mutate.hpp"
#include "fuzz/readers.hpp"

namespace {
std::string_view reader_name;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerInitialize(int*, char***) {
  if (const char* name = std::getenv("GRIDSTEP_READER")) reader_name = name;
  if (gridstep::fuzz::find_reader(reader_name) != nullptr) return 0;
  std::fputs("set GRIDSTEP_READER to scenario, expression, script or save\n", stderr);
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridstep::fuzz::find_reader(reader_name)({reinterpret_cast<const char*>(data), size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  gridstep::Dice dice{seed};
  if ((reader_name != "scenario" && reader_name != "save") || dice.below(5) == 0)
    return LLVMFuzzerMutate(data, size, most);
  std::string text(data, data + size);
  // In a save, it is the present state that opens.
  const std::size_t state = dice.below(4) == 0 ? text.find("<state ") : text.rfind("<state ");
  gridstep::fuzz::mutate_xml(text, reader_name == "save" && state < size ? state : 0, dice);
  return std::copy_n(text.begin(), std::min(text.size(), most), data) - data;
}
