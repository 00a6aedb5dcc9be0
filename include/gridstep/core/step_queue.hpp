#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace gridstep {

/// Steps that run in order, each again and again until it returns true.
///
/// A step may insert further steps at its own place. They run next, in the order inserted, and
/// the step itself, if it returned false, runs again after them.
template <class Step>
class StepQueue {
 public:
  bool empty() const { return steps_.empty(); }
  std::size_t size() const { return steps_.size(); }
  void clear() { steps_.clear(); }

  /// Iteration starts at the step that runs next.
  auto begin() { return steps_.rbegin(); }
  auto end() { return steps_.rend(); }
  auto begin() const { return steps_.rbegin(); }
  auto end() const { return steps_.rend(); }
  Step& front() { return steps_.back(); }
  const Step& front() const { return steps_.back(); }

  void push_front(Step step) { steps_.push_back(std::move(step)); }
  void push_back(Step step) { steps_.insert(steps_.begin(), std::move(step)); }
  void pop_front() { steps_.pop_back(); }

  /// For the running step: puts a step at its place, after any that it has inserted already.
  Step& insert(Step step) { return steps_.emplace_back(std::move(step)); }

  /// Runs the front step once, as `step(arguments...)`, and says whether it finished.
  template <class... Arguments>
  bool update(Arguments&&... arguments) {
    // The step runs outside the vector, which its insertions may move.
    Step step = std::move(steps_.back());
    steps_.pop_back();
    const std::size_t place = steps_.size();
    const bool finished = step(std::forward<Arguments>(arguments)...);
    if (!finished) steps_.push_back(std::move(step));
    if (steps_.size() > place + 1) std::reverse(steps_.begin() + place, steps_.end());
    return finished;
  }

  void fields(auto& visit) { visit("steps", steps_); }

 private:
  std::vector<Step> steps_;  ///< Last to run first, so that the busy end is the cheap one.
};

}  // namespace gridstep
