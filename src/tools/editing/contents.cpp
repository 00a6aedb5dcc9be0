#include "tools/editing/contents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "io/scenario/documents.hpp"
#include "io/scenario/naming.hpp"
#include "io/scenario/scenario.hpp"
#include "io/source/written_size.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"
#include "platform/paths.hpp"

namespace gridstep::editing {
namespace {

/// Whatever is not of the rules, such as a stage, has ids like a procedure's.
IdKind kind_called(std::string_view name) {
  for (int kind = 0; kind < static_cast<int>(IdKind::node); ++kind)
    if (noun(static_cast<IdKind>(kind)) == name) return static_cast<IdKind>(kind);
  return IdKind::procedure;
}

/// Those that stand alone in expressions cannot share an id.
std::string_view name_space(std::string_view name) {
  return std::ranges::count(word_list<"unit var formula table team">, name) > 0 ? "value" : name;
}

/// Such an id is allowed, but would change what the game's other expressions and triggers mean.
bool hides_built_in(IdKind kind, std::string_view id) {
  if (kind == IdKind::event) return std::ranges::count(words(Happening{}), id) > 0;
  return (kind == IdKind::formula || kind == IdKind::table) &&
         std::ranges::count(built_in_rules().registry->functions(), id, &Function::name) > 0;
}

/// Its words in lower case, joined by `_`.
std::string id_letters(std::string_view name) {
  constexpr std::size_t longest = 60;
  std::string id;
  for (bool is_parted = false; !name.empty() && id.size() < longest;) {
    const auto [character, size] = first_code_point(name);
    if (character != '_' && is_id_character(character))
      id.append(std::exchange(is_parted, false) ? "_" : "").append(name.substr(0, size));
    else if (character != '\'' && character != U'’')
      is_parted = !id.empty();
    name.remove_prefix(size);
  }
  return fold(id);
}

}  // namespace

Contents::Contents(Draft& draft, const std::filesystem::path& file) : file_(file) {
  for (const std::filesystem::path& part : draft.workspace().files_of(file))
    if (const Result<DocumentPointer> document = draft.workspace().document(part))
      for (Found& found : Found{{part, {}}, *document, &(*document)->root()}.children())
        all_.push_back(std::move(found));
}

Contents Contents::around(Draft& draft, const Ref& element) {
  const bool is_included =
      draft.root(element.file)->name == "rules" && draft.root(draft.file())->name != "campaign" &&
      std::ranges::count(draft.workspace().files_of(draft.file()), element.file) > 0;
  return {draft, is_included ? draft.file() : element.file};
}

std::vector<Found> Contents::named(std::string_view element) const {
  std::vector<Found> found;
  for (const Found& each : all_)
    if (each->name == element) found.push_back(each);
  return found;
}

std::optional<Found> Contents::first(std::string_view element) const {
  for (const Found& each : all_)
    if (each->name == element) return each;
  return std::nullopt;
}

std::optional<Found> Contents::definition(std::string_view noun, std::string_view id) const {
  const std::string wanted = fold(id);
  for (const Found& each : all_)
    if (each.id() == wanted && each.defines() == noun) return each;
  return std::nullopt;
}

std::vector<std::string> Contents::ids(std::string_view noun) const {
  std::vector<std::string> found;
  const auto add = [&](std::string_view id) {
    if (!id.empty() && std::ranges::count(found, id) == 0) found.emplace_back(id);
  };
  for (const Found& each : all_) {
    if (each.defines() == noun) add(trim(each->get("id")));
    if (const SourceElement* stats = each->child("stats"); stats != nullptr && noun == "stat")
      for (const SourceAttribute& stat : stats->attributes) add(stat.name);
  }
  // The built-in var can be set in one sort of trigger alone.
  if (found.empty() && noun != "var")
    for (const std::string_view id : built_in_rules().names(kind_called(noun)).all()) add(id);
  return found;
}

Extent Contents::size_of(std::string_view type) const { return written_size(all_, type); }

std::shared_ptr<const Rules> Contents::tiled_rules() const {
  const std::optional<Found> map = first("map");
  if (!map || (*map)->attribute("file") == nullptr) return nullptr;
  const LoadedRules rules = load_draft(file_);
  return rules ? *rules : nullptr;
}

Files own_books(Draft& draft, const std::filesystem::path& scenario) {
  Workspace& workspace = draft.workspace();
  Files books;
  for (const Found& child : draft.root(scenario).children())
    if (child->name == "include")
      if (auto book = workspace.path_of(included_file(scenario, child->get("file")));
          workspace.root_of(book) == "rules" && !workspace.is_read_only(book))
        books.push_back(std::move(book));
  return books;
}

const Rules& built_in_rules() {
  static const auto rules =
      *load_scenario_or_book(*parse_xml(R"(<rules format="1"/>)", "rules.xml"), "rules.xml");
  return *rules;
}

FreshNames::FreshNames(Draft& draft, const Contents& contents, const std::filesystem::path& file) {
  const auto take = [&](std::string_view name, std::string_view id) {
    taken_[std::string(name_space(name))].insert(fold(id));
  };
  std::set<std::filesystem::path> files = draft.sharing(file);
  files.merge(draft.sharing(contents.file()));
  for (const std::filesystem::path& part : files) {
    for (const Found& found : draft.root(part).family()) {
      if (!found.defines().empty()) take(found.defines(), found->get("id"));
      if (found->name == "spawn") take("unit", found->get("id"));
      if (found->name == "terrain") glyphs_.emplace(trim(found->get("glyph")));
      // A glyph that no terrain has any more must not turn into another by chance.
      if (found->name == "map")
        for (const std::string_view glyph : split_glyphs(found->text.value)) glyphs_.emplace(glyph);
    }
  }
  for (const std::string& team : contents.ids("team")) take("team", team);
  if (const std::shared_ptr<const Rules> rules = contents.tiled_rules())
    for (const Placement& unit : rules->placements) take("unit", unit.id);
}

std::string FreshNames::id(std::string_view noun, std::string_view wish) {
  std::set<std::string>& taken = taken_[std::string(name_space(noun))];
  std::string fresh = fresh_id(noun, wish, taken);
  taken.insert(fold(fresh));
  return fresh;
}

std::string FreshNames::glyph(std::string_view name) {
  std::string initial = fold(name).substr(0, 1);
  if (is_id(initial) && glyphs_.insert(initial).second) return initial;
  for (const char sign : std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                          "0123456789.,:;~^*+=%$@#!?_|/"))
    if (glyphs_.emplace(1, sign).second) return {sign};
  for (char32_t ideograph = 0x4E00;; ++ideograph) {
    std::string written;
    append_code_point(written, ideograph);
    if (glyphs_.insert(written).second) return written;
  }
}

