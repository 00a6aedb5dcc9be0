#include "io/scenario/naming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

int most_of(IdKind kind) {
  if (kind == IdKind::tag) return std::numeric_limits<int>::max();
  if (kind == IdKind::pile) return limits::piles;
  return kind == IdKind::stat ? limits::stats : limits::definitions;
}

template <class Key>
std::vector<Key> in_order_of_name(const Rules& rules, int first) {
  std::vector<std::pair<std::string, Key>> named;
  for (int index = first; index < rules.names(Key::kind).size(); ++index)
    named.emplace_back(fold(rules.name(Key(index))), Key(index));
  std::ranges::sort(named);
  std::vector<Key> ids;
  ids.reserve(named.size());
  for (const auto& entry : named) ids.push_back(entry.second);
  return ids;
}

Entity::Kind kind_with_stats(std::string_view element) {
  if (element == "terrain" || element == "cell") return Entity::Kind::cell;
  if (element == "team") return Entity::Kind::team;
  return element == "item" ? Entity::Kind::item : Entity::Kind::unit;
}

class Namer {
 public:
  explicit Namer(Loading& loading) : loading_(loading), rules_(loading.rules) {}

  void add_built_ins() {
    add_built_in_stats(word_list<"hp max_hp move actions">, false);
    add_built_in_stats(word_list<"damage_dealt damage_taken healing range radius">, true);
    for (const std::string_view tag : word_list<"flying walk forced dash teleport bump reaction">)
      rules_.names(IdKind::tag).intern(tag);
    for (const PlayerKind& player : rules_.registry->players())
      rules_.names(IdKind::player).intern(player.name);
    add(IdKind::var, rules_.vars, "amount", {});
  }

  /// Vars go in order of name, so that the hash does not depend on where each is written.
  void add_definitions(const std::vector<Piece>& pieces) {
    std::vector<std::pair<std::string, Piece>> vars;
    for (const Piece piece : pieces)
      if (piece->name == "var") vars.emplace_back(fold(piece->get("id")), piece);
    std::ranges::stable_sort(vars, {}, &std::pair<std::string, Piece>::first);
    for (const auto& var : vars) define(IdKind::var, rules_.vars, var.second);

    for (const Piece piece : pieces) {
      const std::string& name = piece->name;
      if (name == "team") define(IdKind::team, rules_.teams, piece);
      if (name == "terrain") define(IdKind::terrain, rules_.terrains, piece);
      if (name == "unit-type") define(IdKind::unit_type, rules_.unit_types, piece);
      if (name == "unit") define(IdKind::unit_name, rules_.placements, piece);
      if (name == "ability") define(IdKind::ability, rules_.abilities, piece);
      if (name == "state") define(IdKind::state, rules_.states, piece);
      if (name == "form") define(IdKind::form, rules_.forms, piece);
      if (name == "element") define(IdKind::element, rules_.elements, piece);
      if (name == "item") define(IdKind::item_type, rules_.item_types, piece);
      if (name == "procedure") define(IdKind::procedure, rules_.procedures, piece);
      if (name == "event") define(IdKind::event, rules_.events, piece);
      if (name == "pile") define(IdKind::pile, rules_.piles, piece);
      if (name == "table") define(IdKind::table, rules_.tables, piece);
    }
    if (rules_.teams.empty()) {
      add(IdKind::team, rules_.teams, "player", {}).looks.name = "Player";
      add(IdKind::team, rules_.teams, "enemy", {}).looks.name = "Enemy";
      rules_.teams.back().control = Control::ai;
    }
    for (const Piece piece : pieces)
      if (piece->name == "formula") define(IdKind::formula, rules_.formulas, piece);
    add_parent_states();
    for (const IdKind kind : {IdKind::ability, IdKind::state, IdKind::element, IdKind::item_type})
      for (const std::string_view id : rules_.names(kind).all())
        rules_.names(IdKind::tag).intern(id);
  }

