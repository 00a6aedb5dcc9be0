#include "view/shell/languages.hpp"

#include <SDL_locale.h>

#include <algorithm>
#include <map>
#include <memory>

#include "io/campaign/playthrough.hpp"
#include "io/locale/catalog.hpp"
#include "io/locale/language.hpp"
#include "io/locale/retelling.hpp"
#include "io/xml/prose.hpp"

namespace gridstep::view {
namespace {

std::vector<std::string> system_languages() {
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> all(SDL_GetPreferredLocales(), SDL_free);
  std::vector<std::string> languages;
  for (const SDL_Locale* each = all.get(); each != nullptr && each->language != nullptr; ++each) {
    languages.emplace_back(each->language);
    if (each->country != nullptr) languages.back().append("_").append(each->country);
  }
  return languages;
}

/// Null for rules that are in their author's words.
const Catalog* catalog_of(const Rules& rules) {
  return rules.untranslated ? rules.registry->translation.get() : nullptr;
}

}  // namespace

Languages::Languages(App& app, Registry& registry, Problems& problems)
    : app_(app), registry_(registry), problems_(problems) {
  if (!app.display().headless()) preferred = system_languages();
}

void Languages::read_files() {
  game_ = app_.game();
  std::vector<std::filesystem::path> folders{shipped_locale_folder()};
  if (!game_.empty()) folders.push_back(locale_folder(game_));
  files_.watch(std::move(folders));

  std::map<std::string, std::filesystem::path> files;
  if (!game_.empty()) files = translations_in(locale_folder(game_));
  own_ = {written_language(game_)};
  for (const auto& [code, file] : files)
    if (code != own_.front()) own_.push_back(code);

  // Gridstep's own window is no one game's, so a player may ask for any that its interface has.
  if (!app_.exported) {
    files.merge(translations_in(shipped_locale_folder()));
    files.try_emplace(std::string(default_language));
  }
  files.try_emplace(own_.front());
  app_.languages.clear();
  for (const auto& [code, file] : files) {
    std::string name = own_name(code);
    if (name.empty() && !file.empty()) name = read_po(file).language_name;
    app_.languages[code] = name.empty() ? code : name;
  }
  speak(choose());
}

std::string Languages::choose() const {
  const std::string& chosen = app_.settings.language;
  if (app_.languages.contains(chosen)) return chosen;
  std::vector<std::string> wanted = preferred;
  if (!chosen.empty()) wanted.insert(wanted.begin(), chosen);
  // One who speaks none of its languages is likelier to know this one than the author's.
  if (!wanted.empty()) wanted.emplace_back(default_language);
  const std::string best = best_language(wanted, own_);
  return best.empty() ? own_.front() : best;
}

void Languages::speak(const std::string& language) {
  registry_.translation = std::make_shared<const Catalog>(language, game_);
  app_.ui().translate(registry_.translation);
  // `check` has told the author, and a player can do nothing about it.
  if (!app_.exported) problems_.report("translation", registry_.translation->warnings());
  ++revision_;
}

void Languages::update() {
  if (own_.empty() || game_ != app_.game() || files_.take_change()) return read_files();
  if (const std::string language = choose(); language != registry_.translation->language())
    speak(language);
}

std::optional<Game> Languages::adopt(Journey* journey, const Game* game) {
  update();
  const Catalog* const wanted =
      registry_.translation->is_idle() ? nullptr : registry_.translation.get();
  // What can no longer be read stays in the words that it has.
  if (journey != nullptr) {
    const auto& stages = journey->campaign->stages;
    const auto battle =
        std::ranges::find_if(stages, [](const Campaign::Stage& stage) { return !!stage.rules; });
    if (battle != stages.end() && catalog_of(*battle->rules) != wanted)
      if (Result<Journey> fresh = reload_journey(*journey, registry_)) *journey = std::move(*fresh);
  }
  if (game != nullptr && catalog_of(game->rules()) != wanted)
    if (Result<Game> fresh = retold(*game, registry_.translation)) return std::move(*fresh);
  return std::nullopt;
}

ExportedGame translated(ExportedGame game, const App& app) {
  const auto translate = [&](std::string& words, const std::string& attribute) {
    for (const char* root : {"campaign: ", "scenario: "})
      if (const Message* found =
              app.translation()->find({root + attribute, without_layout(words, 1)}))
        return void(words = found->common_form());
  };
  if (app.translation() == nullptr) return game;
  translate(game.title, "name");
  translate(game.description, "description");
  return game;
}

}  // namespace gridstep::view
