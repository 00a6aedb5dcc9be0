#pragma once

#include <functional>
#include <memory>
#include <string>

#include "view/kit/app.hpp"
#include "view/shell/company.hpp"

namespace gridstep::view {

/// A member of the company or the store, and the battle in which it is shown.
struct ItemHolder {
  std::string id;  ///< Empty for the store.
  std::shared_ptr<const Battle> battle;
  Entity entity;
};

/// Tells of one item, and offers to equip it or hand it on. `on_change` gets the journey after
/// that.
std::unique_ptr<Screen> make_item_menu(App& app, const Journey& journey, const Company& company,
                                       const ItemHolder& holder, ItemId item,
                                       std::function<void(Journey)> on_change);

}  // namespace gridstep::view
