#pragma once

#include <string>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// A row of an open question's menu.
struct AnswerRow {
  Command command;
  std::string name;
  std::string note;  ///< Its price, or an item's uses.
  std::string description;
  Sprite icon;
  std::string obstacle;  ///< Why it cannot be chosen, if that is so.
  std::string warning;   ///< Why it may be regretted.
};

/// None for a pick that is answered on the board or in the hand. If the question can be declined or
/// backed out of, the last row is `choose none`.
std::vector<AnswerRow> answer_rows(Ui& ui, const Query& battle, bool backs_out);
/// The same for what a team can do to a cell. The last row goes back.
std::vector<AnswerRow> use_rows(Ui& ui, const Query& battle, const std::vector<Command>& uses);

/// If the open question can be answered in the hand, an offered card from each stack that has one.
std::vector<ItemId> offered_cards(const Skin& skin, const Query& battle);

}  // namespace gridstep::view
