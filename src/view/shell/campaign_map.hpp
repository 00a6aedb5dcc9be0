#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gridstep/play/campaign.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// A campaign's stages and the roads between them, with the way that the player has come.
class CampaignMap {
 public:
  explicit CampaignMap(const Journey& journey);

  /// The opening of the coming battle, above the roads. It is for a campaign that has no picture
  /// for its map, and no places on it.
  void add_preview(const Journey& journey);

  /// As large as fits. At a choice, `option` is the one in hand, and a click on where another leads
  /// calls `on_pick`.
  void draw(Ui& ui, Rect room, std::size_t option,
            const std::function<void(std::size_t)>& on_pick) const;

 private:
  /// Where play first comes onto the map from that stage, which may be at the stage itself.
  std::vector<std::size_t> landings(std::size_t from) const;
  /// The option that alone leads to that stage, if there is one.
  std::optional<std::size_t> option_to(std::size_t place) const;
  /// Returns what is left for the roads.
  Rect draw_preview(Ui& ui, Rect room, const Battle& opening) const;
  Point point_of(Rect room, std::size_t place) const;
  void draw_roads(Ui& ui, Rect room, std::size_t option) const;
  void draw_marker(Ui& ui, Rect room, std::size_t place, bool in_hand) const;

  std::shared_ptr<const Campaign> campaign_;
  const Campaign::Stage* present_;
  std::vector<std::optional<Point>> spots_;  ///< For each stage, as shares of the map.
  std::vector<std::size_t> way_;             ///< Those with spots that the player has come to.
  std::optional<Battle> preview_;
};

}  // namespace gridstep::view
