#include "play/trial/odds/held_rolls.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

#include "play/trial/hashing.hpp"

namespace gridstep {
namespace {

/// Far from any number that an author would write, the extremes included.
constexpr std::int32_t first_token = -1'640'531'527;

bool is_stored(const State& state, std::int32_t token) {
  for (const CastId id : state.casts.ids())
    if (state.casts.has(id) && std::ranges::count(state.casts[id].locals, token, &Local::value) > 0)
      return true;
  return false;
}

}  // namespace

double HeldRoll::odds() const {
  double sum = 0;
  for (const int entry : open) sum += (*entries)[entry].odds;
  return sum;
}

HeldRolls::Lookup HeldRolls::find(std::int32_t stored) const {
  for (const HeldRoll& roll : rolls_)
    for (const HeldRoll::HeldLocal& local : roll.locals)
      if (local.stored == stored) return {&roll, local.values.get()};
  return {};
}

std::size_t HeldRolls::place_of(std::int32_t id) const {
  const auto found = std::ranges::find(rolls_, id, &HeldRoll::id);
  assert(found != rolls_.end());
  return found - rolls_.begin();
}

std::int32_t HeldRolls::free_token() const {
  std::int32_t token = first_token;
  while (find(token).roll != nullptr || std::ranges::count(rolls_, token, &HeldRoll::id) > 0)
    ++token;
  return token;
}

const HeldRoll& HeldRolls::hold(Distribution entries) {
  std::vector<int> open(entries->size());
  std::iota(open.begin(), open.end(), 0);
  std::vector<std::int32_t> values(entries->size());
  std::ranges::transform(*entries, values.begin(), &RollValue::value);
  const std::int32_t token = free_token();
  const HeldRoll::HeldLocal local{token,
                                  std::make_shared<std::vector<std::int32_t>>(std::move(values))};
  rolls_.push_back(
      {.id = token, .entries = std::move(entries), .open = std::move(open), .locals = {local}});
  return rolls_.back();
}

std::int32_t HeldRolls::derive(std::int32_t id, std::vector<std::int32_t> values) {
  const std::int32_t token = free_token();
  (*this)[id].locals.push_back(
      {token, std::make_shared<std::vector<std::int32_t>>(std::move(values))});
  return token;
}

void HeldRolls::keep_for(const State& state) {
  for (HeldRoll& roll : rolls_)
    std::erase_if(roll.locals, [&](const HeldRoll::HeldLocal& local) {
      return !is_stored(state, local.stored);
    });
  std::erase_if(rolls_, [](const HeldRoll& roll) { return roll.locals.empty(); });
}

void HeldRolls::decide(State& state) const {
  for (const CastId id : state.casts.ids())
    for (Local& local : state.casts[id].locals)
      if (const auto [roll, values] = find(local.value); roll != nullptr)
        local.value = (*values)[roll->middle()];
}

std::uint64_t HeldRolls::hash() const {
  std::uint64_t hash = 0;
  for (const HeldRoll& roll : rolls_) {
    hash = mixed(hash, roll.id);
    for (const int entry : roll.open)
      hash = mixed(hash, entry + std::bit_cast<std::uint64_t>((*roll.entries)[entry].odds));
    for (const HeldRoll::HeldLocal& local : roll.locals) {
      hash = mixed(hash, local.stored);
      for (const int entry : roll.open) hash = mixed(hash, (*local.values)[entry]);
    }
  }
  return hash;
}

}  // namespace gridstep
