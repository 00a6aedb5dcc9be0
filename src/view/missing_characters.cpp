#include "view/missing_characters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "io/locale/language.hpp"
#include "io/locale/strings.hpp"
#include "io/skin_files.hpp"
#include "platform/paths.hpp"
#include "view/kit/font_set.hpp"
#include "view/kit/skin.hpp"

namespace gridstep::view {
namespace {

/// A file in a script that has no font would otherwise get a warning for every line.
constexpr std::ptrdiff_t most_told_of_a_file = 5;

}  // namespace

Diagnostics missing_characters(const std::filesystem::path& game) {
  const std::filesystem::path shipped = data_directory() / "ui", own = skin_folder(game);
  const Result<Skin> skin = Skin::load(shipped, own);
  const Result<std::vector<PlayerText>> texts = gather_texts(game);
  if (!skin || !texts) return {};
  FontSet fonts(shipped / "fonts");
  if (!own.empty()) fonts.set_faces(skin->faces(), {own / "fonts"});

  Diagnostics warnings;
  const auto look_through = [&](const std::string& text, const std::string& file, int line) {
    const std::vector<std::string> lacking = fonts.missing(text);
    if (lacking.empty() ||
        std::ranges::count(warnings, file, &Diagnostic::file) == most_told_of_a_file)
      return;
    warnings.push_back(
        {file, line,
         fmt::format(
             "no font has '{}' (U+{:04X}){}; put one that does in the game's ui/fonts",
             lacking.front(), std::uint32_t{first_code_point(lacking.front()).value},
             lacking.size() == 1 ? "" : fmt::format(" or {} more here", lacking.size() - 1)),
         true});
  };
  for (const PlayerText& text : *texts)
    if (!lies_in(text.file, shipped)) look_through(text.text + text.one, text.file, text.line);
  for (const auto& [language, file] : translations_in(locale_folder(game))) {
    look_through(own_name(language), file.string(), 1);
    for (const auto& [key, message] : read_po(file).messages) {
      std::string forms;
      for (const std::string& form : message.forms) forms += form + ' ';
      look_through(forms, message.file, message.line);
    }
  }
  return warnings;
}

}  // namespace gridstep::view
