#include "view/kit/skin.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"
#include "view/kit/bidi.hpp"

namespace gridstep::view {
namespace {

/// An element, the file that it belongs in, and its attributes.
struct SkinEntry {
  std::string_view file;
  std::string_view element;
  std::string_view attributes;
};

constexpr std::array<SkinEntry, 5> kinds{{{"theme.xml", "color", "id value"},
                                          {"theme.xml", "font", "id size face"},
                                          {"layout.xml", "size", "id value"},
                                          {"text.xml", "phrase", "id"},
                                          {"keys.xml", "bind", "action keys pad author"}}};

std::string misplaced(std::string_view file, const XmlElement& element) {
  const auto kind = std::find_if(kinds.begin(), kinds.end(), [&](const SkinEntry& known) {
    return known.file == file && known.element == element.name;
  });
  if (kind == kinds.end()) return fmt::format("<{}> does not belong in {}", element.name, file);
  if (!element.children.empty()) return fmt::format("<{}> cannot hold elements", element.name);
  const auto known = split_words(kind->attributes);
  for (const XmlAttribute& attribute : element.attributes) {
    if (std::find(known.begin(), known.end(), attribute.name) != known.end()) continue;
    return fmt::format("<{}> has no attribute '{}'{}", element.name, attribute.name,
                       suggestion(attribute.name, known));
  }
  return {};
}

std::optional<float> parse_size(std::string_view text, int least, int most) {
  const auto number = parse_int(trim(text));
  if (!number || *number < least || *number > most) return std::nullopt;
  return static_cast<float>(*number);
}

/// A long phrase may be laid out over several lines of its file.
std::string single_spaced(std::string_view text) {
  std::string joined;
  for (const std::string_view line : split_lines(trim(text))) {
    joined.append(joined.empty() ? "" : " ").append(trim(line));
  }
  return joined;
}

}  // namespace

Result<Skin> Skin::load(const std::filesystem::path& folder) {
  Skin skin;
  skin.folder_ = folder.string();
  Diagnostics errors;
  for (const std::string_view file : {"theme.xml", "layout.xml", "text.xml", "keys.xml"}) {
    const auto document = read_xml(folder / file);
    errors.insert(errors.end(), document.diagnostics().begin(), document.diagnostics().end());
    if (!document) continue;
    for (const XmlElement& element : document->root.children) {
      std::string fault = misplaced(file, element);
      if (fault.empty()) fault = skin.define(element);
      if (!fault.empty()) errors.push_back({(folder / file).string(), element.line, fault});
    }
  }
  if (!errors.empty()) return errors;
  skin.rebind({});
  return skin;
}

/// Returns what is wrong with the element, or an empty string.
std::string Skin::define(const XmlElement& element) {
  if (element.name == "bind") return bindings_.add(element);
  const std::string id = fold(element.get("id"));
  if (id.empty()) return fmt::format("<{}> needs an 'id'", element.name);
  const auto put = [&](auto& table, auto value) {
    const bool added = table.emplace(id, std::move(value)).second;
    return added ? std::string() : fmt::format("{} '{}' is defined twice", element.name, id);
  };

  const std::string_view value = element.get("value");
  if (element.name == "color") {
    const auto color = parse_color(value);
    return color ? put(colors_, *color)
                 : fmt::format("'{}' is not a colour such as #f60, #ff6600 or #ff660080", value);
  }
  if (element.name == "size") {
    const auto size = parse_size(value, 1, 10'000);
    return size ? put(sizes_, *size)
                : fmt::format("'{}' is not a whole number from 1 to 10000", value);
  }
  if (element.name == "font") {
    constexpr std::array<std::string_view, 3> faces{"regular", "bold", "mono"};
    const auto face = std::find(faces.begin(), faces.end(), fold(element.get("face", faces[0])));
    const auto size = parse_size(element.get("size"), 4, 200);
    if (face == faces.end()) return "a font's face is " + one_of(faces);
    if (!size) return "a font's size is a whole number from 4 to 200";
    return put(fonts_, FontStyle{static_cast<Face>(face - faces.begin()), *size});
  }
  return put(phrases_, single_spaced(element.text));
}

std::string Skin::say(std::string_view id, std::initializer_list<Blank> slots) const {
  const auto found = phrases_.find(id);
  if (found == phrases_.end()) {
    note_missing("phrase", id);
    return std::string(id);
  }
  std::string text;
  std::string_view rest = found->second;
  for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string name = fold(rest.substr(open + 1, close - open - 1));
    const auto* slot = std::find_if(slots.begin(), slots.end(),
                                    [&](const Blank& given) { return given.name == name; });
    if (slot == slots.end()) note_missing(fmt::format("value for {{{}}} in the phrase", name), id);
    text.append(rest.substr(0, open)).append(slot == slots.end() ? name : isolated(slot->value));
    rest.remove_prefix(close + 1);
  }
  return text.append(rest);
}

void Skin::note_missing(std::string_view kind, std::string_view id) const {
  const auto [message, added] = missing_.insert(fmt::format("there is no {} '{}'", kind, id));
  if (added) fmt::print(stderr, "{}\n", to_string(Diagnostic{folder_, 0, *message, true}));
}

}  // namespace gridstep::view
