#include "play/trial/odds/readings.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>

#include "play/trial/hashing.hpp"

namespace gridstep {
namespace {

/// Each costs a run of the rest of the command, so no budget would reach further.
constexpr std::size_t most_values = 10'000;
constexpr int ticks_of_a_fault = 50;
/// Most expressions take about a tick. This many instructions take as long again.
constexpr int instructions_in_a_tick = 32;

class ReadingSearch {
 public:
  ReadingSearch(const Evaluation& asked, EveryRoll& dice, Meter& meter)
      : asked_(asked), dice_(dice), meter_(meter) {}

  /// Adds the ways in which `so_far` can go on.
  void follow(const EvaluationWay& so_far) {
    std::vector<RollValue> entries;
    std::optional<std::int32_t> read;
    for_each_way(so_far.held, [&] {
      if (dice_.read().empty())
        add_entry(entries);
      else
        read = dice_.read().front().id;
      return !read;
    });
    if (read)
      split(so_far, *read);
    else
      finish(so_far, std::make_shared<std::vector<RollValue>>(std::move(entries)));
  }

  std::vector<RollValue> entries() {
    std::vector<RollValue> found;
    for_each_way({}, [&] {
      add_entry(found);
      return true;
    });
    return found;
  }

  std::vector<EvaluationWay> take() { return std::move(found_); }

 private:
  /// The values of a held roll for which the expression goes alike, whatever else is rolled.
  struct Alike {
    std::uint64_t behaviour;
    std::vector<int> entries;
  };

  /// Goes on while `visit` returns true.
  void for_each_way(const HeldRolls& held, const auto& visit) {
    const std::int64_t work = 1 + asked_.expression.size / instructions_in_a_tick;
    dice_.start(held, pins_);
    bool first = true;
    do {
      meter_.spend_ticks(work);
      evaluate();
      if (!visit()) return;
      const bool hopeless =
          std::exchange(first, false) && dice_.breadth() > static_cast<double>(meter_.ticks_left());
      if (hopeless || meter_.spent()) throw TooManyWays{};
    } while (dice_.turn());
  }

  void evaluate() {
    fault_.reset();
    try {
      value_ = asked_.battle.evaluate(asked_.expression, asked_.scope);
    } catch (const Fault& fault) {
      if (fault.runaway) throw TooManyWays{};
      meter_.spend_ticks(ticks_of_a_fault);
      fault_ = fault;
      value_ = 0;
    }
  }

  void add_entry(std::vector<RollValue>& entries) const {
    const auto order = [](const RollValue& entry) {
      return std::pair(entry.fault.has_value(), entry.value);
    };
    const std::pair key(fault_.has_value(), value_);
    auto place = std::ranges::lower_bound(entries, key, {}, order);
    if (place == entries.end() || order(*place) != key)
      place = entries.insert(place, {.value = value_, .rolls = dice_.rolls(), .fault = fault_});
    place->odds += dice_.odds();
    if (entries.size() > most_values) throw TooManyWays{};
  }

  std::uint64_t with_last_run(std::uint64_t behaviour) const {
    for (const std::int32_t roll : dice_.rolls()) behaviour = mixed(behaviour, roll);
    for (const EveryRoll::Pin& pin : dice_.read()) behaviour = mixed(behaviour + pin.id, pin.entry);
    // The same rolls may have other odds, as in `chance(roll)`.
    behaviour = mixed(behaviour, std::bit_cast<std::uint64_t>(dice_.odds()));
    return mixed(behaviour + (fault_ ? 1 : 0), value_);
  }

  /// Decides a held roll just as far as the expression tells its values apart.
  void split(const EvaluationWay& so_far, std::int32_t id) {
    const HeldRoll& roll = so_far.held[id];
    std::vector<Alike> groups;
    std::vector<std::int32_t> values(roll.entries->size());
    bool follows_from_it = true;
    pins_.push_back({id, 0});
    for (const int entry : roll.open) {
      pins_.back().entry = entry;
      std::uint64_t behaviour = 0;
      for_each_way(so_far.held, [&] {
        behaviour = with_last_run(behaviour);
        follows_from_it &= dice_.rolls().empty() && dice_.read().empty() && !fault_;
        return true;
      });
      values[entry] = value_;
      auto group = std::ranges::find(groups, behaviour, &Alike::behaviour);
      if (group == groups.end()) group = groups.insert(group, {behaviour, {}});
      group->entries.push_back(entry);
      meter_.spend_ticks(std::ssize(groups) / instructions_in_a_tick);
    }
    if (asked_.kept && follows_from_it) {
      EvaluationWay& derived = found_.emplace_back(so_far);
      derived.value = derived.held.derive(id, std::move(values));
    } else {
      for (Alike& group : groups) follow_group(so_far, id, std::move(group.entries));
    }
    pins_.pop_back();
  }

  void follow_group(const EvaluationWay& so_far, std::int32_t id, std::vector<int> entries) {
    EvaluationWay next = so_far;
    HeldRoll& narrowed = next.held[id];
    narrowed.open = std::move(entries);
    next.odds *= narrowed.odds() / so_far.held[id].odds();
    next.notes.push_back({.entry = narrowed.middle(), .held = id});
    pins_.back().entry = narrowed.middle();
    follow(next);
  }

  void finish(const EvaluationWay& so_far, const Distribution& entries) {
    if (asked_.kept && entries->size() > 1 && !entries->back().fault) {
      EvaluationWay& reading = found_.emplace_back(so_far);
      const HeldRoll& roll = reading.held.hold(entries);
      reading.value = roll.id;
      reading.notes.push_back({.entries = entries, .entry = roll.middle(), .held = roll.id});
      return;
    }
    for (int at = 0; at < std::ssize(*entries); ++at) {
      const RollValue& entry = (*entries)[at];
      EvaluationWay& reading = found_.emplace_back(so_far);
      // One value is certain, whatever its many ways come to when they are added up.
      if (entries->size() > 1) reading.odds *= entry.odds;
      reading.value = entry.value;
      reading.fault = entry.fault;
      reading.notes.push_back({.entries = entries, .entry = at});
    }
  }

  const Evaluation& asked_;
  EveryRoll& dice_;
  Meter& meter_;
  std::vector<EveryRoll::Pin> pins_;
  std::vector<EvaluationWay> found_;
  // Of the last run.
  std::int32_t value_ = 0;
  std::optional<Fault> fault_;
};

}  // namespace

Rolls rolls_of(const std::vector<RollNote>& notes) {
  std::vector<RollNote> made;
  for (const RollNote& note : notes) {
    if (note.entries) {
      made.push_back(note);
      continue;
    }
    const auto held = std::ranges::find(made.rbegin(), made.rend(), note.held, &RollNote::held);
    assert(held != made.rend());
    held->entry = note.entry;
  }
  Rolls rolls;
  for (const RollNote& note : made)
    std::ranges::copy((*note.entries)[note.entry].rolls, std::back_inserter(rolls));
  return rolls;
}

std::vector<EvaluationWay> readings_of(const Evaluation& asked, const HeldRolls& held,
                                       EveryRoll& dice, Meter& meter) {
  ReadingSearch search(asked, dice, meter);
  search.follow({.held = held});
  return search.take();
}

std::vector<RollValue> distribution_of(const Evaluation& asked, EveryRoll& dice, Meter& meter) {
  return ReadingSearch(asked, dice, meter).entries();
}

}  // namespace gridstep
