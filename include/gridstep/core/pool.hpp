#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridstep/core/ids.hpp"

namespace gridstep {

/// Things that come and go, each with an id that is steady while it lives.
///
/// `T` has a `live` flag and a `reset()` that keeps its buffers, so that a busy pool stops
/// allocating. The lowest free id is always taken, so ids do not depend on what came and went.
template <class Key, class T>
class Pool {
 public:
  T& operator[](Key id) { return slots_[id]; }
  const T& operator[](Key id) const { return slots_[id]; }
  bool has(Key id) const { return slots_.has(id) && slots_[id].live; }
  /// Every id that may be live.
  IdRange<Key> ids() const { return slots_.ids(); }

  std::ptrdiff_t count() const { return count_; }

  Key acquire() {
    const auto word = std::ranges::find_if(taken_, [](Word bits) { return ~bits != 0; });
    const int bit = word == taken_.end() ? 0 : std::countr_one(*word);
    return acquire(Key((word - taken_.begin()) * word_size + bit));
  }
  Key acquire(Key id) {
    if (!slots_.has(id)) {
      slots_.resize(static_cast<std::size_t>(id.index) + 1);
      taken_.resize(static_cast<std::size_t>(id.index / word_size) + 1);
    }
    slots_[id].reset();
    slots_[id].live = true;
    taken_[id.index / word_size] |= bit_of(id);
    ++count_;
    return id;
  }
  void release(Key id) {
    slots_[id].live = false;
    taken_[id.index / word_size] &= ~bit_of(id);
    --count_;
  }

  /// Lets go of the slots that a burst left behind, which would slow every copy.
  void shrink() {
    constexpr std::size_t kept = 3;
    while (slots_.size() > kept && !slots_.back().live) slots_.pop_back();
  }

 private:
  using Word = std::uint64_t;
  static constexpr int word_size = 64;
  static Word bit_of(Key id) { return Word{1} << (id.index % word_size); }

  Table<Key, T> slots_;
  std::vector<Word> taken_;  ///< A bit for each live slot, so that finding a free one is quick.
  std::ptrdiff_t count_ = 0;
};

}  // namespace gridstep
