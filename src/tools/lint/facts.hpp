#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/lint/bounds.hpp"

namespace gridstep {

/// Bounds what an expression reads from the battle, and keeps the reasons.
class Facts {
 public:
  explicit Facts(const Premises& premises)
      : premises_(premises), rules_(premises.opening.rules()), potential_(premises.potential) {}

  /// `tested` says that it is only asked whether it is true.
  Bounds of_value(const Expression::Instruction& load, bool tested);
  Bounds of_field(const Expression::Instruction& field, const Bounds& owner);
  Bounds of_call(int function, std::span<const Bounds> arguments);

  void always_mention(std::uint32_t grounds) { mentioned_ |= grounds; }
  void note_fault(std::string what, std::uint32_t grounds);
  Estimate conclude(const Bounds& value);

 private:
  Bounds because(Bounds value, const std::string& ground);
  std::vector<std::string> in_words(std::uint32_t grounds) const;
  Bounds slip(std::string mistake);
  /// The unit that is there from the start, if that is what the value always is.
  UnitId placed_unit(const Bounds& value) const;
  Bounds of_unit(UnitNameId name, bool tested);
  Bounds of_place(UnitId unit, const Expression::Instruction& field);
  Bounds of_has(StateId state, TagId tag);
  Bounds of_count(TeamId team);

  const Premises& premises_;
  const Rules& rules_;
  const Potential& potential_;
  std::uint32_t mentioned_ = 0;
  Estimate found_;
};

}  // namespace gridstep
