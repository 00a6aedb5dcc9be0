#include "io/scenario/definitions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/scenario/trees.hpp"

namespace gridstep {
namespace {

/// What holds some triggers.
struct Holder {
  std::string path;
  std::string title;
  bool has_self = true;
  std::map<std::string, int> counts;
};

class DefinitionReader {
 public:
  explicit DefinitionReader(Loading& loading) : loading_(loading), rules_(loading.rules) {}

  void read(Piece piece) {
    const std::string& name = piece->name;
    if (name == "var") define<VarId>(rules_.vars, piece);
    if (name == "team") define<TeamId>(rules_.teams, piece);
    if (name == "terrain") define<TerrainId>(rules_.terrains, piece);
    if (name == "unit-type") define<UnitTypeId>(rules_.unit_types, piece);
    if (name == "unit") define<UnitNameId>(rules_.placements, piece);
    if (name == "ability") define<AbilityId>(rules_.abilities, piece);
    if (name == "state") define<StateId>(rules_.states, piece);
    if (name == "form") define<FormId>(rules_.forms, piece);
    if (name == "element") define<ElementId>(rules_.elements, piece);
    if (name == "item") define<ItemTypeId>(rules_.item_types, piece);
    if (name == "event") define<EventId>(rules_.events, piece);
    if (name == "pile") define<PileId>(rules_.piles, piece);
    if (name == "cell") read_cell(piece);
    if (name == "edge")
      rules_.edges.emplace_back(loading_.read_leaf<EdgeSetting>(piece)).where = piece.where();
    if (name == "heap")
      rules_.heaps.emplace_back(loading_.read_leaf<Heap>(piece)).where = piece.where();
    if (name == "stat") read_stat_looks(piece);
    if (name == "step") rules_.steps_for_all.push_back(read_step_rule(piece));
    if (name == "on") rules_.triggers.push_back(read_trigger(piece, scenario_));
    if (name == "win" || name == "lose")
      (name == "win" ? rules_.wins : rules_.losses)
          .emplace_back(loading_.read_leaf<Ending>(piece))
          .where = piece.where();
    if (name == "objective") rules_.objectives.push_back(loading_.read_leaf<Objective>(piece));
    if (name == "test") read_test(piece);
    // These are filled in when they are shown.
    for (const std::string_view text : {"description", "text"})
      if (name != "formula" && name != "procedure" && name != "table")
        loading_.compile_text(piece->get(text), piece.where(text));
  }

 private:
  /// One with no id of its own is read only for its faults.
  template <class Key, class T>
  void define(std::vector<T>& table, Piece piece) {
    T spare;
    const Key id = rules_.find<Key>(piece->get("id"));
    const bool listed = id && id.index < std::ssize(table) && table[id.index].where.line > 0;
    T& definition = listed && seen_.emplace(Key::kind, id.index).second ? table[id.index] : spare;
    if (Key::kind == IdKind::unit_name) definition.looks.name.clear();
    Declaration declaration;
    declare(declaration, definition);
    loading_.read(piece, declaration);
    fill(definition, piece, loading_.children(piece));
  }

  static std::string path_of(Piece piece) { return piece->name + ":" + fold(piece->get("id")); }

  static void fill(Definition&, Piece, const std::vector<Piece>&) {}

  void fill(Terrain& terrain, Piece piece, const std::vector<Piece>& children) {
    if (terrain.blocks > Terrain::all) terrain.blocks = Terrain::all;
    if (piece->attribute("glyph") != nullptr && split_glyphs(terrain.glyph).size() != 1)
      loading_.error(piece.where("glyph"),
                     fmt::format("a glyph is one character that is not a space, not '{}'",
                                 shorten(terrain.glyph, 20)));
    read_all_stats(terrain.stats, children);
    read_traits(terrain.traits, children, {path_of(piece), terrain.looks.name, false});
  }

  void fill(StateKind& state, Piece piece, const std::vector<Piece>& children) {
    read_traits(state.traits, children, {path_of(piece), state.looks.name});
    for (const Trigger& trigger : state.traits.triggers)
      rules_.nodes[trigger.effects].held_by = rules_.find<StateId>(state.id);
  }

  void fill(UnitType& type, Piece piece, const std::vector<Piece>& children) {
    read_traits(type.traits, children, {path_of(piece), type.looks.name});
    read_wishes(type.steering, children);
    read_cards(type.cards, children);
    type.has_own_size = piece->attribute("size") != nullptr;
    for (const Piece child : children) {
      if (child->name == "stats") read_stats(type.stats, child, true);
      if (child->name != "slots") continue;
      if (type.slots) loading_.error(child.where(), "a unit type has only one <slots>");
      type.slots = loading_.read_leaf<SlotsTag>(child).count;
    }
  }