  /// Finds the names that come into being by being used: stats, tags, emissions and spawns' ids.
  void add_mentions(Piece piece, std::string_view parent = {}) {
    if (piece->name == "stats")
      for (const XmlAttribute& stat : piece->attributes) {
        mention(IdKind::stat, stat.name, {piece.source, stat.line});
        rules_.stats[rules_.find<StatId>(stat.name)].holders |= {kind_with_stats(parent)};
      }
    if (piece->name == "emission") add_emission(piece);
    if (piece->name == "turns") {
      mention(IdKind::stat, "readiness", piece.where());
      Stat& readiness = rules_.stats[rules_.find<StatId>("readiness")];
      readiness.holders |= {Entity::Kind::unit};
      readiness.is_read_by_engine = true;
    }
    for (const Attribute& attribute : loading_.kind(piece->name)->declaration.attributes) {
      const auto* slot = std::get_if<Attribute::IdSlot>(&attribute.slot);
      const XmlAttribute* given = attribute.makes_name ? piece->attribute(attribute.name) : nullptr;
      if (slot == nullptr || given == nullptr) continue;
      for (const std::string_view name :
           slot->many ? split_list(given->value) : std::vector{trim(given->value)}) {
        const auto stat = rules_.find<StatId>(name);
        const bool is_built_in =
            piece->name == "modifier" && stat && rules_.stats[stat].is_built_in;
        const bool is_spent =
            attribute.takes_spent && (fold(name) == "moves_left" || fold(name) == "actions_left");
        if (!is_built_in) mention(slot->kind, name, piece.where(attribute.name), !is_spent);
        if (slot->kind == IdKind::stat && piece->name != "stat" &&
            piece->attribute("of") == nullptr)
          rules_.stats[rules_.find<StatId>(name)].holders |= {Entity::Kind::unit};
      }
    }
    for (const XmlElement& child : piece->children)
      if (loading_.fits(*piece.xml, child.name)) add_mentions(piece.child(child), piece->name);
  }

  void finish() {
    for (const StatId stat : rules_.stats.ids())
      rules_.stats[stat].cap = rules_.find<StatId>("max_" + rules_.name(stat));
    rules_.stats_by_name = in_order_of_name<StatId>(rules_, 0);
    rules_.spawn_names =
        in_order_of_name<UnitNameId>(rules_, static_cast<int>(rules_.placements.size()));
    rules_.readiness_stat = rules_.find<StatId>("readiness");
    rules_.moves_left_stat = rules_.find<StatId>("moves_left");
    rules_.actions_left_stat = rules_.find<StatId>("actions_left");
    rules_.uses_stat = rules_.find<StatId>("uses");
    rules_.max_items_stat = rules_.find<StatId>("max_items");
    for (const StatId stat : {rules_.moves_left_stat, rules_.actions_left_stat, rules_.uses_stat,
                              rules_.max_items_stat})
      if (stat) rules_.stats[stat].is_read_by_engine = true;
    gather_symbols(rules_);
  }

 private:
  /// In the order of the ids in `stats`.
  void add_built_in_stats(Words names, bool is_modifier_only) {
    for (const std::string_view name : names) {
      rules_.names(IdKind::stat).intern(name);
      Stat& stat = rules_.stats.emplace_back();
      stat.is_built_in = stat.is_read_by_engine = true;
      stat.is_modifier_only = is_modifier_only;
    }
  }

  std::string objection(IdKind kind, std::string_view name) const {
    if (std::string message = objection_to_id(kind, name); !message.empty()) return message;
    if (kind == IdKind::unit_name && rules_.find<FormulaId>(name))
      return fmt::format("a formula is already called '{}'", name);
    if (kind == IdKind::formula)
      for (const IdKind other : {IdKind::var, IdKind::unit_name, IdKind::team, IdKind::table})
        if (rules_.names(other).find(name) >= 0)
          return fmt::format("a {} is already called '{}'", noun(other), name);
    if (kind == IdKind::unit_name && rules_.find<VarId>(name))
      return fmt::format("a var is already called '{}'", name);
    return {};
  }

  /// A name that is objected to is still made, so that its uses are not reported as well.
  void check(IdKind kind, std::string_view name, Location where) {
    if (std::string message = objection(kind, name); !message.empty())
      loading_.error(where, std::move(message));
  }

  void intern(IdKind kind, std::string_view name, Location where) {
    if (rules_.names(kind).intern(name) < most_of(kind)) return;
    loading_.error(where, fmt::format("over the limit of {} {} names", most_of(kind), noun(kind)));
    throw GiveUp();
  }

  void mention(IdKind kind, std::string_view name, Location where, bool is_checked = true) {
    if (is_checked) check(kind, name, where);
    intern(kind, name, where);
    rules_.stats.resize(rules_.names(IdKind::stat).size(), {{}, false, where});
  }

