// The player's settings on disk, which all of their windows share.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "io/locale/language.hpp"
#include "io/xml/fields.hpp"
#include "view/kit/bindings.hpp"
#include "view/shell/user_folder.hpp"

namespace gridstep::view {
namespace {

template <class Value>
void apply_change(Value& shared, const Value& before, const Value& after) {
  if (before != after) shared = after;
}

template <class Entry, class Same>
void apply_changes(std::vector<Entry>& shared, const std::vector<Entry>& before,
                   const std::vector<Entry>& after, Same same) {
  if (shared == before) return void(shared = after);
  const auto holds = [](const std::vector<Entry>& list, const Entry& entry) {
    return std::ranges::count(list, entry) > 0;
  };
  std::erase_if(shared, [&](const Entry& old) { return holds(before, old) && !holds(after, old); });
  for (const Entry& entry : after) {
    if (holds(before, entry)) continue;
    std::erase_if(shared, [&](const Entry& old) { return same(old, entry); });
    shared.push_back(entry);
  }
}

/// A three-way merge: `shared`, with what one window has changed from `before` to `after`.
Settings with_changes(Settings shared, const Settings& before, const Settings& after) {
  for (const auto number : {&Settings::animation_speed, &Settings::volume, &Settings::music_volume,
                            &Settings::text_size})
    apply_change(shared.*number, before.*number, after.*number);
  for (const auto flag : {&Settings::full_screen, &Settings::reduced_motion, &Settings::ask_to_end,
                          &Settings::author})
    apply_change(shared.*flag, before.*flag, after.*flag);
  apply_change(shared.language, before.language, after.language);
  apply_change(shared.difficulty, before.difficulty, after.difficulty);
  apply_changes(shared.recipes, before.recipes, after.recipes, std::equal_to());
  apply_changes(
      shared.rebindings, before.rebindings, after.rebindings,
      [](const Rebinding& one, const Rebinding& other) { return one.action == other.action; });
  return shared;
}

}  // namespace

Result<Settings> UserFolder::read_settings() const {
  Settings settings;
  const std::string file = settings_file().string();
  if (std::error_code unknown; !std::filesystem::exists(file, unknown)) return settings;
  const Result<XmlDocument> document = read_xml(file);
  if (!document) return document.diagnostics();

  Diagnostics faults;
  XmlFields fields(document->root, file, faults);
  if (!fields.is("settings")) return faults;
  fields.choice("format", {"1"});
  settings.animation_speed = fields.number("animation-speed", settings.animation_speed,
                                           Settings::slowest, Settings::fastest);
  settings.volume = fields.number("volume", settings.volume, 0, 1);
  settings.music_volume = fields.number("music-volume", settings.music_volume, 0, 1);
  settings.text_size = fields.number("text-size", settings.text_size, Settings::smallest_text,
                                     Settings::largest_text);
  const auto flag = [&](std::string_view key) {
    return fields.choice(key, {"false", "true", "no", "yes"}) % 2 == 1;
  };
  settings.full_screen = flag("full-screen");
  settings.reduced_motion = flag("reduced-motion");
  settings.ask_to_end = !flag("end-at-once");
  settings.author = flag("author");
  settings.language = language_code(fields.text("language"));
  // The first is what a file that does not say gets.
  constexpr std::array levels{Difficulty::normal, Difficulty::easy, Difficulty::hard};
  settings.difficulty = levels.at(fields.choice("difficulty", {"normal", "easy", "hard"}));
  fields.refuse_the_rest();
  for (const XmlElement& child : document->root.children) {
    if (child.name == "bind") {
      XmlFields bind(child, file, faults);
      const Rebinding read{.action = fold(bind.text("action")),
                           .keys = std::string(bind.text("keys")),
                           .pad = std::string(bind.text("pad"))};
      bind.refuse_the_rest();
      const std::string fault = Bindings().add(child);
      if (fault.empty()) settings.rebindings.push_back(read);
      if (!fault.empty()) bind.error("keys", fault);
      continue;
    }
    XmlFields spell(child, file, faults);
    if (!spell.is("spell")) continue;
    spell.require({"name", "ability", "recipe"});
    settings.recipes.push_back({std::string(spell.text("name")), std::string(spell.text("ability")),
                                std::string(spell.text("recipe"))});
    spell.refuse_the_rest();
  }
  return {settings, std::move(faults)};
}

Status UserFolder::write_settings(const Settings& settings) const {
  std::string text = fmt::format(
      "<settings format=\"1\" animation-speed=\"{:.2f}\" volume=\"{:.2f}\" music-volume=\"{:.2f}\" "
      "text-size=\"{:.2f}\" "
      "full-screen=\"{}\" reduced-motion=\"{}\" end-at-once=\"{}\" author=\"{}\"{}{}>\n",
      settings.animation_speed, settings.volume, settings.music_volume, settings.text_size,
      settings.full_screen, settings.reduced_motion, !settings.ask_to_end, settings.author,
      settings.language.empty() ? ""
                                : fmt::format(R"( language="{}")", escape_xml(settings.language)),
      settings.difficulty == Difficulty::normal
          ? ""
          : fmt::format(R"( difficulty="{}")", word(settings.difficulty)));
  for (const Rebinding& bound : settings.rebindings)
    text += fmt::format("  <bind action=\"{}\" keys=\"{}\" pad=\"{}\"/>\n",
                        escape_xml(bound.action), escape_xml(bound.keys), escape_xml(bound.pad));
  for (const KeptRecipe& kept : settings.recipes)
    text += fmt::format("  <spell name=\"{}\" ability=\"{}\" recipe=\"{}\"/>\n",
                        escape_xml(kept.name), escape_xml(kept.ability), escape_xml(kept.recipe));
  return write(settings_file(), text + "</settings>\n");
}

Result<Settings> UserFolder::share_settings(const Settings& before, const Settings& after) const {
  const Result<Settings> shared = read_settings();
  std::error_code error;
  const bool known = shared && std::filesystem::exists(settings_file(), error);
  Settings merged = known ? with_changes(*shared, before, after) : after;
  if (before == after) return merged;
  // What could not be read would not be written back.
  if (!shared.diagnostics().empty() &&
      !std::filesystem::copy_file(settings_file(), unused("", "unread settings"), error))
    return Diagnostic{settings_file().string(), 0, "cannot keep a copy: " + error.message()};
  if (const Status written = write_settings(merged); !written) return written.diagnostics();
  return merged;
}

}  // namespace gridstep::view
