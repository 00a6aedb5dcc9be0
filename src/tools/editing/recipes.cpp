// Brings a recipe from the cookbook's kitchen into an author's game.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "io/source/values.hpp"
#include "model/literals.hpp"
#include "model/words.hpp"
#include "platform/paths.hpp"
#include "tools/editing/cookbook.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"
#include "tools/editing/placing.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep::editing {
namespace {

/// A word that may be the id of one of some kinds of thing.
struct Reference {
  Span span;
  std::string id;
  std::vector<std::string_view> nouns;
};

void add_reference(std::vector<Reference>& to, const SourceText& text, std::string_view word,
                   Words nouns) {
  const std::size_t begin = word.data() - text.value.data();
  to.push_back(
      {text.span_of(begin, begin + word.size()), fold(word), {nouns.begin(), nouns.end()}});
}

/// In a sentence, only what stands in braces is code.
void add_code_references(std::vector<Reference>& to, const SourceText& code, bool is_sentence) {
  const std::string_view text = code.value;
  for (const std::string_view word : split_words(text, "()[]{},:.'+-*/%<>=!")) {
    const std::string_view before = text.substr(0, word.data() - text.data());
    if (is_sentence && before.rfind('{') + 1 <= before.rfind('}') + 1) continue;
    add_reference(to, code, word,
                  before.ends_with('.') ? Words(word_list<"stat">)
                  : before.ends_with('\'')
                      ? Words(word_list<"state ability item unit-type terrain team pile">)
                      : Words(word_list<"unit var formula table team">));
  }
}

std::vector<Reference> references_in(const Found& top) {
  std::vector<Reference> found;
  for (const Found& each : top.family()) {
    const ElementKind& kind = *each.kind();
    if (kind.text == TextKind::prose) add_code_references(found, each->text, true);
    if (kind.text == TextKind::table)
      for (const auto& [text, key] : table_keys(*each))
        add_reference(found, *text, key, word_list<"unit-type item terrain team pile">);
    for (const SourceAttribute& given : each->attributes) {
      const Attribute* attribute = kind.attribute(given.name);
      const ValueKind value = attribute == nullptr ? ValueKind() : kind.value_kind(*attribute);
      using enum AttributeType;
      if (value.type == expression || value.type == condition || value.type == text_template)
        add_code_references(found, given.text, value.type == text_template);
      else if (attribute != nullptr && is_computed(*attribute, given.text.value))
        add_code_references(found, given.text, true);
      else if (!value.names.empty())
        for (const std::string_view name : split_list(given.text.value))
          add_reference(found, given.text, name, {&value.names, 1});
    }
  }
  return found;
}

std::vector<Found> elements_of(const DocumentPointer& document) {
  return Found{{}, document, &document->root()}.children();
}

/// A game that keeps its rules in a book gets a recipe there, unless some of it is for one battle.
std::filesystem::path home_for(Draft& draft, const std::vector<Found>& ingredients) {
  const Found root = draft.open({draft.file(), {}});
  if (root->name == "campaign") throw Refusal{"Open one of the battles, to add a recipe to it."};
  const Files books = own_books(draft, draft.file());
  const auto is_a_rule = [](const Found& one) {
    return !one.defines().empty() && one.defines() != "team";
  };
  const bool is_shared = !books.empty() && root->child("unit-type") == nullptr &&
                         root->child("ability") == nullptr &&
                         std::ranges::all_of(ingredients, is_a_rule);
  return is_shared ? books.back() : draft.file();
}

class Cook {
 public:
  Cook(Draft& draft, const std::filesystem::path& home, std::vector<Found> ingredients,
       std::vector<Found> pantry, DocumentPointer kitchen)
      : draft_(draft),
        contents_(draft, home),
        fresh_(draft, contents_, home),
        kitchen_(std::move(kitchen)),
        brought_(std::move(ingredients)),
        pantry_(std::move(pantry)) {}

  void cook() {
    for (const Found& each : brought_) name(each);
    // This grows, as what is brought needs more.
    for (std::size_t done = 0; done < brought_.size();)
      for (const Reference& reference : references_in(brought_[done++])) supply(reference);
    for (const Found& each : brought_) {
      if (each.kind()->is_sole && contents_.first(each->name)) continue;
      const Ref added = place(draft_, {contents_.file(), {}}, written(each));
      if (&each == &brought_.front()) draft_.point_to(added);
      add_missing_stats(each, added);
    }
  }

 private:
  using Key = std::pair<std::string_view, std::string>;

  void name(const Found& brought) {
    if (!brought.defines().empty())
      ids_[{brought.defines(), brought.id()}] = fresh_.id(brought.defines(), brought->get("id"));
  }

  const std::string* id_in_game(const Reference& reference) const {
    for (const std::string_view noun : reference.nouns)
      if (const auto found = ids_.find({noun, reference.id}); found != ids_.end())
        return &found->second;
    return nullptr;
  }