  template <class T>
  T& add(IdKind kind, std::vector<T>& table, std::string_view id, Location where) {
    intern(kind, id, where);
    T& added = table.emplace_back();
    added.id = added.looks.name = id;
    added.where = where;
    return added;
  }

  template <class T>
  void define(IdKind kind, std::vector<T>& table, Piece piece) {
    if (piece->attribute("id") == nullptr) return;
    const std::string_view id = trim(piece->get("id"));
    check(kind, id, piece.where("id"));
    if (kind == IdKind::unit_name && std::ssize(table) == limits::units) {
      loading_.error(piece.where(), "over the limit of 4,096 units");
      throw GiveUp();
    }
    if (const int earlier = rules_.names(kind).find(id); earlier < 0)
      add(kind, table, id, piece.where());
    else if (table[earlier].where.line > 0)
      loading_.error(
          piece.where("id"),
          fmt::format("duplicate {} '{}': it is already defined at {}; remove or rename one",
                      noun(kind), id, place_of(rules_, table[earlier].where, piece.where())));
  }

  /// Forms share their emissions' names.
  void add_emission(Piece piece) {
    if (piece->attribute("id") != nullptr && !rules_.find<EmissionId>(piece->get("id")))
      define(IdKind::emission, rules_.emissions, piece);
  }

  /// `A.B` needs no definition of `A`. The table grows as this goes.
  void add_parent_states() {
    for (StateId id(0); rules_.states.has(id); ++id.index) {
      const std::string name = rules_.states[id].id;
      if (std::ranges::count(name, '.') >= limits::nesting) {
        loading_.error(rules_.states[id].where,
                       fmt::format("over the limit of {} for nesting of states", limits::nesting));
        throw GiveUp();
      }
      const std::size_t dot = name.rfind('.');
      if (dot == std::string::npos) continue;
      const std::string parent = name.substr(0, dot);
      if (!rules_.find<StateId>(parent))
        add(IdKind::state, rules_.states, parent, rules_.states[id].where);
      rules_.states[id].parent = rules_.find<StateId>(parent);
    }
  }

  Loading& loading_;
  Rules& rules_;
};

/// A file that was written for the built-in one would now mean something else by that name.
void warn_of_hiding(Loading& loading, Piece piece) {
  const Rules& rules = loading.rules;
  const std::string id = fold(piece->get("id"));
  const bool is_event = piece->name == "event";
  const bool hides =
      is_event ? std::ranges::count(words(Happening{}), id) > 0
               : (piece->name == "formula" || piece->name == "table") &&
                     std::ranges::count(rules.registry->functions(), id, &Function::name) > 0;
  if (!hides) return;
  const std::string use = is_event ? fmt::format("event=\"{}\"", id) : id + '(';
  for (const Source& source : rules.sources)
    if (&source != &rules.sources[piece.where().source] &&
        source.text.find(use) != std::string::npos)
      return loading.warn(piece.where(),
                          fmt::format("'{}' hides the built-in {} of that name, in '{}' too", id,
                                      is_event ? "event" : "function",
                                      std::filesystem::path(source.path).filename().string()));
}

}  // namespace

std::string objection_to_id(IdKind kind, std::string_view name) {
  if (!is_id(name, kind == IdKind::state || kind == IdKind::tag))
    return fmt::format("'{}' is no id: use letters, digits and _, and start with no digit",
                       shorten(name, 60));
  const bool in_expressions =
      kind == IdKind::unit_name || kind == IdKind::var || kind == IdKind::stat;
  const bool is_called = kind == IdKind::formula || kind == IdKind::table;
  const std::string word = fold(name);
  if ((in_expressions && is_reserved(word)) || (is_called && is_reserved_alone(word)) ||
      (kind == IdKind::team && (word == "start" || word == "end")))
    return fmt::format(
        "'{}' is reserved: it means something else in expressions, so no {} may take it", name,
        noun(kind));
  if (is_called && std::ranges::count(word_list<"has marked terrain">, word) > 0)
    return fmt::format("'{}' is reserved: captured tests are written with that function", name);
  if (kind == IdKind::item_type && word == "none")
    return "'none' is reserved: `choose none` declines to answer";
  return {};
}

void gather_names(Loading& loading, const std::vector<Piece>& pieces) {
  Namer namer(loading);
  namer.add_built_ins();
  namer.add_definitions(pieces);
  for (const Piece piece : pieces) namer.add_mentions(piece);
  namer.finish();
  for (const Piece piece : pieces) warn_of_hiding(loading, piece);
}

}  // namespace gridstep