std::string fresh_id(std::string_view noun, std::string_view wish,
                     const std::set<std::string>& taken) {
  const IdKind kind = kind_called(noun);
  std::string stem(trim(wish));
  if (!is_id(stem, kind == IdKind::state)) stem = id_letters(wish);
  if (stem.empty())
    stem = "new_" + id_letters(noun);
  else if (!is_id(stem, true))
    stem = id_letters(noun) + '_' + stem;
  const auto will_do = [&](const std::string& id) {
    return objection_to_id(kind, id).empty() && !taken.contains(fold(id)) &&
           !hides_built_in(kind, fold(id));
  };
  if (will_do(stem)) return stem;
  // A copy of `wolf_2` is `wolf_3`.
  const std::size_t bar = stem.find_last_not_of("0123456789");
  if (bar > 0 && bar + 1 < stem.size() && stem[bar] == '_') stem.resize(bar);
  for (int number = 2;; ++number)
    if (std::string id = fmt::format("{}_{}", stem, number); will_do(id)) return id;
}

std::string_view look_by_id(const Found& definition) {
  const std::string_view name = definition.defines();
  const bool is_drawn = name == "unit-type" || name == "terrain";
  const std::string_view attribute = is_drawn ? "sprite" : "icon";
  if (name.empty() || name == "unit" || definition.kind()->attribute(attribute) == nullptr ||
      definition->attribute(attribute) != nullptr)
    return {};
  const std::string_view folder = !is_drawn ? "icons" : name == "terrain" ? "terrain" : "units";
  const auto picture = data_directory() / "ui" / "sprites" / folder / (definition.id() + ".svg");
  std::error_code unknown;
  return std::filesystem::exists(picture, unknown) ? attribute : std::string_view();
}

std::string title_of_id(std::string_view id) {
  std::string title(id);
  std::ranges::replace(title, '_', ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return title;
}

}  // namespace gridstep::editing
