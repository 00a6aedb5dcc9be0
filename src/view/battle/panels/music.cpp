// Which music a battle has: the last that a `<sound>` named, and none once it is over.
#include "core/text.hpp"
#include "view/audio/audio.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

class MusicPanel : public Panel {
 public:
  MusicPanel(App& app, const Playback& playback, Hud& hud)
      : app_(app), playback_(playback), hud_(hud) {}

  /// A save may open long after the sound that began its music, so the opening is reviewed.
  void jumped() override {
    const bool is_new = std::exchange(rules_, &playback_.rules()) != &playback_.rules();
    if (music() == nullptr || (!is_new && playback_.observation().chapter > 0)) return;
    track_ = "battle";
    std::optional<News> opening = playback_.match().review({})->next_news();
    if (!opening) return;
    Battle& battle = opening->after.battle;
    if (battle.state().deploying) battle.apply(Command::end(), {.events = &opening->events});
    for (const Event& event : opening->events) hear(event);
  }

  void hear(const Event& event) override {
    const auto* played = event.as<events::SoundPlayed>();
    if (played == nullptr || music() == nullptr || !music()->has(played->sound)) return;
    track_ = is_id(played->sound)
                 ? played->sound
                 : (folder_of(playback_.rules(), {}) / played->sound).generic_string();
  }

  void update(int /*elapsed_ms*/) override {
    if (music() == nullptr) return;
    hud_.set_music(playback_.battle().over() ? "" : track_);
    for (const Diagnostic& warning : music()->take_warnings())
      hud_.toast(to_string(warning), "warning");
  }

 private:
  Music* music() const {
    Audio* const audio = app_.audio();
    return audio != nullptr ? audio->music() : nullptr;
  }

  App& app_;
  const Playback& playback_;
  Hud& hud_;
  const Rules* rules_ = nullptr;
  std::string track_;
};

}  // namespace

std::unique_ptr<Panel> make_music(App& app, const Playback& playback, Hud& hud) {
  return std::make_unique<MusicPanel>(app, playback, hud);
}

}  // namespace gridstep::view
