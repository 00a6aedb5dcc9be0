#pragma once

#include <cstdint>
#include <vector>

namespace gridstep {

/// That one claimant would give so much for one thing. Things are numbered from 0.
struct Bid {
  int thing;
  std::int64_t worth;
};

/// Gives each claimant one of the things that it bids for, and no thing to two, so that the sum of
/// the worths is the greatest. The answer holds the place of each one's winning bid. There must be
/// some way to serve them all, as there is when each bids for a thing of its own.
std::vector<int> assign(const std::vector<std::vector<Bid>>& bids, int things);

}  // namespace gridstep
