#include "ai/evaluation/utility.hpp"

#include <algorithm>
#include <array>

namespace gridstep::ai {
namespace {

constexpr int vital_weight = 2;
/// These keep every sum far from overflowing, and from being taken for a victory.
constexpr Value most_hp_over_top = 16, most_caution = 10'000, most_wished = victory / 32;

/// The last hp count for the most, so blows gather on the weak and healing goes to them. `share` is
/// `life` for the hp of the toughest unit, and comes to three quarters of that.
Value health_worth(Value share) {
  const Value usual = std::min(share, life);
  return usual - usual * usual / (4 * life) + (share - usual) / 2;
}

/// What an item does is found by trial. This is for having it at all: about one hp, so that it is
/// picked up and not wasted. More than a spare is worth nothing.
constexpr Value item_worth = life / 24;
constexpr int most_of_a_kind = 2;
/// Of the means for the dearest thing that a resource buys, and of a card in hand.
constexpr Value purchase_worth = life / 2, card_worth = life / 4;

Value belongings_worth(const Query& battle, UnitId unit) {
  constexpr Value most_worth = life / 2;
  std::array<ItemTypeId, most_worth / item_worth + 1> counted;
  int count = 0;
  const std::span<const ItemId> held = battle.items_of(unit);
  for (const ItemId item : held.first(std::min(held.size(), most_items_weighed))) {
    const ItemTypeId type = battle.item(item).type;
    if (std::ranges::count(counted, type) >= most_of_a_kind || !battle.suits(item, unit)) continue;
    counted[count++] = type;
    if (count * item_worth >= most_worth) return most_worth;
  }
  return count * item_worth;
}

}  // namespace

int caution_of(const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  int caution =
      rules.placements.has(unit) ? rules.placements[unit].steering.caution : Steering::not_given;
  if (caution == Steering::not_given) caution = battle.type_of(unit).steering.caution;
  return caution == Steering::not_given ? usual_caution : caution;
}

Utility::Utility(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Meter& meter)
    : analysis_(analysis), team_(team), goals_(battle, team, analysis, meter) {
  const Query query = battle.query();
  const auto& teams = battle.rules().teams;
  for (const Team& other : teams)
    team_weights_.push_back(!other.side ? 0 : other.side == teams[team].side ? 1 : -1);
  for (const UnitId id : battle.state().units.ids())
    if (query.alive(id) && weight_of(query, id) != 0)
      top_hp_ = std::max(top_hp_, query.base_stat(id, stats::max_hp));
  hp_worth_ = std::max<Value>(health_worth(life) / top_hp_, 1);
  for (const UnitId id : battle.state().units.ids())
    if (query.unit(id).is_living()) living_.push_back(id);
  known_.resize(battle.state().units.size());
  for (const auto& [unit, is_unwanted] : goals_.vital_units())
    set_weight(unit, is_unwanted ? -vital_weight : vital_weight);
}

Value Utility::of_body(const Query& battle, UnitId unit, std::int64_t hp) const {
  const int weight = weight_of(battle, unit);
  if (weight == 0 || hp <= 0) return 0;
  const Value health =
      health_worth(std::min<Value>(hp, top_hp_ * most_hp_over_top) * life / top_hp_);
  const int strength = std::abs(weight) == vital_weight ? 100 : strength_of(unit);
  const Value worth = percent_of(weight * (life + health), strength);
  // A summons is worth less than a kill.
  if (!known_.has(unit)) return worth / 2;
  return weight < 0 ? worth
                    : percent_of(worth, std::min<Value>(caution_of(battle, unit), most_caution));
}

Value Utility::of_unit(const Query& battle, UnitId unit) const {
  const bool is_withdrawn = battle.unit(unit).away == Away::withdrawn;
  if (!battle.alive(unit) && !is_withdrawn) return 0;
  Value worth = of_body(battle, unit, std::max(battle.base_stat(unit, stats::hp), 1));
  // An item is worth the same in anybody's hands, or it would be handed round for nothing.
  if (battle.rules().uses.items)
    worth += std::clamp(weight_of(battle, unit), -1, 1) * belongings_worth(battle, unit);
  // It lives, but is of no use until it is put back.
  return is_withdrawn ? worth * 7 / 8 : worth;
}

Value Utility::of_wound(const Query& battle, UnitId unit, std::int64_t hp) const {
  const std::int64_t now = battle.base_stat(unit, stats::hp);
  return std::abs(of_body(battle, unit, now) - of_body(battle, unit, now - hp));
}

Value Utility::of_units(const Query& battle) const {
  Value sum = 0;
  for (const UnitId id : battle.state().on_board) sum += of_unit(battle, id);
  for (const UnitId id : living_)
    if (!battle.alive(id)) sum += of_unit(battle, id);
  return sum;
}

Value Utility::of_treasuries(const Query& battle) const {
  /// More than could be spent in any battle.
  constexpr Value most_purchases = 64;
  const Rules& rules = battle.rules();
  Value sum = 0;
  if (!rules.uses.team_stats) return sum;
  for (const PileId pile : rules.piles.ids())
    for (const TeamId team : rules.teams.ids())
      if (rules.piles[pile].lends)
        sum += team_weights_[team] * std::ssize(battle.items_of(team, pile)) * card_worth;
  for (const StatId stat : rules.stats.ids()) {
    if (!analysis_.is_resource(stat)) continue;
    for (const TeamId team : rules.teams.ids()) {
      const Value worth =
          battle.stat_of(team, stat) * purchase_worth / analysis_.dearest_price(stat);
      sum += team_weights_[team] * std::clamp(worth, -most_purchases * life, most_purchases * life);
    }
  }
  return sum;
}

Value Utility::of_wishes(const Query& battle) const {
  if (!goals_.has_wishes()) return 0;
  const Value most = most_wished / hp_worth_;
  return std::clamp(goals_.wishes(battle), -most, most) * hp_worth_;
}

int Utility::result(const Query& battle) const {
  const Outcome outcome = battle.result(team_);
  return outcome == Outcome::won ? 1 : outcome == Outcome::lost ? -1 : 0;
}

}  // namespace gridstep::ai
