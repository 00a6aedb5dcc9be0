#include "view/shell/staging.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

constexpr float speech_margin = 16;
constexpr float narrowest_next = 120;
constexpr float track_width = 12;  ///< Of the bar that shows which page is up, with its gap.
/// Of the height that a portrait has in a scene, since the board matters more where there is none.
constexpr float lone_portrait_share = 0.7F;

/// What a button needs for its label and its key. It is the same for every device, or the buttons
/// would move from under a finger as it came down.
float width_of(Ui& ui, const Button& button) {
  float cap = 0;
  for (const Device device : {Device::keyboard, Device::gamepad})
    if (const auto keys = ui.skin().bindings().labels(button.action, device); !keys.empty())
      cap = std::max(cap, ui.text_width(keys.front(), {"key"}) + 22);
  return std::max(64.F, ui.text_width(button.label, {"strong"}) + cap + 2 * ui.size("padding") + 6);
}

void draw_at_right(Ui& ui, Rect& row, Button button, float least_width = 0) {
  const Rect place = row.cut_right(std::max(least_width, width_of(ui, button)), ui.size("gap"));
  ui.button(place, std::move(button));
}

}  // namespace

void Staging::hear(const Query& battle, const Event& event, const std::filesystem::path& folder) {
  Ui& ui = app_.ui();
  if (const auto* said = event.as<events::Said>()) {
    ensemble_.give_word(ui, battle, *said, folder);
    line_ = as_spoken(battle, *said);
    waits_ = true;
    first_row_ = next_row_ = 0;
  }
  const auto* cue = event.as<events::Staged>();
  if (cue == nullptr) return;
  if (cue->cue == StageCue::show || cue->cue == StageCue::hide)
    return ensemble_.follow(ui, battle, *cue, folder);
  clear();
  if (cue->cue == StageCue::close) return;
  scene_ = *cue;
  if (!cue->picture.empty()) backdrop_ = ui.sprites().own(folder / cue->picture);
}

void Staging::clear() {
  scene_.reset();
  backdrop_ = {};
  ensemble_ = {};
  line_.reset();
  waits_ = false;
}

void Staging::read_on() {
  if (!waits_) return;
  if (next_row_ > 0)
    first_row_ = std::exchange(next_row_, 0);
  else if (scene_)
    waits_ = false;
  else
    clear();
}

void Staging::input(const Input& input) {
  if (input.pressed("confirm")) read_on();
  if (input.pressed("up") || input.pressed("history")) open_history();
  if (input.cancels()) skip_();
}

void Staging::open_history() { app_.push(make_history_page(app_, recall_())); }

/// As a widget, so that a click that was meant for a line never reaches the board behind it.
void Staging::catch_presses(Ui& ui, Rect area) {
  const auto on_wheel = [this](const Input& input) {
    if (input.kind != Input::Kind::wheel) return false;
    // A finger's drag is many turns of the wheel, and is often a tap that slipped.
    if (input.delta.y > 0 && !input.touch) open_history();
    return true;
  };
  ui.hotspot(
      {.rect = area, .name = "dialogue", .on_press = [this] { read_on(); }, .on_input = on_wheel});
}

void Staging::draw(Ui& ui, const Places& places) {
  if (!is_up()) return;
  if (backdrop_) {
    ui.forget_widgets();
    ui.fill(ui.bounds(), ui.color("background"));
    ui.sprites().draw(ui.playing(backdrop_), ui.bounds(), {.cover = true});
  }
  catch_presses(ui, backdrop_ ? ui.bounds() : places.stage);
  const Ensemble::Figure* const speaker = ensemble_.speaker();
  if (scene_ || (speaker != nullptr && Ensemble::is_authors(ui, *speaker)))
    draw_staged(ui, backdrop_ ? ui.bounds().inset(2 * ui.size("gap")) : places.stage, places);
  else
    draw_in_bar(ui, places);
}

void Staging::draw_staged(Ui& ui, Rect stage, const Places& places) {
  const SpokenLine& line = line_.value();
  const TextStyle style{.color = ui.color(line.speaker.empty() ? "accent" : "text"), .zoom = 1.2F};
  const float gap = ui.size("gap");
  if (scene_ && !backdrop_) ui.fill(stage, ui.color("veil").faded(0.4F), ui.size("radius"));
  stage = stage.centred(std::min(stage.w, ui.size("dialogue.width")), stage.h);
  const float page = std::max(1.F, std::floor(ui.size("dialogue.rows"))) * ui.line_height(style);
  // A scene's box keeps its height, so that its portraits stand still.
  const float text_width = stage.w - 2.5F * speech_margin - track_width;
  const float text_height =
      scene_ ? page
             : std::min(page, std::max(ui.line_height(style),
                                       ui.text_height(line.text, text_width, style)));
  const float needed = text_height + gap + ui.size("row") + 1.75F * speech_margin;
  const Rect box = stage.cut_bottom(backdrop_ ? needed : std::max(needed, places.covered_height));

  // The box hides the foot of each portrait, which is mostly cut straight across.
  const float tallest = ui.size("dialogue.portrait") * (scene_ ? 1 : lone_portrait_share);
  const Rect wings = stage.cut_bottom(std::min(stage.h, tallest));
  ensemble_.draw(ui, wings.inset(speech_margin, 0).moved({0, 2}), scene_ && scene_->mirror);
  ui.panel(box);
  draw_name_plate(ui, box);

  Rect inside = box.inset(1.25F * speech_margin, 0);
  inside.cut_top(speech_margin);
  draw_page(ui, inside.cut_top(text_height, gap), style);
  Rect row = inside.cut_top(ui.size("row"));
  draw_at_right(ui, row, next_button(ui), narrowest_next);
  draw_at_right(ui, row, skip_button(ui));
  draw_at_right(
      ui, row,
      {.label = ui.say("action.history"), .on_press = [this] { open_history(); }, .action = "up"});
  if (backdrop_ && places.draw_hidden_buttons) places.draw_hidden_buttons(row);
}

