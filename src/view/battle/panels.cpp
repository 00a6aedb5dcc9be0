// Every panel that a seat at a match is given, with the parts that it takes. Each is a file that
// defines its `make_` function, in panels/, ../board or ../shell.
#include "view/battle/battle_screen.hpp"
#include "view/battle/part.hpp"

namespace gridstep::view {

std::unique_ptr<Panel> make_camera_controls(App&, Board&, const Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_orders(App&, Board&, Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_highlights(const Board&, const Playback&, const Selection&);
std::unique_ptr<Panel> make_danger(App&, const Board&, const Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_spotlight(const Board&, const Playback&);
std::unique_ptr<Panel> make_slots(App&, const Board&, const Playback&, Hud&);
std::unique_ptr<Panel> make_threats(const Board&, const Playback&, const Selection&);
std::unique_ptr<Panel> make_preview(const Board&, const Selection&);
std::unique_ptr<Panel> make_hint(App&, Board&, Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_sounds(App&, const Playback&, Hud&);
std::unique_ptr<Panel> make_music(App&, const Playback&, Hud&);
std::unique_ptr<Panel> make_floaters(App&, const Board&, const Selection&, const Hud&);
std::unique_ptr<Panel> make_beacons(Board&);
std::unique_ptr<Panel> make_fingers(Board&, Playback&, Selection&, const Hud&);
std::unique_ptr<Panel> make_action_bar(App&, Board&, const Playback&, Selection&, const Hud&);
std::unique_ptr<Panel> make_team_bar(App&, const Playback&, Selection&, Hud&);
std::pair<std::unique_ptr<Panel>, std::unique_ptr<Panel>> make_pile_sizes_and_list(const Playback&,
                                                                                   const Selection&,
                                                                                   Hud&);
std::unique_ptr<Panel> make_composer(App&, const Board&, Selection&, Hud&);
std::unique_ptr<Panel> make_lenders(const Playback&, Selection&, const Hud&);
std::unique_ptr<Panel> make_question(App&, Board&, const Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_deployment(App&, Board&, Playback&, Selection&, const Hud&);
std::unique_ptr<Panel> make_turn_strip(App&, Board&, const Playback&, const Selection&, const Hud&);
std::unique_ptr<Panel> make_top_bar(const Playback&, const Selection&, const Hud&);
std::unique_ptr<Panel> make_sidebar(const Playback&, const Selection&, Hud&);
std::unique_ptr<Panel> make_charge(App&, const Board&, Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_banner(App&, const Board&, const Playback&, const Hud&);
std::unique_ptr<Panel> make_timeline(App&, Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_dialogue(App&, Board&, Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_outcome(App&, const Playback&, const Hud&);
std::unique_ptr<Panel> make_end_turn(App&, Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_log(App&, const Playback&, Hud&);
std::unique_ptr<Panel> make_store(const Playback&, Hud&);
std::unique_ptr<Panel> make_menu(App&, const Playback&, Hud&);
std::unique_ptr<Panel> make_naming(App&, const Playback&, Selection&, Hud&);
std::unique_ptr<Panel> make_toasts(App&, Hud&);

void BattleScreen::add_panels() {
  const auto add_part = [this](Depth depth, const char* id, std::unique_ptr<Panel> panel) {
    add_panel(depth, as_part(app_, id, std::move(panel)));
  };

  add_panel(Depth::ground, make_camera_controls(app_, board_, playback_, selection_, hud_));
  add_panel(Depth::ground, make_orders(app_, board_, playback_, selection_, hud_));

  add_panel(Depth::highlights, make_highlights(board_, playback_, selection_));
  add_part(Depth::highlights, "danger", make_danger(app_, board_, playback_, selection_, hud_));
  add_part(Depth::highlights, "spotlight", make_spotlight(board_, playback_));

  add_part(Depth::forecasts, "slots", make_slots(app_, board_, playback_, hud_));
  add_part(Depth::forecasts, "threats", make_threats(board_, playback_, selection_));
  add_panel(Depth::forecasts, make_preview(board_, selection_));
  add_part(Depth::forecasts, "hint", make_hint(app_, board_, playback_, selection_, hud_));

  add_panel(Depth::effects, make_sounds(app_, playback_, hud_));
  add_panel(Depth::effects, make_music(app_, playback_, hud_));
  add_part(Depth::effects, "floaters", make_floaters(app_, board_, selection_, hud_));
  add_panel(Depth::effects, make_beacons(board_));
  add_panel(Depth::effects, make_fingers(board_, playback_, selection_, hud_));

  add_panel(Depth::bars, make_action_bar(app_, board_, playback_, selection_, hud_));
  add_panel(Depth::bars, make_composer(app_, board_, selection_, hud_));
  add_panel(Depth::bars, make_lenders(playback_, selection_, hud_));
  add_panel(Depth::bars, make_question(app_, board_, playback_, selection_, hud_));
  auto [pile_sizes, pile_list] = make_pile_sizes_and_list(playback_, selection_, hud_);
  add_panel(Depth::bars, std::move(pile_sizes));
  add_panel(Depth::bars, make_team_bar(app_, playback_, selection_, hud_));
  add_panel(Depth::bars, make_deployment(app_, board_, playback_, selection_, hud_));
  add_part(Depth::bars, "turn_strip", make_turn_strip(app_, board_, playback_, selection_, hud_));
  add_panel(Depth::bars, make_top_bar(playback_, selection_, hud_));
  add_panel(Depth::bars, make_sidebar(playback_, selection_, hud_));
  add_panel(Depth::bars, make_charge(app_, board_, playback_, selection_, hud_));
  add_part(Depth::bars, "banner", make_banner(app_, board_, playback_, hud_));

  add_part(Depth::story, "timeline", make_timeline(app_, playback_, selection_, hud_));
  add_panel(Depth::story, make_dialogue(app_, board_, playback_, selection_, hud_));
  add_panel(Depth::story, make_outcome(app_, playback_, hud_));

  add_panel(Depth::dialogs, make_end_turn(app_, playback_, selection_, hud_));
  add_part(Depth::dialogs, "log", make_log(app_, playback_, hud_));
  add_panel(Depth::dialogs, make_store(playback_, hud_));
  add_panel(Depth::dialogs, std::move(pile_list));

  add_panel(Depth::menu, make_menu(app_, playback_, hud_));
  add_panel(Depth::menu, make_naming(app_, playback_, selection_, hud_));
  add_panel(Depth::menu, make_toasts(app_, hud_));
}

}  // namespace gridstep::view
