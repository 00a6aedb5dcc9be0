#include "io/locale/catalog.hpp"

#include <fmt/core.h>

#include "io/locale/language.hpp"

namespace gridstep {

std::string PlayerText::full_context() const {
  return repeat == 0 ? context : fmt::format("{} #{}", context, repeat + 1);
}

Catalog::Catalog(std::string language, const std::filesystem::path& game)
    : language_(std::move(language)) {
  const auto add_from = [&](const std::filesystem::path& folder, std::string_view last) {
    const auto files = translations_in(folder);
    for (const std::string& code : with_fallbacks(language_)) {
      if (const auto file = files.find(code); file != files.end())
        files_.push_back(read_po(file->second));
      if (code == last) break;
    }
  };
  // What is written in `pt_BR` is nearer to that than a translation into `pt` is.
  if (!game.empty()) add_from(locale_folder(game), written_language(game));
  add_from(shipped_locale_folder(), {});

  PluralTexts plurals;
  for (const PoFile& file : files_)
    for (const auto& [key, message] : file.messages)
      if (message.is_plural())
        plurals.by_common_form.try_emplace(message.words(),
                                           PluralText{key.second, message.rule, message.forms});
  plurals_ = std::make_shared<const PluralTexts>(std::move(plurals));
}

const Message* Catalog::find(const PlayerText& text) const {
  if (listener_) listener_(text);
  for (const PoFile& file : files_)
    for (const std::string& context : {text.full_context(), text.context, std::string()})
      if (const auto found = file.messages.find({context, text.text}); found != file.messages.end())
        return &found->second;
  return nullptr;
}

Diagnostics Catalog::warnings() const {
  Diagnostics all;
  for (const PoFile& file : files_)
    all.insert(all.end(), file.warnings.begin(), file.warnings.end());
  return all;
}

}  // namespace gridstep