/// It rides on the box's upper edge, on the speaker's side.
void Staging::draw_name_plate(Ui& ui, Rect box) const {
  const std::string& name = line_.value().speaker;
  if (name.empty()) return;
  const TextStyle style{
      .font = "strong", .color = ui.color("accent"), .align = Align::centre, .zoom = 1.15F};
  Rect edge = box.inset(speech_margin / 2, 0);
  const float width = std::min(
      edge.w, std::max(narrowest_next, ui.text_width(name, style) + 2 * speech_margin + 2));
  const float height = ui.text_height(name, width - 2 * speech_margin, style) + speech_margin;
  edge = {edge.x, box.y - height + speech_margin / 2, edge.w, height};
  const Ensemble::Figure* const speaker = ensemble_.speaker();
  const bool is_right = speaker != nullptr && speaker->side == Wing::right;
  const Rect plate = is_right ? edge.cut_right(width) : edge.cut_left(width);
  ui.panel(plate);
  ui.paragraph(plate.inset(speech_margin, speech_margin / 2), name, style);
}

/// It rises over the board only for a long speech.
void Staging::draw_in_bar(Ui& ui, const Places& places) {
  const auto& [name, text] = line_.value();
  const Ensemble::Figure* const speaker = ensemble_.speaker();
  const Sprite face = speaker != nullptr ? Ensemble::face_of(ui, *speaker) : Sprite();
  const TextStyle style{.color = ui.color(name.empty() ? "accent" : "text"), .zoom = 1.05F};
  const float gap = ui.size("gap"), padding = std::max(gap, 8.F);
  const float side = std::max(places.bar_height - 2 * padding, ui.size("row"));
  const bool next_has_room = places.spare.w >= narrowest_next;

  Rect room = places.stage.inset(padding);
  Rect buttons = room;
  buttons = buttons.cut_bottom(side);
  const float next_width = std::max(narrowest_next, width_of(ui, next_button(ui)));
  const Rect next = next_has_room ? places.spare : buttons.cut_right(next_width, gap);
  const Rect skip = buttons.cut_right(width_of(ui, skip_button(ui)), gap);
  const Rect history = buttons.cut_right(ui.size("row") + 4, gap);
  room.w = buttons.w;
  const Rect left = room.cut_left(face || !name.empty() ? ui.size("dialogue.speaker") : gap, gap);

  const float most = std::max(side, places.stage.h / 2);
  const float text_height = std::min(most, ui.text_height(text, room.w - track_width, style) + 1);
  room = room.cut_bottom(std::max(side, text_height));
  ui.panel({places.stage.x, room.y - padding, places.stage.w, room.h + 2 * padding},
           ui.color("accent"));
  draw_page(ui, room.centred(room.w, text_height), style);

  Rect speakers{left.x, room.y, left.w, side};
  if (face) {
    const Rect frame = speakers.cut_left(side, 8);
    ui.fill(frame, ui.as_ground(speaker->team, 0.62F), ui.size("radius"));
    ui.sprites().draw(face, frame, {.team = speaker->team});
    ui.outline(frame, speaker->team, 2, ui.size("radius"));
  }
  draw_fitted(ui, speakers, name, {"strong", ui.color("accent")});

  ui.button(history, {.on_press = [this] { open_history(); },
                      .icon = "talk",
                      .action = "history",
                      .tip = ui.say("with_key", {{"action", ui.say("action.history")},
                                                 {"key", ui.key_for("up")}})});
  ui.button(skip, skip_button(ui));
  if (next_has_room) ui.fill(next, ui.color("panel"));
  ui.button(next, next_button(ui));
}

void Staging::draw_page(Ui& ui, Rect room, const TextStyle& style) {
  const float step = ui.line_height(style);
  const int shown = std::max(1, static_cast<int>((room.h + 0.5F) / step));
  room.h = static_cast<float>(shown) * step;
  const Canvas::Clip clipped(ui, room);
  const Rect track = room.cut_right(track_width / 3, 2 * track_width / 3);
  const float top = room.y - static_cast<float>(first_row_) * step;
  const float height =
      ui.paragraph({room.x, top, room.w, unbounded_height}, line_.value().text, style);
  const auto rows = static_cast<int>(std::lround(height / step));
  ui.scroll_bar(track, first_row_ / shown, 1, (rows + shown - 1) / shown);
  // A window that has been widened needs fewer rows.
  if (first_row_ > 0 && first_row_ >= rows) first_row_ = std::max(0, rows - shown), app_.wake_in(0);
  next_row_ = first_row_ + shown < rows ? first_row_ + shown : 0;
}

Button Staging::next_button(const Ui& ui) {
  return {.label = ui.say("dialogue.next"),
          .on_press = [this] { read_on(); },
          .action = "confirm",
          .primary = true};
}

Button Staging::skip_button(const Ui& ui) {
  return {.label = ui.say("dialogue.skip"), .on_press = skip_, .action = "cancel"};
}

}  // namespace gridstep::view
