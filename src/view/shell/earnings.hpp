#pragma once

#include <string>

#include "gridstep/play/campaign.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// Puts into words how a battle changed what its campaign carries. Nothing changed is empty text.
struct Earnings {
  const Ui& ui;
  const Campaign::Carry& carry;
  Query before;
  Query after;

  std::string of_unit(UnitId unit) const;
  /// The team's stats, its store and the vars.
  std::string of_company() const;

 private:
  void add_stats(std::string& text, Entity owner, const std::vector<std::string>& names) const;
  void add_states(std::string& text, UnitId unit) const;
  void add_items(std::string& text, Entity holder) const;
  void add_count(std::string& text, const Definition& thing, long long change) const;
};

}  // namespace gridstep::view
