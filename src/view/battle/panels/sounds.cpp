// The sound that each event makes.
#include "core/text.hpp"
#include "view/audio/audio.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/relevance.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

class Sounds : public Panel {
 public:
  Sounds(App& app, const Playback& playback, Hud& hud)
      : app_(app), playback_(playback), hud_(hud) {}

  void jumped() override {
    Audio* const audio = app_.audio();
    const auto folder = folder_of(playback_.rules(), {});
    if (audio != nullptr && std::exchange(folder_, folder) != folder) audio->set_folder(folder);
  }

  void hear(const Event& event) override {
    Audio* const audio = app_.audio();
    if (audio == nullptr || is_machinery(playback_.rules(), event) ||
        is_unshown(playback_.query(), event))
      return;
    app_.play_sound(sound_of(*audio, event));
    for (const Diagnostic& warning : audio->take_warnings())
      hud_.toast(to_string(warning), "warning");
  }

 private:
  std::string sound_of(Audio& audio, const Event& event) const {
    const Rules& rules = playback_.rules();
    if (const auto* played = event.as<events::SoundPlayed>())
      return audio.music() != nullptr && audio.music()->has(played->sound) ? "" : played->sound;
    if (const auto* cast = event.as<events::CastChanged>()) return sound_of(*cast);
    if (const auto* blow = event.as<events::Damaged>()) return blow->amount > 0 ? "hit" : "bump";
    if (const auto* stride = event.as<events::Striding>())
      return stride->how == Motion::walk ? "step" : "";
    if (const auto* shot = event.as<events::ProjectileFlying>()) {
      return shot->number == 1 && !shot->link.form ? "shoot" : "";
    }
    if (const auto* touched = event.as<events::Touched>()) {
      const std::string element = fold(rules.elements[touched->link.element].id);
      return audio.has(element) ? element : "";
    }
    if (const auto* phase = event.as<events::PhaseStarted>()) {
      if (playback_.is_own(phase->team)) return "phase";
      return phase->unit ? "" : "enemy_phase";
    }
    if (const auto* cast = event.as<events::TeamCast>()) {
      const std::string& own = rules.abilities[cast->ability].sound;
      return own.empty() ? "cast" : own;
    }
    if (event.as<events::BattleEnded>() != nullptr) {
      const Outcome outcome = outcome_for_people(playback_.query(), playback_.players());
      return outcome == Outcome::won ? "victory" : "defeat";
    }
    if (event.as<events::Asked>() != nullptr) return "talk";
    if (const auto* moved = event.as<events::ItemMoved>())
      return !moved->to_pile || rules.piles[moved->to_pile].lends ? "select" : "";
    if (event.as<events::Bumped>() != nullptr) return "bump";
    if (event.as<events::Healed>() != nullptr) return "heal";
    if (event.as<events::Died>() != nullptr) return "death";
    if (event.as<events::Spawned>() != nullptr) return "spawn";
    if (event.as<events::Placed>() != nullptr && !playback_.battle().state().deploying)
      return "spawn";
    if (event.as<events::StateEntered>() != nullptr) return "state";
    return {};
  }

  std::string sound_of(const events::CastChanged& cast) const {
    const Ability& ability = playback_.rules().abilities[cast.ability];
    if (cast.stage == Happening::cast_interrupted) return "interrupt";
    if (cast.stage == Happening::cast_started && ability.cast_time) return "charge";
    if (cast.stage != Happening::cast_released) return {};
    if (!ability.sound.empty()) return ability.sound;
    return ability.aim == Aim::enemy ? "swing" : "cast";
  }

  App& app_;
  const Playback& playback_;
  Hud& hud_;
  std::optional<std::filesystem::path> folder_;
};

}  // namespace

std::unique_ptr<Panel> make_sounds(App& app, const Playback& playback, Hud& hud) {
  return std::make_unique<Sounds>(app, playback, hud);
}

}  // namespace gridstep::view
