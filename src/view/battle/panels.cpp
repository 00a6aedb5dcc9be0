// Every panel of the battle screen. Each is a file that defines its `make_` function, in
// panels/, ../board, ../shell or ../workbench.
#include "view/battle/panel.hpp"

namespace gridstep::view {

using MakePanel = std::unique_ptr<Panel>(Session&);

MakePanel make_ground;
MakePanel make_camera_controls;
MakePanel make_orders;
MakePanel make_highlights;
MakePanel make_danger;
MakePanel make_spotlight;
MakePanel make_figures;
MakePanel make_last_seen;
MakePanel make_facing;
MakePanel make_deployment;
MakePanel make_turn_strip;
MakePanel make_slots;
MakePanel make_threats;
MakePanel make_preview;
MakePanel make_hint;
MakePanel make_sparks;
MakePanel make_sounds;
MakePanel make_music;
MakePanel make_floaters;
MakePanel make_beacons;
MakePanel make_fingers;
MakePanel make_action_bar;
MakePanel make_composer;
MakePanel make_lenders;
MakePanel make_question;
MakePanel make_heaps;
MakePanel make_store;
MakePanel make_top_bar;
MakePanel make_sidebar;
MakePanel make_charge;
MakePanel make_banner;
MakePanel make_inspector;
MakePanel make_reasons;
MakePanel make_timeline;
MakePanel make_dialogue;
MakePanel make_outcome;
MakePanel make_console;
MakePanel make_log;
MakePanel make_end_turn;
MakePanel make_curtain;
MakePanel make_menu;
MakePanel make_naming;
MakePanel make_toasts;

Panels make_panels(Session& session) {
  Panels panels;
  for (MakePanel* const make : {
           // The board.
           make_ground,
           make_camera_controls,
           make_orders,
           make_highlights,
           make_danger,
           make_spotlight,
           make_last_seen,
           make_figures,
           make_facing,
           make_heaps,
           make_slots,
           make_threats,
           make_preview,
           make_hint,
           make_sparks,
           make_sounds,
           make_music,
           make_floaters,
           make_beacons,
           make_fingers,
           // Round about it.
           make_action_bar,
           make_composer,
           make_lenders,
           make_question,
           make_deployment,
           make_turn_strip,
           make_top_bar,
           make_sidebar,
           // Over everything.
           make_charge,
           make_banner,
           make_inspector,
           make_reasons,
           make_timeline,
           make_dialogue,
           make_outcome,
           make_console,
           make_end_turn,
           make_log,
           make_store,
           make_curtain,
           make_menu,
           make_naming,
           make_toasts,
       }) {
    panels.push_back(make(session));
  }
  return panels;
}

}  // namespace gridstep::view
