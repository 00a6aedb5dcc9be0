#pragma once

#include <algorithm>
#include <cstddef>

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
    while (has(Key(lowest_free_))) ++lowest_free_;
    return acquire(Key(lowest_free_));
  }
  Key acquire(Key id) {
    if (!slots_.has(id)) slots_.resize(static_cast<std::size_t>(id.index) + 1);
    slots_[id].reset();
    slots_[id].live = true;
    ++count_;
    return id;
  }
  void release(Key id) {
    slots_[id].live = false;
    --count_;
    lowest_free_ = std::min<std::ptrdiff_t>(lowest_free_, id.index);
  }

  /// Lets go of the slots that a burst left behind, which would slow every copy.
  void shrink() {
    constexpr std::size_t kept = 3;
    while (slots_.size() > kept && !slots_.back().live) slots_.pop_back();
  }

 private:
  Table<Key, T> slots_;
  std::ptrdiff_t lowest_free_ = 0;
  std::ptrdiff_t count_ = 0;
};

}  // namespace gridstep
