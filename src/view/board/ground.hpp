#pragma once

#include <memory>
#include <optional>

#include "view/board/board.hpp"
#include "view/board/landscape.hpp"

namespace gridstep::view {

/// A board's landscape, made anew when the rules or the interface's files are.
class LandscapeCache {
 public:
  Landscape& of(const Board& board) {
    const int revision = board.app().ui().sprites().revision();
    if (rules_ != board.battle().shared_rules() || sprites_revision_ != revision) {
      rules_ = board.battle().shared_rules();
      sprites_revision_ = revision;
      landscape_.emplace(board.app().ui(), *rules_);
    }
    return *landscape_;
  }

 private:
  std::shared_ptr<const Rules> rules_;
  int sprites_revision_ = 0;
  std::optional<Landscape> landscape_;
};

/// `battle` is the board's query, which must outlive the scene.
Scene scene_of(const Board& board, const Query& battle);

}  // namespace gridstep::view
