// Cards for the objectives, the chosen ability and its forecast, and what is under the cursor.
#include "view/battle/cards/cards.hpp"
#include "view/battle/session.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

class Sidebar : public Panel {
 public:
  using Panel::Panel;

  void draw(Ui& ui) override {
    const Query battle = session_.query();
    const Outlook& outlook = session_.outlook();
    Rect& room = session_.sidebar_room();
    const Command& action =
        outlook.proposal.command ? outlook.foreseen() : session_.choosing().draft();
    CardRows plan = action.ability ? ability_card(ui, battle, action) : CardRows{};
    if (outlook.forecast && battle.question())
      plan.push_back({.text = ui.say("question.then"), .font = "caption"});
    if (outlook.approach) add_forecast(plan, ui, *outlook.approach, *outlook.proposal.command);
    if (outlook.forecast) add_forecast(plan, ui, *outlook.forecast, action);
    if (battle.question() && plan.size() == 1) plan.clear();
    if (outlook.proposal.verdict.refusal == Refusal::fault)
      plan.push_back({.text = say_refusal(ui.skin(), battle.rules(), outlook.proposal.verdict),
                      .color = "bad",
                      .icon = card_icon(ui, "warning")});
    const Query after = outlook.forecast ? outlook.forecast->after.query() : battle;
    if (!outlook.targets_after.empty())
      plan.push_back(targets_row(ui, after, outlook.targets_after));
    const Peril* const risk = outlook.forecast ? outlook.peril_of(action.unit) : nullptr;
    if (risk != nullptr) plan.push_back(peril_row(ui, after, *risk));

    const Query truth = session_.witnessed();
    const CardRows aims = objectives_card(ui, battle, session_.player(), &truth);
    // On a small screen the objectives give way to the forecast.
    if (plan.empty() || card_height(ui, room.w, aims) + card_height(ui, room.w, plan) < room.h)
      draw_card(ui, room, aims);
    draw_card(ui, room, plan);

    const UnitId hovered = battle.unit_at(session_.cursor());
    const UnitId chosen = session_.asked() ? battle.question().unit : session_.choosing().unit();
    const UnitId unit = hovered ? hovered : chosen ? chosen : session_.featured();
    if (unit) {
      CardRows rows = unit_card(ui, battle, unit);
      const Peril* const peril = outlook.peril_of(unit);
      if (peril != nullptr && peril != risk)
        rows.insert(rows.begin() + 1, peril_row(ui, after, *peril));
      draw_card(ui, room, rows);
    }
    if (!unit && session_.cursor() == nowhere) {
      CardRows story;
      describe(story, battle, battle.rules().looks);
      draw_card(ui, room, story);
    }
    if (battle.rules().grid.contains(session_.cursor()))
      draw_card(ui, room, terrain_card(ui, battle, session_.cursor()));
  }
};

}  // namespace

std::unique_ptr<Panel> make_sidebar(Session& session) { return std::make_unique<Sidebar>(session); }

}  // namespace gridstep::view
