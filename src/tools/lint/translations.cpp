#include "tools/lint/translations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "io/locale/language.hpp"
#include "io/locale/po_file.hpp"

namespace gridstep {

Diagnostics check_translations(const std::filesystem::path& game) {
  const std::filesystem::path folder = locale_folder(game);
  const auto used = translations_in(folder);
  Diagnostics found;
  for (const std::filesystem::path& file : po_files_in(folder)) {
    const std::string name = file.stem().string();
    const auto chosen = used.find(language_code(name));
    if (chosen == used.end())
      found.push_back({file.string(), 0, objection_to_language(name), true});
    else if (chosen->second != file)
      found.push_back({file.string(), 0,
                       fmt::format("{} is for the same language, so this is not used",
                                   chosen->second.filename().string()),
                       true});
    else
      std::ranges::copy(read_po(file).warnings, std::back_inserter(found));
  }
  return found;
}

}  // namespace gridstep
