#include "view/kit/skin.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "view/kit/bidi.hpp"

namespace gridstep::view {

std::filesystem::path Skin::own_file(std::string_view name) const {
  const std::filesystem::path file = folders_.front() / name;
  return folders_.size() > 1 && is_file(file) ? file : std::filesystem::path();
}

bool Skin::shows(std::string_view part) const {
  const auto found = parts_.find(part);
  return found == parts_.end() || found->second;
}

const Frame* Skin::frame(std::string_view id) const {
  const auto found = frames_.find(id);
  return found == frames_.end() ? nullptr : &found->second;
}

std::string Skin::say(std::string_view id, std::initializer_list<Blank> slots) const {
  const auto found = phrases_.find(id);
  if (found == phrases_.end()) {
    note_missing("phrase", id);
    return std::string(id);
  }
  std::string text;
  const Blank* const count = std::ranges::find(slots, "count", &Blank::name);
  std::string_view rest = word_phrase(
      found->first, found->second, count == slots.end() ? std::nullopt : count_shown(count->value),
      translation.get());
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
  if (added)
    fmt::print(stderr, "{}\n", to_string(Diagnostic{folders_.back().string(), 0, *message, true}));
}

}  // namespace gridstep::view