  void fill(ItemType& type, Piece piece, const std::vector<Piece>& children) {
    type.tag = rules_.find<TagId>(type.id);
    if (type.like && piece->attribute("name") == nullptr) type.looks.name.clear();
    read_all_stats(type.stats, children);
    read_traits(type.traits, children, {path_of(piece), type.looks.name});
  }

  void fill(Placement& unit, Piece piece, const std::vector<Piece>& children) {
    if (piece->attribute("at") == nullptr) loading_.unplaced.push_back(piece);
    read_wishes(unit.steering, children);
    read_all_stats(unit.stats, children, true);
    read_cards(unit.cards, children);
  }

  void fill(Team& team, Piece, const std::vector<Piece>& children) {
    read_wishes(team.steering, children);
    read_all_stats(team.stats, children);
    read_cards(team.cards, children);
    rules_.uses.team_stats |= !team.stats.empty() || !team.abilities.empty() || !team.cards.empty();
  }

  void read_cards(std::vector<Cards>& cards, const std::vector<Piece>& children) {
    for (const Piece child : children)
      if (child->name == "cards") cards.push_back(loading_.read_leaf<Cards>(child));
  }

  void read_cell(Piece piece) {
    CellSetting& cell = rules_.cells.emplace_back(loading_.read<CellSetting>(piece));
    cell.where = piece.where();
    read_all_stats(cell.stats, loading_.children(piece));
    loading_.may_set_cell_stats |= !cell.stats.empty();
  }

  void read_wishes(Steering& steering, const std::vector<Piece>& children) {
    for (const Piece child : children)
      if (child->name == "wish")
        steering.wishes.push_back(loading_.read_leaf<WishTag>(child).value);
  }

  void fill(Ability& ability, Piece piece, const std::vector<Piece>& children) {
    if (ability.cooldown.count > 0 && !ability.cooldown.outlasts_command())
      loading_.error(piece.where("cooldown"), "a 'cooldown' is counted in turns, as in '2 turns'");
    ability.tags.push_back(rules_.find<TagId>(ability.id));
    read_costs(ability.costs, children);
    ability.effects = read_tree(loading_, piece, children, path_of(piece));
    rules_.nodes[ability.effects].ability = rules_.find<AbilityId>(ability.id);
  }

  void fill(Element& element, Piece piece, const std::vector<Piece>& children) {
    element.tag = rules_.find<TagId>(element.id);
    read_costs(element.costs, children);
    element.effects = read_tree(loading_, piece, children, path_of(piece));
  }

  void fill(Form& form, Piece piece, const std::vector<Piece>& children) {
    read_costs(form.costs, children);
    for (const Piece child : children) {
      if (child->name != "emission") continue;
      const auto emission = loading_.read<EmissionTag>(child);
      const auto id = rules_.find<EmissionId>(emission.id);
      if (id && form.effects(id))
        loading_.error(child.where("id"),
                       fmt::format("duplicate emission '{}' in form '{}'", emission.id, form.id));
      if (id) lend_looks(emission.looks, rules_.emissions[id].looks);
      const std::string path = path_of(piece) + ":" + fold(emission.id);
      form.emissions.emplace_back(id, read_tree(loading_, child, loading_.children(child), path));
    }
    if (form.emissions.empty()) loading_.error(piece.where(), "a <form> needs an <emission>");
  }

  static void lend_looks(const Looks& given, Looks& shared) {
    for (const auto member :
         {&Looks::name, &Looks::description, &Looks::icon, &Looks::sprite, &Looks::color})
      if (!(given.*member).empty()) shared.*member = given.*member;
  }

  void read_costs(std::vector<Cost>& costs, const std::vector<Piece>& children) {
    for (const Piece child : children)
      if (child->name == "cost") costs.push_back(loading_.read_leaf<Cost>(child));
  }

  void read_stat_looks(Piece piece) {
    const auto given = loading_.read_leaf<StatTag>(piece);
    if (!given.id) return;
    if (!seen_.emplace(IdKind::stat, given.id.index).second)
      loading_.error(piece.where("id"),
                     fmt::format("duplicate <stat> '{}'; remove one", rules_.name(given.id)));
    rules_.stats[given.id].looks = given.looks;
    rules_.stats[given.id].shown = given.shown;
    rules_.stats[given.id].secret = given.secret;
    if (given.secret && (given.id == stats::hp || given.id == stats::max_hp))
      loading_.error(piece.where("secret"),
                     fmt::format("'{}' cannot be secret, since a side would take the unit as dead",
                                 rules_.name(given.id)));
  }

  void read_all_stats(StatValues& values, const std::vector<Piece>& children,
                      bool of_unit = false) {
    for (const Piece child : children)
      if (child->name == "stats") read_stats(values, child, of_unit);
  }

