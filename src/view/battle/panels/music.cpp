// Which music a battle has: the last that a `<sound>` named, and none once it is over.
#include "core/text.hpp"
#include "view/audio/audio.hpp"
#include "view/battle/session.hpp"
#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

class MusicPanel : public Panel {
 public:
  using Panel::Panel;

  /// A save may open long after the sound that began its music, so the opening is run again.
  void jumped() override {
    const bool is_new = std::exchange(rules_, &session_.rules()) != &session_.rules();
    if (music() == nullptr || (!is_new && session_.position() > 0)) return;
    track_ = "battle";
    Events events;
    Battle opening = session_.game().opening();
    opening.settle({.events = &events});
    if (opening.state().deploying) opening.apply(Command::end(), {.events = &events});
    for (const Event& event : events)
      if (session_.viewpoint().witness(session_.rules(), event)) hear(event);
  }

  void hear(const Event& event) override {
    const auto* played = event.as<events::SoundPlayed>();
    if (played == nullptr || music() == nullptr || !music()->has(played->sound)) return;
    track_ = is_id(played->sound)
                 ? played->sound
                 : (folder_of(session_.rules(), {}) / played->sound).generic_string();
  }

  void update(int /*elapsed_ms*/) override {
    if (music() == nullptr) return;
    session_.set_music(session_.battle().over() ? "" : track_);
    for (const Diagnostic& warning : music()->take_warnings())
      session_.toast(to_string(warning), "warning");
  }

 private:
  Music* music() const {
    Audio* const audio = session_.app().audio();
    return audio != nullptr ? audio->music() : nullptr;
  }

  const Rules* rules_ = nullptr;
  std::string track_;
};

}  // namespace

std::unique_ptr<Panel> make_music(Session& session) {
  return std::make_unique<MusicPanel>(session);
}

}  // namespace gridstep::view
