// What is coming: announced casts, and the danger zone.
#include <algorithm>

#include "gridstep/play/forecast.hpp"
#include "play/forecast/stand_in_dice.hpp"

namespace gridstep {
namespace {

constexpr int most_rounds_ahead = 10;
constexpr int most_trials = 4000;

/// Gives a command to a copy, with middling dice, and says what happened.
Events try_out(Battle& copy, const Command& command) {
  Events events;
  MiddlingDice dice;
  if (!copy.apply_or_spoil(command, {&events, &dice, false})) events.clear();
  return events;
}

Battle settled_copy(Battle battle) {
  MiddlingDice dice;
  battle.settle({nullptr, &dice});
  return battle;
}

/// Appends the cells on which a unit would be caught by what the event tells of.
void add_cells(const Event& event, std::vector<Cell>& cells) {
  if (const auto* struck = event.as<events::Struck>()) cells.push_back(struck->cell);
  if (const auto* touched = event.as<events::Touched>()) cells.push_back(touched->cell);
  if (const auto* marked = event.as<events::Marked>()) cells.push_back(marked->cell);
  if (const auto* changed = event.as<events::TerrainChanged>()) cells.push_back(changed->cell);
  if (const auto* swept = event.as<events::Swept>())
    cells.insert(cells.end(), swept->cells.begin(), swept->cells.end());
  if (const auto* shot = event.as<events::ProjectileFlying>())
    if (shot->arc_length == 0 || shot->number == shot->arc_length) cells.push_back(shot->to);
  if (const auto* stride = event.as<events::Striding>())
    if (stride->how == Motion::dash) cells.push_back(stride->to);
}

void put_in_order(const Grid& grid, std::vector<Cell>& cells) {
  std::erase_if(cells, [&](Cell cell) { return !grid.contains(cell); });
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

void hear(const Events& events, Announcement& announced) {
  for (const Event& event : events) {
    if (event.actor != announced.caster || event.ability != announced.ability) continue;
    add_cells(event, announced.cells);
    const auto* blow = event.as<events::Damaged>();
    if (blow == nullptr) continue;
    auto sum = std::ranges::find(announced.damage, blow->unit, &std::pair<UnitId, int>::first);
    if (sum == announced.damage.end()) sum = announced.damage.insert(sum, {blow->unit, 0});
    sum->second += blow->amount;
  }
}

bool can_hurt(const Rules& rules, NodeId node) {
  if (!node) return false;
  const std::string_view element = rules.nodes[node].element;
  if (element == "damage" || element == "push" || element == "spell" || element == "use")
    return true;
  for (NodeId child = rules.nodes[node].first_child; child; child = rules.nodes[child].next)
    if (can_hurt(rules, child)) return true;
  return false;
}

/// Gathers what the units of the team whose phase it is could strike.
class Reach {
 public:
  Reach(const Battle& battle, std::vector<Cell>& cells)
      : battle_(battle), rules_(battle.rules()), trial_(battle), cells_(cells) {}

  void add_unit(UnitId unit, int trials) {
    const Query now = battle_.query();
    std::vector<Destination> stands;
    if (now.check_walker(unit)) now.destinations(unit, now.moves_left(unit), stands);
    // Furthest first, so that the edge of the zone is right even if the trials run out.
    std::ranges::stable_sort(stands, std::greater(), &Destination::cost);
    stands.insert(stands.begin(), {now.unit(unit).cell, 0});
    trials_ = trials;
    tried_.clear();
    Battle moved = battle_;
    for (const Destination& stand : stands) {
      moved = battle_;
      MiddlingDice dice;
      if (stand.cell != now.unit(unit).cell &&
          !moved.apply_or_spoil(Command::move(unit, stand.cell), {nullptr, &dice}))
        continue;
      for (const AbilityId ability : moved.query().abilities_of(unit))
        if (is_attack(rules_.abilities[ability]) && moved.query().check_ability(unit, ability))
          add_ability(moved, unit, ability);
    }
    put_in_order(rules_.grid, cells_);
  }

 private:
  bool is_attack(const Ability& ability) const {
    if (ability.cast_time.unit == Duration::Unit::turns && ability.cast_time.count > 0)
      return false;
    return ability.aim == Aim::enemy ||
           (ability.aim != Aim::ally && can_hurt(rules_, ability.effects));
  }

  void add_ability(const Battle& moved, UnitId unit, AbilityId id) {
    const Query there = moved.query();
    const Ability& ability = rules_.abilities[id];
    if (ability.aim != Aim::self && ability.aim != Aim::direction) {
      const Cell from = there.unit(unit).cell;
      const Range range = there.range(unit, id);
      rules_.grid.for_each_within(from, range.high, [&](Cell to) {
        if (there.check_reach(ability, range, from, to) == Refusal::none) cells_.push_back(to);
      });
    }
    if (trials_ <= 0) return;
    std::vector<Command> uses;
    there.list_uses(unit, id, uses);
    for (const Command& use : uses) {
      if (trials_ <= 0 || !is_new(use)) continue;
      --trials_;
      trial_ = moved;
      for (const Event& event : try_out(trial_, use))
        if (event.actor == unit && event.ability == id) add_cells(event, cells_);
    }
  }

  /// An aim at a cell or a unit is tried from only one of the places that reach it.
  bool is_new(const Command& use) {
    const Aim aim = rules_.abilities[use.ability].aim;
    if (aim == Aim::self || aim == Aim::direction) return true;
    if (std::ranges::count(tried_, use) > 0) return false;
    tried_.push_back(use);
    return true;
  }

  const Battle& battle_;
  const Rules& rules_;
  Battle trial_;
  std::vector<Cell>& cells_;
  std::vector<Command> tried_;
  int trials_ = 0;
};

/// Says whether the battle lasted until each enemy team had its phase.
bool add_danger(Battle ahead, TeamId team, std::vector<Cell>& cells) {
  const Rules& rules = ahead.rules();
  const auto hostile = [&](const Team& other) {
    const TagId own = rules.teams[team].side;
    return other.control != Control::none && own && other.side != own;
  };
  for (auto phases = std::ranges::count_if(rules.teams, hostile); phases > 0;) {
    for (const Event& event : try_out(ahead, Command::end()))
      if (event.actor && event.ability && can_hurt(rules, rules.abilities[event.ability].effects) &&
          hostile(rules.teams[ahead.query().unit(event.actor).team]))
        add_cells(event, cells);
    if (ahead.over()) return false;
    const Query now = ahead.query();
    if (!hostile(rules.teams[now.active_team()])) continue;
    --phases;
    std::vector<UnitId> units;
    for (const UnitId id : now.state().units.ids())
      if (now.alive(id) && now.unit(id).team == now.active_team()) units.push_back(id);
    Reach reach(ahead, cells);
    for (const UnitId id : units) reach.add_unit(id, most_trials / static_cast<int>(units.size()));
  }
  return true;
}

/// The battle with a team that nothing will kill.
Battle hardened(const Battle& battle, TeamId team) {
  constexpr std::int32_t plenty = 1'000'000;
  State state = battle.state();
  for (const UnitId id : state.units.ids()) {
    if (!state.units[id].alive || state.units[id].team != team) continue;
    for (const StatId stat : {stats::hp, stats::max_hp})
      state.stats[id.index * battle.rules().stats.size() + stat.index] = plenty;
  }
  return {battle.shared_rules(), std::move(state)};
}

}  // namespace

std::vector<Announcement> announcements(const Battle& battle) {
  std::vector<Announcement> found;
  if (battle.over()) return found;
  for (const CastId id : battle.state().casts.ids()) {
    const Cast& cast = battle.state().casts[id];
    if (!cast.live || !cast.ability || cast.stage == Cast::Stage::recovering) continue;
    if (const int turns = battle.query().turns_to_wait(id); turns > 0)
      found.push_back({cast.caster, cast.ability, turns});
  }
  if (found.empty()) return found;

  const auto silent = [](const Announcement& one) {
    return one.cells.empty() && one.damage.empty();
  };
  Battle ahead = settled_copy(battle);
  while (!ahead.over() && ahead.state().round <= battle.state().round + most_rounds_ahead &&
         std::ranges::any_of(found, silent)) {
    const Events events = try_out(ahead, Command::end());
    for (Announcement& one : found)
      if (silent(one)) hear(events, one);
  }
  for (Announcement& one : found) put_in_order(battle.rules().grid, one.cells);
  return found;
}

std::vector<Cell> danger_zone(const Battle& battle, TeamId team) {
  std::vector<Cell> cells;
  const Battle now = settled_copy(battle);
  if (now.over() || !now.rules().teams.has(team)) return cells;
  // A team that an announced blow would finish still wants to know where else to stand.
  if (!add_danger(now, team, cells)) add_danger(hardened(now, team), team, cells);
  put_in_order(now.rules().grid, cells);
  return cells;
}

}  // namespace gridstep
