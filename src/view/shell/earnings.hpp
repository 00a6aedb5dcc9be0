#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridstep/play/campaign.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

struct Change {
  std::string text;
  std::string_view color;  ///< From the theme: whether it is for the better, the worse or neither.
};
using Changes = std::vector<Change>;

/// Puts into words how a battle changed what its campaign carries.
struct Earnings {
  const Ui& ui;
  const Campaign::Carry& carry;
  Query before;
  Query after;

  /// Never empty.
  Changes of_unit(UnitId unit) const;
  /// The team's stats, its store and the vars.
  Changes of_company() const;

 private:
  void add_stats(Changes& changes, Entity owner, const std::vector<std::string>& names) const;
  void add_states(Changes& changes, UnitId unit) const;
  void add_items(Changes& changes, Entity holder) const;
  void add_growth(Changes& changes, const std::string& name, long long from, long long to) const;
  std::string say_count(const Definition& thing, long long change) const;
};

}  // namespace gridstep::view
