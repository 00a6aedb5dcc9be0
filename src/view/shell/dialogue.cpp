// Lines of dialogue. Each stops the battle's clock until the player has read it.
#include <algorithm>

#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/shell/page.hpp"

namespace gridstep::view {
namespace {

class Dialogue : public Panel {
 public:
  Dialogue(App& app, Board& board, Playback& playback, Selection& selection, Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  bool holds_clock() const override { return line_.has_value(); }

  void jumped() override { dismiss(), in_scene_ = false; }

  void hear(const Event& event) override {
    const auto* said = event.as<events::Said>();
    if (said == nullptr || playback_.reviewing()) return;
    line_ = *said;
    where_ = event.where;
    text_ = {};
    in_scene_ = true;
    scene_of_ = playback_.news_number();
    if (is_speaker_seen()) board_.camera().reveal(playback_.query().unit(said->unit).cell);
    selection_.point_at(nowhere);
    app_.play_sound("talk");
  }

  void update(int /*elapsed_ms*/) override {
    if (!line_ && (playback_.at_rest() || playback_.news_number() != scene_of_)) in_scene_ = false;
  }

  bool input(const Input& input) override {
    if (in_scene_ && input.cancels()) return skip(), true;
    if (!line_) return false;
    text_.scroll_by(input);
    if (input.pressed("confirm")) dismiss();
    // Tools such as the menu and undo still work, but orders wait until the line has been read.
    return hud_.tool(input.action) == nullptr || input.action == "end_turn";
  }

  /// Points out the speaker.
  void draw_over_units(Ui& ui) override {
    if (!is_speaker_seen()) return;
    const Rect square = board_.camera().square(playback_.query().unit(line_->unit).cell);
    ui.outline(square.inset(-1), ui.color("halo"), 5, 8);
    ui.outline(square, ui.color("accent"), 3, 7);
  }

  void draw(Ui& ui) override {
    if (!line_) return;
    hud_.advise(say_prompt(ui, "dialogue.help"));
    const Query battle = playback_.query();
    const Sprite portrait = find_portrait(ui);
    const std::string name =
        line_->name.empty() && line_->unit ? name_of(battle, line_->unit) : line_->name;
    const TextStyle style{.color = ui.color(name.empty() ? "accent" : "text"), .zoom = 1.05F};
    const float margin = ui.size("gap");

    // It takes the action bar's place, and rises over the board only for a long speech.
    const Layout& layout = hud_.layout();
    const float side = layout.action_bar.h - 2 * margin;
    const float speaker_width = portrait || !name.empty() ? ui.size("dialogue.speaker") : margin;
    const float text_width = layout.action_bar.w - speaker_width - 3 * margin;
    const float text_height = ui.text_height(line_->text, text_width, style);
    const float height = std::clamp(text_height, side, layout.board.h * 0.6F) + 2 * margin;
    Rect box{layout.action_bar.x, layout.action_bar.bottom() - height, layout.action_bar.w, height};
    go_on_from(ui, layout.board);
    ui.solid_panel(box);
    ui.outline(box, ui.color("accent"), 2, ui.size("radius"));
    const Rect whole = box;
    box = box.inset(margin);

    Rect speaker = box.cut_left(speaker_width, margin).cut_top(side);
    if (portrait) draw_portrait(ui, speaker.cut_left(side, 8), portrait);
    const TextStyle name_style{"strong", ui.color("accent")};
    const float name_height = std::min(side, ui.text_height(name, speaker.w, name_style));
    ui.paragraph(speaker.centred(speaker.w, name_height), name, name_style);
    text_.draw(ui, box.centred(box.w, std::min(box.h, text_height + 1)), line_->text, style);
    go_on_from(ui, whole);
    draw_buttons(ui, layout.turn_buttons);
  }

 private:
  bool is_speaker_seen() const {
    return line_ && line_->unit && playback_.query().unit(line_->unit).away != Away::unseen;
  }

  /// As a widget, so that a click that was meant for a line never reaches the board behind it.
  void go_on_from(Ui& ui, Rect area) {
    ui.hotspot({.rect = area, .name = "dialogue", .on_press = [this] { dismiss(); }});
  }

  /// One that is out of sight wears the colours that the scenario gives it.
  TeamId speakers_team() const {
    const auto& placements = playback_.rules().placements;
    const UnitId unit = line_->unit;
    return !is_speaker_seen() && placements.has(unit) ? placements[unit].team
                                                      : playback_.query().unit(unit).team;
  }

  void draw_portrait(Ui& ui, Rect frame, const Sprite& portrait) const {
    const Query battle = playback_.query();
    const Color team =
        line_->unit ? color_of(ui, battle.rules(), speakers_team()) : ui.color("team.none");
    ui.fill(frame, team.darker(0.62F), ui.size("radius"));
    ui.sprites().draw(portrait, frame, {.team = team});
    ui.outline(frame, team, 2, ui.size("radius"));
  }

  void draw_buttons(Ui& ui, Rect room) {
    const float gap = ui.size("gap");
    ui.solid_panel(room);
    room = room.inset(gap);
    ui.button(
        room.cut_left((room.w - gap) * 0.45F, gap),
        {.label = ui.say("dialogue.skip"), .on_press = [this] { skip(); }, .action = "cancel"});
    ui.button(room, {.label = ui.say("dialogue.next"),
                     .on_press = [this] { dismiss(); },
                     .action = "confirm",
                     .primary = true});
  }

  void dismiss() {
    if (std::exchange(line_, {})) hud_.advise({});
  }

  Sprite find_portrait(Ui& ui) const {
    const std::string_view chosen = line_->portrait;
    if (Sprite own =
            ui.sprites().find("portraits", {&chosen, 1}, folder_of(playback_.rules(), where_)))
      return own;
    return line_->unit ? portrait_of(ui, playback_.query(), line_->unit) : Sprite();
  }

  void skip() {
    playback_.skip();
    const Query battle = playback_.query();
    for (const UnitId unit : battle.state().units.ids())
      if (playback_.commands(unit)) return board_.camera().reveal(battle.unit(unit).cell);
  }

  App& app_;
  Board& board_;
  Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  std::optional<events::Said> line_;
  Location where_;
  ScrollingText text_;
  bool in_scene_ = false;  ///< Somebody has spoken, and that news is still playing out.
  int scene_of_ = 0;       ///< Its number.
};

}  // namespace

std::unique_ptr<Panel> make_dialogue(App& app, Board& board, Playback& playback,
                                     Selection& selection, Hud& hud) {
  return std::make_unique<Dialogue>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view
