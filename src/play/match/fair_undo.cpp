#include "play/match/fair_undo.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/model/event.hpp"
#include "play/match/stepping.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/fog/sight.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

/// Watches a command for anything that its side sees, or gropes for, that it did not see before.
class Lookout {
 public:
  Lookout(const Battle& battle, TagId side)
      : battle_(battle), side_(side), watched_(Sight(battle.query()).watched_by(side)) {
    const Query query = battle.query();
    const Sight sight(query);
    for (const UnitId unit : battle.state().units.ids()) seen_.push_back(sight.sees(side, unit));
  }

  /// Whether the step that runs next may do harm at a cell that is not watched.
  bool aims_blindly() const {
    const State& state = battle_.state();
    if (state.ready.empty() || state.lanes[state.ready.back()].queue.empty()) return false;
    const Step& step = state.lanes[state.ready.back()].queue.front();
    return may_harm(step.node) && is_blind(step.scope.focus);
  }

  bool is_telling(const Event& event) const {
    const bool is_hidden = std::ranges::count(event.hidden_from, side_) > 0;
    const auto* change = event.as<events::StatChanged>();
    if (const auto* trigger = event.as<events::Triggered>())
      return is_hidden && !is_of_a_seen_unit(*trigger);
    if (event.as<events::Damaged>() != nullptr ||
        (change != nullptr && change->stat == stats::hp && change->to < change->from))
      return is_hidden;
    const auto blind = [this](Cell cell) { return is_blind(cell); };
    if (const auto* blow = event.as<events::Struck>()) return blind(blow->cell);
    if (const auto* shot = event.as<events::ProjectileFlying>())
      return may_harm(shot->node) && blind(shot->to);
    const auto* sweep = event.as<events::Swept>();
    return sweep != nullptr && may_harm(sweep->node) && std::ranges::any_of(sweep->cells, blind);
  }

  /// Adds what an event says to the side in words or sounds, which leave no trace on the board.
  void listen(const Event& event, std::vector<std::string>& heard) const {
    if (std::ranges::count(event.hidden_from, side_) > 0) return;
    if (const auto* line = event.as<events::Said>()) heard.push_back(line->text);
    if (const auto* staged = event.as<events::Staged>())
      heard.push_back(staged->name + staged->picture + staged->expression);
    if (const auto* sound = event.as<events::SoundPlayed>()) heard.push_back(sound->sound);
    if (const auto* popup = event.as<events::PoppedUp>();
        popup != nullptr && !is_blind(popup->cell))
      heard.push_back(popup->text);
  }

  bool sees_more() {
    if (!battle_.rules().fog) return false;
    const Query query = battle_.query();
    const Sight sight(query);
    seen_.resize(query.state().units.size());
    return std::ranges::any_of(query.state().on_board, [&](UnitId unit) {
      return query.side_of(unit) == side_ ? sight.add_watched(unit, watched_)
                                          : !seen_[unit.index] && sight.sees(side_, unit);
    });
  }

 private:
  /// A secret state of such a unit gives itself away by what it does. A refusal to undo must not.
  bool is_of_a_seen_unit(const events::Triggered& trigger) const {
    const Query query = battle_.query();
    return trigger.self && trigger.state && query.rules().states[trigger.state].secret &&
           (trigger.cell == nowhere || !query.marked(trigger.cell, trigger.state)) &&
           Sight(query).sees(side_, trigger.self);
  }
  bool may_harm(NodeId node) const {
    return node && battle_.rules().nodes[node].tree_may.has(May::harm);
  }
  bool is_blind(Cell cell) const {
    const Grid& grid = battle_.rules().grid;
    return grid.contains(cell) && !watched_[grid.index(cell)];
  }

  const Battle& battle_;
  TagId side_;
  std::vector<bool> watched_;
  std::vector<bool> seen_;
};

/// Rolls for a battle as a side knows it, in which a draw from a face-down pile is a weighted roll.
struct DrawDetector final : Roller {
  int below(int count) override { return dice.below(count); }
  int weighted(std::span<const int> weights) override {
    has_drawn = true;
    return Roller::weighted(weights);
  }

  Dice dice;
  bool has_drawn = false;
};

/// A hash of all that a side knows, less what is under way and what it only remembers.
std::uint64_t hash_of_board(const Battle& battle, TagId side) {
  const Query query = battle.query();
  State board;
  build_knowledge(query, Acquaintance(query, side), board);
  // A blow that waits at a question already shows its amount to a forecast.
  std::uint64_t pending = 0;
  for (const LaneId lane : board.lanes.ids())
    for (const Step& step : board.lanes[lane].queue)
      if (board.lanes.has(lane) && step.is<Hurt>()) pending += step.scope.amount;
  board.lanes = {}, board.casts = {}, board.ready = {}, board.clock = {};
  std::erase_if(board.calendar, [](const Timer& timer) { return static_cast<bool>(timer.lane); });
  if (board.question) board.question.lane = State::main_lane;
  board.sightings = {}, board.sighted_stats = {}, board.visits = {}, board.slot_uses = {};
  if (battle.rules().fog) {
    // The course of the battle turns on unseen units, so no side can foresee it.
    board.outcome = {}, board.results = {}, board.calendar = {};
    board.round = 0, board.phase = 0, board.active = {}, board.turns_taken = {};
    board.turn_is_ending = board.deploying = false;
  }
  return hash(battle.rules(), board) + pending;
}

/// Other sides know which team is being asked, though not what.
TeamId team_asked(const Battle& battle) { return battle.state().question.team; }

}  // namespace

bool would_teach(const Battle& battle, const Command& command) {
  const TeamId team = battle.query().deciding_team();
  const TagId side = battle.query().has_secrets() ? battle.rules().teams[team].side : TagId();
  Battle real = battle;
  const auto has_rolled = [&] {
    return real.state().dice.position != battle.state().dice.position;
  };
  if (!side) return real.apply_or_spoil(command) && has_rolled();

  Lookout lookout(real, side);
  Events events;
  const Watch watch{.events = &events, .reasons = false};
  std::vector<std::string> heard, expected;
  bool learnt = false;
  const auto look = [&] {
    const auto is_telling = [&](const Event& event) { return lookout.is_telling(event); };
    learnt = learnt || has_rolled() || lookout.aims_blindly() ||
             std::ranges::any_of(events, is_telling) || (!events.empty() && lookout.sees_more());
    for (const Event& event : std::exchange(events, {})) lookout.listen(event, heard);
    return !learnt;
  };
  real.begin_or_spoil(command, watch);
  if (look())
    settle_in_steps(
        real, watch, [](Millis) {}, look);
  if (learnt || lookout.sees_more()) return true;

  Battle foreseen = battle.as_known_to(team);
  DrawDetector draws;
  if (!foreseen.apply_or_spoil(command, {.events = &events, .dice = &draws, .reasons = false}) ||
      draws.has_drawn)
    return true;
  for (const Event& event : events) lookout.listen(event, expected);
  return heard != expected || team_asked(foreseen) != team_asked(real) ||
         hash_of_board(foreseen, side) != hash_of_board(real, side);
}

}  // namespace gridstep