  void supply(const Reference& reference) {
    if (reference.nouns.front() == "stat") stats_read_.insert(reference.id);
    if (id_in_game(reference) != nullptr) return;
    const auto stock = std::ranges::find_if(pantry_, [&](const Found& one) {
      return one.id() == reference.id && std::ranges::count(reference.nouns, one.defines()) > 0;
    });
    if (stock == pantry_.end()) return;
    if (std::optional<std::string> own = match(*stock))
      ids_[{stock->defines(), stock->id()}] = std::move(*own);
    else
      name(brought_.emplace_back(*stock));
  }

  /// What the game has that can stand in.
  std::optional<std::string> match(const Found& stock) const {
    const std::string_view noun = stock.defines();
    if (noun == "unit") return std::nullopt;
    const std::vector<std::string> ids = contents_.ids(noun);
    if (const auto same = std::ranges::find(ids, stock.id(), fold); same != ids.end()) return *same;
    if (stock.document != kitchen_ || ids.empty() || noun == "ability") return std::nullopt;
    if (noun == "team") return ids[std::min<std::size_t>(stock.ref.path.back(), ids.size() - 1)];
    for (const Found& unit : Contents(draft_, draft_.file()).named("unit"))
      if (contents_.definition(noun, unit->get("type")))
        return std::string(trim(unit->get("type")));
    return ids.front();
  }

  Snippet written(const Found& brought) {
    const SourceDocument& source = *brought.document;
    Splices splices;
    const auto set = [&](std::string_view attribute, std::string_view value) {
      for (Splice& splice : set_attribute(source, *brought, attribute, value))
        splices.push_back(std::move(splice));
    };
    for (const Reference& reference : references_in(brought))
      if (const std::string* id = id_in_game(reference)) splices.push_back({reference.span, *id});
    if (const auto id = ids_.find({brought.defines(), brought.id()}); id != ids_.end()) {
      const std::size_t after_id = brought->attribute("id")->whole.end;
      if (brought.kind()->attribute("name") != nullptr && brought->attribute("name") == nullptr)
        splices.push_back(
            {{after_id, after_id}, written_attribute("name", title_of_id(id->second))});
      if (const std::string_view look = look_by_id(brought);
          !look.empty() && id->second != brought.id())
        set(look, brought.id());
    }
    if (brought.defines() == "terrain") set("glyph", fresh_.glyph(brought.id()));
    if (brought.defines() == "unit" && contents_.first("map"))
      set("at", to_string(Ground(contents_).take_cell_near({})));
    std::ranges::stable_sort(splices, {}, &Splice::span);
    const SourceDocument changed = source.spliced(splices);
    return Snippet::of(changed, with_comments(changed, *changed.find(brought.ref.path)));
  }

  /// A type that extends the author's in place of the kitchen's may lack a stat that is read.
  void add_missing_stats(const Found& brought, const Ref& added) {
    const std::vector<std::string> known = contents_.ids("stat");
    for (const SourceElement& type : kitchen_->root().children) {
      if (type.child("stats") == nullptr || type.get("id") != brought->get("extends")) continue;
      for (const SourceAttribute& stat : type.child("stats")->attributes) {
        if (!stats_read_.contains(stat.name) || built_in_rules().find<StatId>(stat.name) ||
            std::ranges::count(known, stat.name) > 0)
          continue;
        if (draft_.find(added)->child("stats") == nullptr) draft_.insert(added, 0, {"<stats/>"});
        for (const Found& child : draft_.find(added).children())
          if (child->name == "stats") draft_.set(child.ref, stat.name, stat.text.value);
      }
    }
  }

  Draft& draft_;
  Contents contents_;
  FreshNames fresh_;
  DocumentPointer kitchen_;
  std::vector<Found> brought_;
  std::vector<Found> pantry_;       ///< What is brought or matched only if something needs it.
  std::map<Key, std::string> ids_;  ///< What each is called in the game.
  std::set<std::string> stats_read_;
};

}  // namespace

void perform(Draft& draft, const AddRecipe& edit) {
  const Result<Cookbook> book = read_cookbook();
  if (!book) throw Refusal{"The cookbook cannot be read."};
  const auto recipe = std::ranges::find(book->recipes, edit.id, &CookbookRecipe::id);
  if (recipe == book->recipes.end())
    throw Refusal{fmt::format("There is no recipe '{}'.", shorten(edit.id, 60))};
  std::vector<Found> ingredients;
  std::vector<Found> pantry = elements_of(book->kitchen);
  for (const Found& each : elements_of(recipe->xml)) {
    if (each->name != "include") {
      (is_sample(*each) ? pantry : ingredients).push_back(each);
      continue;
    }
    // A whole book would clash with the game's own ids, so only what is used is taken from it.
    const Contents shipped(draft, data_directory() / "scenarios" / each->get("file"));
    pantry.insert(pantry.end(), shipped.all().begin(), shipped.all().end());
  }
  const std::filesystem::path home = home_for(draft, ingredients);
  Cook(draft, home, std::move(ingredients), std::move(pantry), book->kitchen).cook();
}

}  // namespace gridstep::editing
