#include "gridstep/model/command.hpp"

#include "model/words.hpp"

namespace gridstep {
namespace {

std::string_view sentence(Refusal refusal) {
  switch (refusal) {
    case Refusal::none: return "it is allowed";
    case Refusal::over: return "the battle is over";
    case Refusal::not_ready: return "the battle is not waiting for your command";
    case Refusal::unknown: return "there is no such unit, ability or state in the battle";
    case Refusal::dead: return "the unit is dead";
    case Refusal::wrong_phase: return "it is not that unit's phase";
    case Refusal::off_map: return "the cell is off the map";
    case Refusal::occupied: return "the cell is taken";
    case Refusal::impassable: return "the unit cannot walk there";
    case Refusal::too_far: return "there is no way there within the moves left";
    case Refusal::rooted: return "the unit is rooted by its cast";
    case Refusal::banned: return "that is forbidden";
    case Refusal::not_owned: return "the unit does not have that ability";
    case Refusal::busy: return "the unit is busy with another cast";
    case Refusal::no_actions: return "the unit has too few actions left";
    case Refusal::cooling_down: return "the ability is on cooldown";
    case Refusal::too_dear: return "the unit cannot pay the cost";
    case Refusal::needs_aim: return "the ability needs a target";
    case Refusal::takes_no_aim: return "the ability takes no target";
    case Refusal::wrong_target: return "the ability cannot be aimed at that; see its 'aim'";
    case Refusal::not_straight: return "the cell is not straight along a direction";
    case Refusal::out_of_range: return "the target is out of range";
    case Refusal::out_of_sight: return "the target is out of sight";
    case Refusal::requirement: return "the ability's requirement does not hold";
    case Refusal::needs_recipe: return "the ability needs a recipe: spell=emission/form/element";
    case Refusal::takes_no_recipe: return "the ability takes no recipe";
    case Refusal::unknown_part: return "the ability lacks a part of that recipe";
    case Refusal::too_many_links: return "the recipe has too many links";
    case Refusal::let_go_early: return "the button was let go before the charge was ready";
    case Refusal::not_casting: return "the unit has no cast in progress";
    case Refusal::not_cancellable: return "the cast cannot be cancelled";
    case Refusal::nothing_to_undo: return "there is nothing to undo";
    case Refusal::nothing_to_redo: return "there is nothing to redo";
    case Refusal::undo_banned: return "the scenario does not allow that undo";
    case Refusal::fault: return "a rule met a fault";
    case Refusal::question_open: return "a question is open; answer it with 'choose'";
    case Refusal::no_question: return "no question is open";
    case Refusal::not_offered: return "that is not among the answers";
    case Refusal::step_rule: return "a step rule bars the way";
    case Refusal::no_facing: return "units have no facing in this battle";
    case Refusal::already_facing: return "the unit already faces that way";
    case Refusal::deploying: return "units are being deployed; 'end' begins the battle";
    case Refusal::not_deploying: return "units can be deployed only before the battle";
    case Refusal::not_reserve: return "the unit cannot be deployed or benched now";
    case Refusal::not_deployment_cell: return "units cannot be deployed on that cell";
    case Refusal::too_many_deployed: return "no more units may be deployed";
    case Refusal::must_deploy: return "that unit must fight";
    case Refusal::no_room: return "the unit does not fit there";
    case Refusal::needs_answer: return "the question must be answered";
    case Refusal::wrong_item:
      return "the unit holds no such item that suits it and lends the ability";
  }
  return {};
}

}  // namespace

Words words(Refusal) {
  return word_list<
      "none over not_ready unknown dead wrong_phase off_map occupied impassable too_far rooted "
      "banned not_owned busy no_actions cooling_down too_dear needs_aim takes_no_aim wrong_target "
      "not_straight out_of_range out_of_sight requirement needs_recipe takes_no_recipe "
      "unknown_part too_many_links let_go_early not_casting not_cancellable nothing_to_undo "
      "nothing_to_redo undo_banned fault question_open no_question not_offered needs_answer "
      "wrong_item step_rule no_facing already_facing deploying not_deploying not_reserve "
      "not_deployment_cell too_many_deployed must_deploy no_room">;
}

std::string to_string(const Verdict& verdict) {
  std::string text(sentence(verdict.refusal));
  if (!verdict.detail.empty()) text += " (" + verdict.detail + ")";
  return text;
}

}  // namespace gridstep