  void read_stats(StatValues& values, Piece piece, bool of_unit) {
    loading_.children(piece);
    loading_.refuse_text(piece);
    for (const XmlAttribute& given : piece->attributes) {
      const Location where{piece.source, given.line};
      const auto stat = rules_.find<StatId>(given.name);
      const std::optional<std::int32_t> value = parse_int(trim(given.value));
      if (!value)
        loading_.error(where, fmt::format("'{}' must be a whole number within 32 bits, not '{}'",
                                          given.name, shorten(given.value, 60)));
      else if (of_unit && (stat == stats::hp || stat == stats::max_hp) && *value < 1)
        loading_.error(where, fmt::format("'{}' must be at least 1, not '{}'", given.name, *value));
      else if (std::ranges::count(values, stat, &StatValues::value_type::first) > 0)
        loading_.error(where, fmt::format("'{}' is given twice", given.name));
      else
        values.emplace_back(stat, *value);
    }
  }

  void read_traits(Traits& traits, const std::vector<Piece>& children, Holder holder) {
    for (const Piece child : children) {
      if (child->name == "on") traits.triggers.push_back(read_trigger(child, holder));
      if (child->name == "step") traits.steps.push_back(read_step_rule(child));
      if (child->name == "aura") traits.auras.push_back(loading_.read_leaf<Aura>(child));
      if (child->name == "badge")
        traits.badges.emplace_back(loading_.read_leaf<Badge>(child)).where = child.where();
      if (child->name == "forbid")
        traits.bans.emplace_back(loading_.read_leaf<Ban>(child)).where = child.where();
      if (child->name != "modifier") continue;
      traits.modifiers.emplace_back(loading_.read_leaf<Modifier>(child)).where = child.where();
      if (child->attribute("add") == nullptr && child->attribute("percent") == nullptr)
        loading_.error(child.where(), "<modifier> needs 'add' or 'percent'");
    }
  }

  std::int32_t read_step_rule(Piece piece) {
    StepRule& rule = rules_.step_rules.emplace_back(loading_.read_leaf<StepRule>(piece));
    rule.where = piece.where();
    const bool is_for_walks =
        piece->attribute("cost") != nullptr || rule.stop || rule.rest || rule.through;
    if (!is_for_walks && !rule.pass)
      loading_.error(rule.where, "<step> needs 'cost', 'pass', 'stop', 'rest' or 'through'");
    if (is_for_walks && rule.binds == StepRule::Binds::push)
      loading_.warn(rule.where,
                    "only 'pass' binds a push, so the rest of this <step> does nothing");
    return static_cast<std::int32_t>(rules_.step_rules.size()) - 1;
  }

  Trigger read_trigger(Piece piece, Holder& holder) {
    const std::string event = fold(piece->get("event"));
    loading_.knows_next_cell = event == word(Happening::leaving) && !rules_.find<EventId>(event);
    auto trigger = loading_.read<Trigger>(piece);
    if (trigger.signal) trigger.event = Happening::signal;
    const std::string_view heard =
        trigger.signal ? std::string_view(rules_.name(trigger.signal)) : word(trigger.event);
    if (!holder.has_self && (trigger.of == Audience::enemy || trigger.of == Audience::ally))
      loading_.warn(piece.where("of"),
                    "there is no self here to have enemies or allies; test target.team in 'if' "
                    "instead of 'of'");
    const std::string kind = fmt::format("{}{}{}", fold(heard), trigger.signal ? "!" : "",
                                         only_shows(loading_, *piece.xml) ? "-look" : "");
    const std::string path = fmt::format("{}:{}{}", holder.path, kind, holder.counts[kind]++);
    trigger.effects = read_tree(loading_, piece, loading_.children(piece), path, holder.has_self);
    loading_.knows_next_cell = false;
    Node& root = rules_.nodes[trigger.effects];
    root.event = trigger.event;
    root.condition = trigger.condition;
    root.priority = trigger.priority;
    root.signal = trigger.signal;
    root.title = fmt::format("{}, on {}", holder.title, heard);
    return trigger;
  }

  void read_test(Piece piece) {
    ScriptTest& test = rules_.tests.emplace_back(loading_.read_leaf<ScriptTest>(piece));
    test.where = piece.where();
    test.first_line = piece->text_line;
    if (test.name.empty()) test.name = fmt::format("test {}", rules_.tests.size());
  }

  Loading& loading_;
  Rules& rules_;
  Holder scenario_{"scenario", "Scenario", false};
  std::set<std::pair<IdKind, int>> seen_;
};

}  // namespace

void read_definitions(Loading& loading, const std::vector<Piece>& pieces) {
  DefinitionReader reader(loading);
  for (const Piece piece : pieces) reader.read(piece);
}

}  // namespace gridstep
