// Observations and news, laid out as `docs/matches.md` gives them.
#include <algorithm>
#include <utility>
#include <variant>

#include "gridstep/io/json.hpp"
#include "io/json/json_fields.hpp"
#include "model/quiet_visitor.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/invariants.hpp"

namespace gridstep {
namespace {

/// `state` stands for the observation's battle, which cannot be changed in place.
void visit_observation(FieldVisitor& visit, Observation& seen, State& state) {
  const Rules& rules = visit.rules();
  visit("viewer", seen.viewer), visit("deciding", seen.deciding), visit("to_move", seen.to_move);
  visit("undo", seen.undo), visit("redo", seen.redo);
  std::uint64_t chapter = seen.chapter;
  visit("chapter", chapter);
  seen.chapter = static_cast<std::size_t>(chapter);
  seen.players.resize(rules.teams.size());
  visit.open("players");
  for (const TeamId team : rules.teams.ids()) visit(rules.name(team), seen.players[team]);
  visit.close();
  visit("own_teams", seen.own_teams), visit("objectives", seen.objectives);

  std::string watched(seen.watched.size(), '0');
  std::ranges::transform(seen.watched, watched.begin(), [](bool is) { return is ? '1' : '0'; });
  visit("watched", watched);
  seen.watched.clear();
  for (const char cell : watched) seen.watched.push_back(cell == '1');
  visit("state", state);
}

void visit_news(FieldVisitor& visit, News& news, State& state) {
  visit("jumped", news.jumped), visit("events", news.events);
  visit_observation(visit, news.after, state);
}

/// Whether an event has all that a `Picture` needs in order to follow it.
struct IsWhole {
  const Rules& rules;

  bool holds_cards(Entity holder, PileId pile) const {
    return !pile || holder.unit() || holder.team();
  }
  bool operator()(const auto& /*other*/) const { return true; }
  bool operator()(const events::EdgeChanged& e) const {
    return rules.uses.edges && rules.grid.border_index(e.between.a, e.between.b) >= 0;
  }
  bool operator()(const events::OwnerChanged& e) const { return rules.grid.contains(e.cell); }
  bool operator()(const events::OwnedStatChanged& e) const {
    return e.owner && e.stat && (e.owner.cell() == nowhere || rules.grid.contains(e.owner.cell()));
  }
  bool operator()(const events::ItemMoved& e) const {
    return e.type && holds_cards(e.from, e.from_pile) && holds_cards(e.to, e.to_pile);
  }
  bool operator()(const events::Shuffled& e) const {
    return e.pile && holds_cards(e.holder, e.pile);
  }
  bool operator()(const events::TeamCast& e) const { return e.team && e.ability; }
  bool operator()(const events::SideJudged& e) const { return e.team && rules.teams[e.team].side; }
  bool operator()(const events::Removed& e) const { return static_cast<bool>(e.unit); }
  bool operator()(const events::Withdrawn& e) const { return e.unit && e.into != e.unit; }
};

/// Whether all that an event names is there.
bool fits_battle(const Rules& rules, const State& state, Event& event) {
  bool fits = std::visit(IsWhole{rules}, event.what);
  for_each_id(rules, event, [&](std::string_view, IdKind kind, int& index) {
    fits &= (kind != IdKind::unit || state.units.has(UnitId(index))) &&
            (kind != IdKind::item || state.items.has(ItemId(index)));
  });
  return fits;
}

std::optional<std::string> flaw_in(const Rules& rules, News& news, const State& state) {
  const Observation& seen = news.after;
  if (std::ssize(seen.watched) != (seen.viewer && rules.fog ? rules.grid.area() : 0))
    return "'watched' does not fit the map";
  if (auto flaw = seen.to_move ? find_flaw(rules, state) : find_flaw_on_board(rules, state))
    return flaw;
  for (Event& event : news.events)
    if (!fits_battle(rules, state, event)) return "an event is of what is not there";
  return std::nullopt;
}

}  // namespace

std::string to_json(const Observation& observation) { return to_json(News{.after = observation}); }

std::string to_json(const News& news) {
  News copy = news;
  State state = news.after.battle.state();
  JsonWriter writer(news.after.battle.rules());
  visit_news(writer, copy, state);
  return writer.result();
}

Result<News> parse_news(std::string_view json, std::shared_ptr<const Rules> rules) {
  const Json root = Json::parse(json, nullptr, false);
  if (!root.is_object()) return failure("this is not a JSON object");
  News news{.after = {.battle = Battle(rules)}};
  State state;
  try {
    JsonReader reader(*rules, root);
    visit_news(reader, news, state);
  } catch (const JsonMisread& fault) {
    return failure("the observation cannot be read: " + fault.message);
  }
  list_units_on_board(*rules, state);
  if (const std::optional<std::string> flaw = flaw_in(*rules, news, state))
    return failure("the observation is not a possible one: " + *flaw);
  news.after.battle = Battle(std::move(rules), std::move(state));
  return news;
}

Result<Observation> parse_observation(std::string_view json, std::shared_ptr<const Rules> rules) {
  Result<News> news = parse_news(json, std::move(rules));
  if (!news) return news.diagnostics();
  return std::move(news->after);
}

}  // namespace gridstep
