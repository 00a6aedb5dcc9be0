#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/model/command.hpp"

namespace gridstep {

/// An answer: an option, or a unit, a cell or an item. It is false for `none`.
struct Choice {
  OptionId option;
  Entity picked;
  explicit operator bool() const { return option || picked; }
  bool operator==(const Choice&) const = default;
  void fields(auto& visit) { visit("option", option), visit("picked", picked); }
};

/// An answer that is shown. An option that cannot be paid for is shown, but cannot be chosen.
struct Offer {
  Choice choice;
  NodeId node;             ///< Of an option.
  StatId lacking;          ///< The stat that falls short, if one does.
  std::int32_t price = 0;  ///< In that stat.
  void fields(auto& visit) {
    visit("choice", choice), visit("node", node), visit("lacking", lacking), visit("price", price);
  }
};

/// What the battle stands still for. It is false when no question is open.
struct Question {
  LaneId lane;  ///< Whose first step asks.
  NodeId node;
  TeamId team;  ///< That answers.
  UnitId unit;  ///< That is asked, unless it is the team as a whole.
  bool optional = false;
  std::vector<Offer> offers;

  explicit operator bool() const { return static_cast<bool>(lane); }
  bool empty() const { return !lane; }
  void fields(auto& visit) {
    visit("lane", lane), visit("node", node), visit("team", team), visit("unit", unit);
    visit("optional", optional), visit("offers", offers);
  }
};

}  // namespace gridstep
