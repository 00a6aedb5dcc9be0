#pragma once

#include <map>
#include <memory>

#include "play/trial/odds/readings.hpp"

namespace gridstep {

/// A part such as `(1d100 + 1d100) / 2` falls in the same ways in every battle. So its 10,000 ways
/// are gone through once, and from then on it is one roll with 100 faces.
class DiceFolding {
 public:
  DiceFolding(DiceTotals& totals, EveryRoll& dice, Meter& meter)
      : totals_(totals), dice_(dice), meter_(meter) {}

  /// The expression with such parts folded, or itself if it has none. Only `EveryRoll` can roll
  /// them, and it must be the battle's dice meanwhile.
  const Expression& folded(const Query& battle, const Expression& expression);

 private:
  std::shared_ptr<const Expression> fold(const Query& battle, const Expression& expression);
  bool fold_part(const Query& battle, Expression& expression, int first, int end);

  DiceTotals& totals_;
  EveryRoll& dice_;
  Meter& meter_;
  std::map<const Expression*, std::shared_ptr<const Expression>> known_;
};

}  // namespace gridstep
