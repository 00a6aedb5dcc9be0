#include "sim/piles.hpp"

#include <algorithm>
#include <span>

#include "core/text.hpp"

namespace gridstep {
namespace {

/// The battle is as a side knows it, so the order that it holds is not the true one.
bool is_order_unknown(const Query& battle, PileId pile) {
  return battle.state().known_to && battle.rules().piles[pile].face_down;
}

bool are_alike(const Query& battle, ItemId a, ItemId b) {
  const std::size_t width = battle.rules().stats.size();
  const auto row = [&](ItemId id) { return battle.state().item_stats.begin() + id.index * width; };
  return battle.item(a).type == battle.item(b).type && std::equal(row(a), row(a) + width, row(b));
}

}  // namespace

bool is_secret_from(const Query& battle, TagId side, Entity holder, PileId pile) {
  return pile && battle.rules().piles[pile].secret && battle.side_behind(holder) != side;
}

bool conceals_order(const Query& battle, TagId side, Entity holder, PileId pile) {
  return pile &&
         (battle.rules().piles[pile].face_down || is_secret_from(battle, side, holder, pile));
}

bool sorts_before(const Rules& rules, const State& state, ItemId a, ItemId b) {
  const ItemTypeId first = state.items[a].type, second = state.items[b].type;
  if (first != second) return fold(rules.name(first)) < fold(rules.name(second));
  for (const StatId stat : rules.stats_by_name) {
    const auto value = [&](ItemId id) {
      return state.item_stats.get(id.index * rules.stats.size() + stat.index);
    };
    if (!rules.stats[stat].secret && value(a) != value(b)) return value(a) < value(b);
  }
  return a < b;
}

std::vector<ItemId> items_as_seen(const Query& battle, TagId side, Entity holder, PileId pile) {
  const std::span<const ItemId> held = battle.items_of(holder, pile);
  std::vector<ItemId> seen(held.begin(), held.end());
  if (pile && battle.rules().piles[pile].face_down && !is_secret_from(battle, side, holder, pile))
    std::ranges::sort(seen, [&](ItemId a, ItemId b) {
      return sorts_before(battle.rules(), battle.state(), a, b);
    });
  return seen;
}

void shuffle_pile(Context& battle, Entity holder, PileId pile) {
  const std::span<const ItemId> held = battle.items_of(holder, pile);
  if (held.empty()) return;
  battle.emit(events::Shuffled{holder, pile});
  battle.spend_work(std::ssize(held));
  // A forecast gains nothing by trying orders that its side could not tell apart.
  const auto is_unknown = [&](ItemId id) {
    return battle.item(id).type == battle.rules().unknown_item;
  };
  if (is_order_unknown(battle, pile) || std::ranges::all_of(held, is_unknown)) return;
  std::vector<ItemId>& inventory = battle.edit().inventory;
  const std::ptrdiff_t top = held.data() - inventory.data();
  for (int at = static_cast<int>(held.size()) - 1; at >= 1; --at)
    std::swap(inventory[top + at], inventory[top + battle.roll_below(at + 1)]);
}

ItemId top_of_pile(Context& battle, Entity holder, PileId pile) {
  const std::span<const ItemId> held = battle.items_of(holder, pile);
  if (held.empty()) return {};
  if (!is_order_unknown(battle, pile)) return held.front();
  // It is sorted, so cards that are alike lie together, and count as one outcome.
  std::vector<ItemId> kinds;
  std::vector<int> counts;
  battle.spend_work(std::ssize(held));
  for (const ItemId card : held) {
    if (kinds.empty() || !are_alike(battle, kinds.back(), card)) {
      kinds.push_back(card);
      counts.push_back(0);
    }
    ++counts.back();
  }
  return kinds[battle.roll_weighted(counts)];
}

}  // namespace gridstep
