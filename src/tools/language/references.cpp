#include "tools/language/references.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep {
namespace {

bool word_names(const Word& word, const References::Name& name) {
  return std::ranges::count(word.kinds, name.kind) > 0 && fold(word.text) == name.id;
}

/// Whether it, or anything in it, has an `{EXPR}` in place of a unit type or an item.
bool computes_a_type(const SourceElement& element) {
  if (const ElementKind* kind = Grammar::of_root("scenario").find(element.name))
    for (const Attribute& attribute : kind->declaration.attributes)
      if (is_computed(attribute, element.get(attribute.name)) &&
          kind->value_kind(attribute).names != noun(IdKind::team))
        return true;
  return std::ranges::any_of(element.children, computes_a_type);
}

/// Whether a campaign passes things of that kind on by their ids, with no word for each.
bool carries_unlisted(const SourceElement& campaign, std::string_view kind) {
  const SourceElement* carry = campaign.child("carry");
  if (kind == noun(IdKind::unit_name)) return true;
  if (carry == nullptr) return false;
  if (kind == noun(IdKind::unit_type)) return fold(carry->get("units")) == "all";
  const bool is_of_items = kind == noun(IdKind::item_type) || kind == noun(IdKind::stat);
  return is_of_items && parse_boolean(carry->get("items")).value_or(false);
}

}  // namespace

References::References(Workspace& workspace, const std::filesystem::path& file, std::size_t offset)
    : battles_(sketches_linked_to(workspace, file)) {
  const std::filesystem::path path = workspace.path_of(file);
  for (std::size_t battle = 0; battle < battles_.size() && subject_ == nullptr; ++battle) {
    const Sketch::File* own = battles_[battle].find(path);
    if (own == nullptr) continue;
    const std::vector<Word>& words = words_in(battle, *own);
    const Word* word = word_at(words, offset);
    if (word == nullptr || word->kinds.empty()) continue;
    if (word->kinds.front() == word_kinds::local) {
      for (const Word& other : words)
        if (other.binder == word->binder) words_[{path, other.span}] = &other;
    } else {
      add_meanings(battle, *word);
    }
    if (!words_.empty() || !names_.empty()) subject_ = word;
  }
  while (!to_follow_.empty()) {
    const Name name = std::move(to_follow_.back());
    to_follow_.pop_back();
    follow(name);
  }
}

const std::vector<Word>& References::words_in(std::size_t battle, const Sketch::File& file) {
  const auto [entry, is_new] = read_.try_emplace({battle, file.path});
  if (is_new) entry->second = read_words(battles_[battle], file).words;
  return entry->second;
}

bool References::exists(const Name& name) {
  const Sketch& battle = battles_[name.battle];
  if (word_kinds::is_tag(name.kind)) {
    if (name.kind == word_kinds::cast_tag && is_built_in_tag(*battle.rules, name.id)) return true;
  } else if (const Names* names = names_called(*battle.rules, name.kind)) {
    return names->find(name.id) >= 0;
  }
  return std::ranges::any_of(battle.files, [&](const Sketch::File& file) {
    return std::ranges::any_of(words_in(name.battle, file), [&](const Word& word) {
      return word.role != Word::Role::use && word_names(word, name);
    });
  });
}

std::vector<std::size_t> References::carried_to(const Name& name, std::string_view id) {
  const bool is_unit = name.kind == noun(IdKind::unit_name);
  std::vector<std::size_t> others;
  for (const Sketch::File& file : battles_[name.battle].files) {
    const SourceElement& root = file.document->root();
    if (root.name != "campaign" || !carries_unlisted(root, name.kind)) continue;
    if (is_unit && !fights_for_player(name.battle, name.id)) break;
    for (std::size_t other = 0; other < battles_.size(); ++other)
      if (other != name.battle && battles_[other].find(file.path) != nullptr &&
          exists({other, name.kind, fold(id)}) && (!is_unit || fights_for_player(other, id)))
        others.push_back(other);
  }
  return others;
}

void References::add(const Name& name) {
  if (!names_.contains(name) && exists(name)) to_follow_.push_back(*names_.insert(name).first);
}

void References::add_meanings(std::size_t battle, const Word& word) {
  for (const std::string_view kind : word.kinds) add({battle, kind, fold(word.text)});
}

void References::follow(const Name& name) {
  add_family(name);
  add_namesake(name);
  for (const std::size_t other : carried_to(name, name.id)) add({other, name.kind, name.id});
  for (const Sketch::File& file : battles_[name.battle].files) {
    for (const Word& word : words_in(name.battle, file)) {
      if (!word_names(word, name) || !words_.emplace(FileSpan{file.path, word.span}, &word).second)
        continue;
      for (std::size_t battle = 0; battle < battles_.size(); ++battle)
        if (battles_[battle].find(file.path) != nullptr) {
          const std::vector<Word>& words = words_in(battle, file);
          for (auto same = std::ranges::lower_bound(words, word.span, {}, &Word::span);
               same != words.end() && same->span == word.span; ++same)
            add_meanings(battle, *same);
        }
    }
  }
}

void References::add_family(const Name& name) {
  if (name.kind == noun(IdKind::stat)) {
    add({name.battle, name.kind, "max_" + name.id});
    if (name.id.starts_with("max_")) add({name.battle, name.kind, name.id.substr(4)});
  } else if (name.kind == noun(IdKind::state)) {
    for (const std::string_view state : battles_[name.battle].rules->names(IdKind::state).all())
      if (fold(state).starts_with(name.id + '.')) add({name.battle, name.kind, fold(state)});
  }
}

void References::add_namesake(const Name& name) {
  const std::string_view type = noun(IdKind::unit_type), item = noun(IdKind::item_type);
  if (name.kind != type && name.kind != item) return;
  const Name other{name.battle, name.kind == type ? item : type, name.id};
  const auto computes = [](const Sketch::File& file) {
    return computes_a_type(file.document->root());
  };
  if (!exists(other) || std::ranges::none_of(battles_[name.battle].files, computes)) return;
  has_namesake_ = true;
  add(other);
}

/// In a battle that does not load, any unit might.
bool References::fights_for_player(std::size_t battle, std::string_view unit) {
  if (!loaded_.contains(battle))
    loaded_.emplace(battle, load_scenario(battles_[battle].files.front().path));
  const LoadedRules& loaded = loaded_.at(battle);
  if (!loaded) return true;
  const Rules& rules = **loaded;
  const UnitId id(rules.find<UnitNameId>(unit).index);
  return !rules.placements.has(id) ||
         rules.teams[rules.placements[id].team].side == rules.judged_side;
}

bool is_built_in_tag(const Rules& rules, std::string_view id) {
  const TagId tag = rules.find<TagId>(id);
  return tag && tag <= tags::reaction;
}

}  // namespace gridstep
