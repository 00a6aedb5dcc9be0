// Cards for the objectives, the chosen ability and its forecast, and what is under the cursor.
#include "view/battle/cards/cards.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

class Sidebar : public Panel {
 public:
  Sidebar(const Playback& playback, const Selection& selection, Hud& hud)
      : playback_(playback), selection_(selection), hud_(hud) {}

  void draw(Ui& ui) override {
    const Query battle = playback_.query();
    const Outlook& outlook = selection_.outlook();
    Rect& room = hud_.sidebar_room();
    const Command& action =
        outlook.proposal.command ? outlook.foreseen() : selection_.choosing().draft();
    CardRows plan = action.ability ? ability_card(ui, battle, action) : CardRows{};
    if (outlook.forecast && battle.question())
      plan.push_back({.text = ui.say("question.then"), .font = "caption"});
    const Players& players = playback_.players();
    if (outlook.approach)
      add_forecast(plan, ui, players, *outlook.approach, *outlook.proposal.command);
    if (outlook.forecast) add_forecast(plan, ui, players, *outlook.forecast, action);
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

    if (!ui.skin().shows("forecast")) plan.clear();
    const CardRows aims =
        ui.skin().shows("objectives")
            ? objectives_card(ui, battle, playback_.player(), playback_.observation().objectives)
            : CardRows{};
    std::vector<CardRows> cards;
    // On a small screen the objectives give way to the forecast.
    if (plan.empty() || card_height(ui, room.w, aims) + card_height(ui, room.w, plan) < room.h)
      cards.push_back(aims);
    const ItemId card = selection_.featured().item();
    const bool is_aimed = action.ability && battle.lender(action) == card;
    if (card && playback_.at_rest() && !is_aimed) cards.push_back(playing_card(ui, battle, card));
    cards.push_back(std::move(plan));

    const UnitId hovered = battle.unit_at(selection_.cursor());
    const UnitId chosen = playback_.asked() ? battle.question().unit : selection_.choosing().unit();
    const UnitId unit = hovered ? hovered : chosen ? chosen : selection_.featured().unit();
    if (unit) {
      CardRows rows = unit_card(ui, battle, unit, playback_.commands(unit));
      const Peril* const peril = outlook.peril_of(unit);
      if (peril != nullptr && peril != risk)
        rows.insert(rows.begin() + 1, peril_row(ui, after, *peril));
      cards.push_back(std::move(rows));
    }
    if (!unit && !card && !action.ability && selection_.cursor() == nowhere)
      describe(cards.emplace_back(), battle, battle.rules().looks);
    if (ui.skin().shows("terrain_card") && battle.rules().grid.contains(selection_.cursor()))
      cards.push_back(terrain_card(ui, battle, selection_.cursor()));
    draw_cards(ui, room, cards);
  }

 private:
  const Playback& playback_;
  const Selection& selection_;
  Hud& hud_;
};

}  // namespace

std::unique_ptr<Panel> make_sidebar(const Playback& playback, const Selection& selection,
                                    Hud& hud) {
  return std::make_unique<Sidebar>(playback, selection, hud);
}

}  // namespace gridstep::view
