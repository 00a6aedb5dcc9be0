#pragma once

#include <span>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Finds where a unit can walk to, ring by ring. Listing commands spends most of its time here.
class Reach {
 public:
  /// The free cells within so many moves. They are good until the next search.
  std::span<const Destination> search(const Query& battle, UnitId unit, std::int32_t moves);

 private:
  template <bool Diagonals>
  std::span<const Destination> search(const Query& battle, UnitId unit, std::int64_t moves);
  void begin(int places);
  void put_off(std::int64_t total, int place);
  int take_cheapest();

  std::vector<std::uint32_t> stamps_;
  std::vector<int> touched_;
  std::vector<std::pair<std::int64_t, int>>
      dear_;  ///< What costs more than 1, until its ring comes.
  std::vector<Destination> found_;
  std::uint32_t stamp_ = 0;
};

/// This thread's.
Reach& shared_reach();

}  // namespace gridstep
