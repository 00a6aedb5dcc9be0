// No battle is running between two stages. A unit, a condition or a text is looked up in the
// nearest battle that knows its names, as that battle would open with all that the player carries.
#include "io/campaign/interlude.hpp"

#include <string>
#include <utility>

#include "effects/scenes.hpp"
#include "io/campaign/roster.hpp"
#include "model/compiler.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {
namespace {

class Interlude {
 public:
  explicit Interlude(const Journey& journey)
      : journey_(journey), stages_(battles_to_look_in(journey)), openings_(stages_.size()) {}

  std::vector<InterludeEvent> play() && {
    for (const Cutscene& scene : journey_.stage().scenes) {
      if (!holds(scene.condition)) continue;
      told_.push_back({{opening_of(scene)}, opening(0)});
      for (const StageDirection& direction : scene.directions)
        if (holds(direction.condition)) follow(direction);
      told_.push_back({{events::Staged{.cue = StageCue::close}}, opening(0)});
    }
    return std::move(told_);
  }

 private:
  using Opening = std::shared_ptr<const Battle>;

  Opening opening(std::size_t place) {
    if (!openings_[place]) {
      const auto& own = stages_[place]->rules;
      const LoadedRules rules = with_roster(own, journey_);
      openings_[place] =
          std::make_shared<const Battle>(opening_with(rules ? *rules : own, journey_.progress));
    }
    return openings_[place];
  }

  /// Null if none fits.
  Opening nearest(const auto& fits) {
    for (std::size_t place = 0; place < stages_.size(); ++place)
      if (Opening battle = opening(place); fits(*battle)) return battle;
    return nullptr;
  }

  bool holds(const std::string& condition) {
    if (condition.empty()) return true;
    const auto compiled = [&](const Battle& battle) {
      return compile(battle.rules(), condition, {CompileOptions::Wanted::condition});
    };
    const Opening battle =
        nearest([&](const Battle& each) { return static_cast<bool>(compiled(each)); });
    return battle && battle->query().evaluate(*compiled(*battle)) != 0;
  }

  std::string filled_in(const std::string& text) {
    const Opening battle = nearest([&](const Battle& each) {
      return compile_template(each.rules(), text, {.warnings = false}).diagnostics().empty();
    });
    return (battle ? battle : opening(0))->query().fill_in(text);
  }

  void follow(const StageDirection& direction) {
    const std::string& who = direction.who;
    const auto veteran = journey_.progress.units.find(who);
    if (veteran != journey_.progress.units.end() && veteran->second.fallen) return;
    const Opening battle =
        nearest([&](const Battle& each) { return who.empty() || find_unit(each.query(), who); });
    if (!battle) return;
    const UnitId unit = who.empty() ? UnitId() : find_unit(battle->query(), who);
    for (Event::What& what : events_of(direction, unit, filled_in(direction.text)))
      told_.push_back({{std::move(what)}, battle});
  }

  const Journey& journey_;
  std::vector<const Campaign::Stage*> stages_;
  std::vector<Opening> openings_;  ///< One for each of those, made when it is first needed.
  std::vector<InterludeEvent> told_;
};

}  // namespace

std::vector<InterludeEvent> interlude_of(const Journey& journey) {
  return Interlude(journey).play();
}

}  // namespace gridstep
