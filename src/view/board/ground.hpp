#pragma once

#include <memory>
#include <optional>

#include "view/battle/session.hpp"
#include "view/board/landscape.hpp"

namespace gridstep::view {

/// A session's landscape, made anew when the rules or the interface's files are.
class LandscapeCache {
 public:
  Landscape& of(Session& session) {
    if (rules_ != session.battle().shared_rules() || ui_revision_ != session.app().ui_revision()) {
      rules_ = session.battle().shared_rules();
      ui_revision_ = session.app().ui_revision();
      landscape_.emplace(session.app().ui(), *rules_);
    }
    return *landscape_;
  }

 private:
  std::shared_ptr<const Rules> rules_;
  int ui_revision_ = 0;
  std::optional<Landscape> landscape_;
};

/// `battle` is the session's query, which must outlive the scene.
Scene scene_of(Session& session, const Query& battle);

}  // namespace gridstep::view
