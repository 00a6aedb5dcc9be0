#include "view/audio/recipes.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "core/text.hpp"
#include "io/xml/fields.hpp"
#include "view/audio/sound_file.hpp"
#include "view/kit/theme.hpp"

namespace gridstep::view {
namespace {

// A sound is made when it is first played, so these bound the pause that it can cause.
constexpr std::size_t most_layers = 16;
constexpr std::size_t most_notes = 32;
constexpr float longest_seconds = 10;
// Music is made in the background, so these only bound its memory.
constexpr std::size_t most_notes_of_music = 1024;
constexpr float longest_loop_ms = 120'000;

/// The frequency of a note such as `a4`, `f#5` or `bb3`, in equal temperament.
std::optional<float> parse_note(std::string_view word) {
  if (word == "-") return 0.0F;
  const std::size_t letter = std::string_view("c d ef g a b").find(word.front());
  const std::string_view sign = word.substr(1, word.size() - 2);
  const int octave = word.back() - '0';
  if (letter == std::string_view::npos || octave < 0 || octave > 8 ||
      (!sign.empty() && sign != "#" && sign != "b"))
    return std::nullopt;
  const int key = octave * 12 + static_cast<int>(letter) + (sign == "#") - (sign == "b");
  constexpr int a4 = 57;
  return 440 * std::exp2(static_cast<float>(key - a4) / 12);
}

std::vector<float> read_notes(XmlFields& fields, std::size_t most) {
  std::vector<float> notes;
  const std::string words = fold(fields.text("notes"));
  for (const std::string_view word : split_words(words, ",|")) {
    const std::optional<float> note = parse_note(word);
    if (!note)
      fields.error("notes", fmt::format("'{}' is not a note such as C4, F#5 or Bb3", word));
    notes.push_back(note.value_or(0));
  }
  if (notes.size() > most) fields.error("notes", fmt::format("over the limit of {} notes", most));
  return notes;
}

/// `loop` is 0 unless it is a layer of music.
SoundLayer read_layer(XmlFields& fields, float loop) {
  const auto seconds = [&](std::string_view key, float fallback, float least) {
    return fields.number(key, fallback, least, 5000) / 1000;
  };
  SoundLayer layer;
  layer.wave = static_cast<Wave>(
      fields.choice("wave", {"sine", "triangle", "square", "saw", "bell", "noise", "crackle"}));
  layer.gain = fields.number("gain", 1, 0, 10);
  layer.delay =
      loop > 0 ? fields.number("delay", 0, 0, loop * 1000) / 1000 : seconds("delay", 0, 0);
  if (loop > 0) layer.until = fields.number("until", loop * 1000, 0, loop * 1000) / 1000;
  layer.length = seconds("length", 200, 10);
  layer.attack = seconds("attack", 3, 1);
  layer.step = seconds("step", 100, loop > 0 ? 20 : 0);
  layer.decay = fields.number("decay", 2, 0, 20);
  layer.vibrato = fields.number("vibrato", 0, 0, 12);
  layer.vibrato_rate = fields.number("vibrato-rate", 6, 0, 200);
  layer.resonance = fields.number("resonance", 0.7F, 0.5F, 20);
  layer.lowpass = fields.numbers("lowpass", 12'000, 20, 20'000);
  layer.highpass = fields.numbers("highpass", 30, 20, 20'000);
  layer.notes = read_notes(fields, loop > 0 ? most_notes_of_music : most_notes);
  if (layer.notes.empty()) {
    layer.notes = {1};
    layer.pitch = fields.numbers("pitch", 440, 10, 10'000);
  } else {
    layer.pitch = {1};
    if (!fields.text("pitch").empty()) fields.error("pitch", "give 'pitch' or 'notes', not both");
  }
  if (layer.attack > layer.length) fields.error("attack", "'attack' is longer than 'length'");
  if (loop == 0 && layer.end() > longest_seconds)
    fields.error({}, fmt::format("this layer is over the limit of {} seconds", longest_seconds));
  fields.refuse_the_rest();
  return layer;
}

/// Takes those that have no fault, and returns the faults of the others.
Diagnostics add_recipes(SoundRecipes& recipes, const XmlElement& root, const std::string& file,
                        bool is_music) {
  Diagnostics errors;
  if (!XmlFields(root, file, errors).is(is_music ? "music" : "sounds")) return errors;
  std::set<std::string> met;
  for (const XmlElement& element : root.children) {
    const std::size_t errors_before = errors.size();
    XmlFields fields(element, file, errors);
    if (!fields.is(is_music ? "track" : "sound")) continue;
    const std::string id = fold(fields.text("id"));
    SoundRecipe recipe{fields.number("volume", 0.4F, 0, 1), fields.number("echo", 0, 0, 0.6F)};
    const bool is_recording = !fields.text("file").empty();
    if (is_recording) {
      if (const auto before = recipes.find(id); before != recipes.end()) recipe = before->second;
      recipe.file = read_path(
          fields, "file", std::filesystem::path(file).parent_path(),
          is_music ? try_music_place
                   : +[](const std::filesystem::path&) { return Status(Done{}); });
      if (element.attributes.size() > 2 || !element.children.empty()) {
        fields.error("file", "with a 'file' there is nothing to give but the 'id'");
        continue;
      }
    } else if (is_music) {
      fields.require({"length"});
      recipe.loop = fields.number("length", 1000, 1000, longest_loop_ms) / 1000;
    }
    fields.refuse_the_rest();
    for (const XmlElement& child : element.children) {
      XmlFields layer(child, file, errors);
      if (layer.is("layer")) recipe.layers.push_back(read_layer(layer, recipe.loop));
      if (!child.children.empty()) layer.error({}, "a <layer> holds no elements");
    }
    if (recipe.layers.size() > most_layers)
      fields.error({}, fmt::format("over the limit of {} layers", most_layers));
    if (!is_id(id))
      fields.error("id",
                   fmt::format("a <{}> needs an id of letters, digits and '_'", element.name));
    else if (!met.insert(id).second)
      fields.error("id", fmt::format("the {} '{}' is defined twice", element.name, id));
    if (errors.size() == errors_before) recipes[id] = std::move(recipe);
  }
  return errors;
}

Result<SoundRecipes> parse_recipes(const XmlElement& root, const std::string& file, bool is_music) {
  SoundRecipes recipes;
  if (Diagnostics errors = add_recipes(recipes, root, file, is_music); !errors.empty())
    return errors;
  return recipes;
}

Result<SoundRecipes> load_recipes(const std::filesystem::path& shipped,
                                  const std::filesystem::path& own, bool is_music) {
  Result<SoundRecipes> recipes = SoundRecipes();
  if (std::error_code absent; !is_music || std::filesystem::exists(shipped, absent)) {
    const Result<XmlDocument> document = read_xml(shipped);
    if (!document) return document.diagnostics();
    recipes = parse_recipes(document->root, shipped.string(), is_music);
  }
  if (!recipes || own.empty()) return recipes;
  const Result<XmlDocument> over = read_xml(own);
  Diagnostics warnings =
      over ? add_recipes(*recipes, over->root, own.string(), is_music) : over.diagnostics();
  return {std::move(*recipes), std::move(warnings)};
}

}  // namespace

Result<SoundRecipes> parse_sound_recipes(const XmlElement& root, const std::string& file) {
  return parse_recipes(root, file, false);
}

Result<SoundRecipes> parse_music(const XmlElement& root, const std::string& file) {
  return parse_recipes(root, file, true);
}

Result<SoundRecipes> load_sound_recipes(const std::filesystem::path& shipped,
                                        const std::filesystem::path& own) {
  return load_recipes(shipped, own, false);
}

Result<SoundRecipes> load_music(const std::filesystem::path& shipped,
                                const std::filesystem::path& own) {
  return load_recipes(shipped, own, true);
}

}  // namespace gridstep::view
