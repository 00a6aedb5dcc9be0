#include "play/forecast/readings.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <iterator>

namespace gridstep {
namespace {

/// Each costs a run of the rest of the command, so no budget would reach further.
constexpr std::size_t most_values = 10'000;
constexpr int work_of_a_fault = 50;
/// Most expressions take about as long as a step. This many instructions take as long again.
constexpr int instructions_in_a_step = 32;

class ReadingSearch {
 public:
  ReadingSearch(const Evaluation& asked, EveryRoll& dice, Budget& budget)
      : asked_(asked), dice_(dice), budget_(budget) {}

  /// Adds the ways in which `so_far` can go on.
  void follow(const EvaluationWay& so_far) {
    std::vector<Fall> falls;
    std::optional<std::int32_t> read;
    for_each_way(so_far.held, [&] {
      if (dice_.read().empty())
        add_fall(falls);
      else
        read = dice_.read().front().id;
      return !read;
    });
    if (read)
      split(so_far, *read);
    else
      finish(so_far, std::make_shared<std::vector<Fall>>(std::move(falls)));
  }

  std::vector<Fall> falls() {
    std::vector<Fall> found;
    for_each_way({}, [&] {
      add_fall(found);
      return true;
    });
    return found;
  }

  std::vector<EvaluationWay> take() { return std::move(found_); }

 private:
  /// The falls of a held roll for which the expression goes alike, whatever else is rolled.
  struct Alike {
    std::uint64_t behaviour;
    std::vector<int> falls;
  };

  /// Goes on while `visit` returns true.
  void for_each_way(const HeldRolls& held, const auto& visit) {
    const std::int64_t work = 1 + asked_.expression.size / instructions_in_a_step;
    dice_.start(held, pins_);
    bool first = true;
    do {
      budget_.spend(work);
      evaluate();
      if (!visit()) return;
      const bool hopeless =
          std::exchange(first, false) && dice_.breadth() > static_cast<double>(budget_.left());
      if (hopeless || budget_.spent()) throw TooManyWays{};
    } while (dice_.turn());
  }

  void evaluate() {
    fault_.reset();
    try {
      value_ = asked_.battle.evaluate(asked_.expression, asked_.scope);
    } catch (const Fault& fault) {
      if (fault.runaway) throw TooManyWays{};
      budget_.spend(work_of_a_fault);
      fault_ = fault;
      value_ = 0;
    }
  }

  void add_fall(std::vector<Fall>& falls) const {
    const auto order = [](const Fall& fall) {
      return std::pair(fall.fault.has_value(), fall.value);
    };
    const std::pair key(fault_.has_value(), value_);
    auto place = std::ranges::lower_bound(falls, key, {}, order);
    if (place == falls.end() || order(*place) != key)
      place = falls.insert(place, {.value = value_, .rolls = dice_.rolls(), .fault = fault_});
    place->odds += dice_.odds();
    if (falls.size() > most_values) throw TooManyWays{};
  }

  std::uint64_t with_last_run(std::uint64_t behaviour) const {
    for (const std::int32_t roll : dice_.rolls()) behaviour = hash_with(behaviour, roll);
    for (const EveryRoll::Pin& pin : dice_.read())
      behaviour = hash_with(behaviour + pin.id, pin.fall);
    // The same rolls may have other odds, as in `chance(roll)`.
    behaviour = hash_with(behaviour, std::bit_cast<std::uint64_t>(dice_.odds()));
    return hash_with(behaviour + (fault_ ? 1 : 0), value_);
  }

  /// Decides a held roll just as far as the expression tells its falls apart.
  void split(const EvaluationWay& so_far, std::int32_t id) {
    const HeldRoll& roll = so_far.held[id];
    std::vector<Alike> groups;
    std::vector<std::int32_t> values(roll.falls->size());
    bool follows_from_it = true;
    pins_.push_back({id, 0});
    for (const int fall : roll.open) {
      pins_.back().fall = fall;
      std::uint64_t behaviour = 0;
      for_each_way(so_far.held, [&] {
        behaviour = with_last_run(behaviour);
        follows_from_it &= dice_.rolls().empty() && dice_.read().empty() && !fault_;
        return true;
      });
      values[fall] = value_;
      auto group = std::ranges::find(groups, behaviour, &Alike::behaviour);
      if (group == groups.end()) group = groups.insert(group, {behaviour, {}});
      group->falls.push_back(fall);
      budget_.spend(std::ssize(groups) / instructions_in_a_step);
    }
    if (asked_.kept && follows_from_it) {
      EvaluationWay& derived = found_.emplace_back(so_far);
      derived.value = derived.held.derive(id, std::move(values));
    } else {
      for (Alike& group : groups) follow_group(so_far, id, std::move(group.falls));
    }
    pins_.pop_back();
  }

  void follow_group(const EvaluationWay& so_far, std::int32_t id, std::vector<int> falls) {
    EvaluationWay next = so_far;
    HeldRoll& narrowed = next.held[id];
    narrowed.open = std::move(falls);
    next.odds *= narrowed.odds() / so_far.held[id].odds();
    next.notes.push_back({.fall = narrowed.middle(), .held = id});
    pins_.back().fall = narrowed.middle();
    follow(next);
  }

  void finish(const EvaluationWay& so_far, const Falls& falls) {
    if (asked_.kept && falls->size() > 1 && !falls->back().fault) {
      EvaluationWay& reading = found_.emplace_back(so_far);
      const HeldRoll& roll = reading.held.hold(falls);
      reading.value = roll.id;
      reading.notes.push_back({.falls = falls, .fall = roll.middle(), .held = roll.id});
      return;
    }
    for (int at = 0; at < std::ssize(*falls); ++at) {
      const Fall& fall = (*falls)[at];
      EvaluationWay& reading = found_.emplace_back(so_far);
      // One fall is certain, whatever its many ways come to when they are added up.
      if (falls->size() > 1) reading.odds *= fall.odds;
      reading.value = fall.value;
      reading.fault = fall.fault;
      reading.notes.push_back({.falls = falls, .fall = at});
    }
  }

  const Evaluation& asked_;
  EveryRoll& dice_;
  Budget& budget_;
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
    if (note.falls) {
      made.push_back(note);
      continue;
    }
    const auto held = std::ranges::find(made.rbegin(), made.rend(), note.held, &RollNote::held);
    assert(held != made.rend());
    held->fall = note.fall;
  }
  Rolls rolls;
  for (const RollNote& note : made)
    std::ranges::copy((*note.falls)[note.fall].rolls, std::back_inserter(rolls));
  return rolls;
}

std::vector<EvaluationWay> readings_of(const Evaluation& asked, const HeldRolls& held,
                                       EveryRoll& dice, Budget& budget) {
  ReadingSearch search(asked, dice, budget);
  search.follow({.held = held});
  return search.take();
}

std::vector<Fall> falls_of(const Evaluation& asked, EveryRoll& dice, Budget& budget) {
  return ReadingSearch(asked, dice, budget).falls();
}

}  // namespace gridstep
