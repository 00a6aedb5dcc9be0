#include "ai/tactician/distance_field.hpp"

#include <algorithm>
#include <functional>

namespace gridstep::ai {

DistanceField::DistanceField(const Grid& grid)
    : stride_(grid.width + 2),
      diagonals_(grid.diagonals),
      costs_(stride_ * (grid.height + 2), solid),
      totals_(costs_.size()),
      usual_(costs_.size()) {}

void DistanceField::clear() {
  std::ranges::transform(costs_, totals_.begin(),
                         [](std::int16_t cost) { return cost > 0 ? unreached : 0; });
  dear_.clear();
}

void DistanceField::add_goal(Cell cell, std::int32_t handicap) {
  const int at = index(cell);
  const std::int32_t total = handicap + costs_[at];
  if (costs_[at] > 0 && total < totals_[at]) dear_.emplace_back(totals_[at] = total, at);
}

void DistanceField::fill() {
  std::ranges::make_heap(dear_, std::greater<>());
  diagonals_ ? spread<true>() : spread<false>();
}

template <bool Diagonals>
void DistanceField::spread() {
  const std::int16_t* const costs = costs_.data();
  std::int32_t* const totals = totals_.data();
  const int stride = stride_;
  int* head = usual_.data();
  int* tail = head;
  while (head != tail || !dear_.empty()) {
    int here = 0;
    if (head != tail && (dear_.empty() || totals[*head] <= dear_.front().first)) {
      here = *head++;
    } else {
      std::ranges::pop_heap(dear_, std::greater<>());
      const auto [total, at] = dear_.back();
      dear_.pop_back();
      if (total != totals[at]) continue;
      here = at;
    }
    const std::int32_t so_far = totals[here];
    const auto reach = [&](int next) __attribute__((always_inline)) {
      if (totals[next] <= so_far + 1) return;
      const std::int32_t total = so_far + costs[next];
      if (costs[next] == 1) {
        totals[next] = total;
        *tail++ = next;
      } else if (total < totals[next]) {
        dear_.emplace_back(totals[next] = total, next);
        std::ranges::push_heap(dear_, std::greater<>());
      }
    };
    reach(here - stride), reach(here + 1), reach(here + stride), reach(here - 1);
    if constexpr (Diagonals)
      for (const int down : {-stride, stride})
        for (const int across : {-1, 1})
          if (costs[here + down] != solid && costs[here + across] != solid)
            reach(here + down + across);
  }
}

}  // namespace gridstep::ai
