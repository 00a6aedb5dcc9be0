#pragma once

#include <vector>

#include "view/shell/company.hpp"

namespace gridstep::view {

/// Those who will fight the next battle, or at an ending all who have fought, in a row or two.
/// Where they are too many for that, each is only a face and a name.
class MemberStrip {
 public:
  MemberStrip(const Journey& journey, const Company& company);

  /// It is brief if that keeps it within `wished`.
  float height(float width, float wished) const;
  void draw(Ui& ui, Rect room) const;

 private:
  void draw_member(Ui& ui, Rect room, const Member& member, bool brief) const;

  const Campaign::Carry& carry_;
  std::vector<const Member*> members_;
};

}  // namespace gridstep::view
