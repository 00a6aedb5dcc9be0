#include "view/shell/user_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "io/xml/fields.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"
#include "platform/paths.hpp"
#include "view/kit/bindings.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

constexpr std::array<const char*, 3> shelf_names{"saves", "autosaves", "finished"};
/// In a slot's name, this comes between the title and what tells like-named scenarios apart.
constexpr char slot_mark = '~';

bool is_there(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(path, unknown);
}

/// A title as any file system takes it for a name.
std::string file_name(std::string_view title) {
  constexpr std::string_view reserved = "/\\:*?\"<>|.~";
  std::string spaced = shorten(title, 50);
  std::ranges::replace_if(
      spaced, [&](char byte) { return reserved.find(byte) != std::string_view::npos; }, ' ');
  std::string name;
  for (const std::string_view word : split_words(spaced))
    name.append(name.empty() ? "" : " ").append(word);
  return name.empty() ? "_" : name;
}

std::string slot_ending(const fs::path& source) {
  return fmt::format("{}{:08x}.xml", slot_mark, hash_text(portable_path(source)) >> 32U);
}

}  // namespace

fs::path UserFolder::slot(Shelf shelf, const Path& source, std::string_view title) const {
  return root_ / shelf_names[static_cast<std::size_t>(shelf)] /
         (file_name(title) + slot_ending(source));
}

fs::path UserFolder::unused(std::string_view folder, std::string_view title) const {
  Path file = root_ / folder / (file_name(title) + ".xml");
  for (int copy = 2; is_there(file); ++copy)
    file.replace_filename(fmt::format("{} ({}).xml", file_name(title), copy));
  return file;
}

std::vector<UserFolder::Entry> UserFolder::entries() const {
  std::vector<Entry> found;
  for (const Shelf shelf : {Shelf::saves, Shelf::autosaves, Shelf::finished}) {
    for (const Path& file : xml_files_in(root_ / shelf_names[static_cast<std::size_t>(shelf)])) {
      const std::string stem = file.stem().string();
      std::error_code unknown;
      found.push_back(
          {file, shelf, stem.substr(0, stem.rfind(slot_mark)), fs::last_write_time(file, unknown)});
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Entry::written);
  return found;
}

bool UserFolder::has_finished(const std::vector<Entry>& kept, const Path& source) {
  const std::string ending = slot_ending(source);
  return std::ranges::any_of(kept, [&](const Entry& entry) {
    return entry.shelf == Shelf::finished && entry.file.string().ends_with(ending);
  });
}

Status UserFolder::write(const Path& file, std::string_view bytes) {
  std::error_code error;
  fs::create_directories(file.parent_path(), error);
  if (error) return Diagnostic{file.string(), 0, "cannot make its folder: " + error.message()};
  return write_file(file, bytes);
}

Status UserFolder::rename(const Entry& entry, std::string_view title) const {
  if (entry.shelf == Shelf::saves && file_name(title) == entry.title) return Done{};
  std::error_code error;
  const Path wanted = unused("saves", title);
  fs::create_directories(wanted.parent_path(), error);
  if (!error && entry.shelf == Shelf::saves) fs::rename(entry.file, wanted, error);
  if (!error && entry.shelf != Shelf::saves) fs::copy_file(entry.file, wanted, error);
  if (error) return Diagnostic{wanted.string(), 0, "cannot write the file: " + error.message()};
  return Done{};
}

Status UserFolder::remove(const Entry& entry) {
  std::error_code error;
  fs::remove(entry.file, error);
  if (error) return Diagnostic{entry.file.string(), 0, "cannot delete it: " + error.message()};
  return Done{};
}

Result<Settings> UserFolder::read_settings() const {
  Settings settings;
  const std::string file = (root_ / "settings.xml").string();
  if (!is_there(file)) return settings;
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
      "full-screen=\"{}\" reduced-motion=\"{}\" end-at-once=\"{}\" author=\"{}\">\n",
      settings.animation_speed, settings.volume, settings.music_volume, settings.text_size,
      settings.full_screen, settings.reduced_motion, !settings.ask_to_end, settings.author);
  for (const Rebinding& bound : settings.rebindings)
    text += fmt::format("  <bind action=\"{}\" keys=\"{}\" pad=\"{}\"/>\n",
                        escape_xml(bound.action), escape_xml(bound.keys), escape_xml(bound.pad));
  for (const KeptRecipe& kept : settings.recipes)
    text += fmt::format("  <spell name=\"{}\" ability=\"{}\" recipe=\"{}\"/>\n",
                        escape_xml(kept.name), escape_xml(kept.ability), escape_xml(kept.recipe));
  return write(root_ / "settings.xml", text + "</settings>\n");
}

}  // namespace gridstep::view
