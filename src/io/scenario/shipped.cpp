#include "io/scenario/shipped.hpp"

#include <algorithm>
#include <string>

#include "platform/files.hpp"

namespace gridstep {

namespace fs = std::filesystem;

std::vector<fs::path> shipped_games(const fs::path& scenarios) {
  std::vector<fs::path> battles;
  std::error_code error;
  for (fs::directory_iterator entry(scenarios / "games", error), end; !error && entry != end;
       entry.increment(error))
    if (std::error_code unknown; fs::exists(entry->path() / "battle.xml", unknown))
      battles.push_back(entry->path() / "battle.xml");
  std::ranges::sort(battles);
  return battles;
}

std::vector<fs::path> shipped_puzzles(const fs::path& scenarios) {
  std::vector<fs::path> files = xml_files_in(scenarios / "puzzles");
  const auto digits = [](const fs::path& file) {
    return file.filename().string().find_first_not_of("0123456789");
  };
  std::ranges::stable_sort(files, {}, digits);
  return files;
}

}  // namespace gridstep
