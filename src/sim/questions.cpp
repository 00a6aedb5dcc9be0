#include "sim/questions.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/items.hpp"
#include "sim/lanes.hpp"
#include "sim/legality.hpp"
#include "sim/outcome.hpp"
#include "sim/piles.hpp"

namespace gridstep {
namespace {

const Offer* find_offer(const Question& question, const Choice& choice) {
  const auto found = std::ranges::find(question.offers, choice, &Offer::choice);
  return found == question.offers.end() ? nullptr : &*found;
}

/// The items among which the side that is asked counts that one's place.
std::vector<ItemId> items_beside(const Query& battle, ItemId item) {
  const TeamId asked = battle.deciding_team();
  return items_as_seen(battle, asked ? battle.rules().teams[asked].side : TagId(),
                       battle.item(item).holder, battle.item(item).pile);
}

/// A side that has picked a card blindly is told only whose it was.
Choice as_told(const Query& battle, Choice choice) {
  const ItemId item = choice.picked.item();
  const TagId side = battle.rules().teams[battle.question().team].side;
  if (item && is_secret_from(battle, side, battle.item(item).holder, battle.item(item).pile))
    choice.picked = battle.item(item).holder;
  return choice;
}

/// A unit and its cell are interchangeable. An item's id means the first such that is on offer.
const Offer* offer_named(const Query& battle, const Command& answer) {
  const Question& question = battle.question();
  const Entity sample = question.offers.front().choice.picked;
  if (answer.option) return find_offer(question, {answer.option});
  if (answer.item) {
    if (const UnitId carrier = sample.unit() ? battle.carrier_of(sample.unit()) : UnitId()) {
      const std::vector<UnitId> aboard = battle.passengers_of(carrier);
      const int place = answer.item.position;
      if (answer.item.type || place < 1 || place > std::ssize(aboard)) return nullptr;
      return find_offer(question, {{}, aboard[place - 1]});
    }
    if (!sample.item()) return nullptr;
    const auto is_offered = [&](ItemId item) {
      return find_offer(question, {{}, item}) != nullptr;
    };
    const ItemId item =
        find_item(battle, items_beside(battle, sample.item()), answer.item, is_offered);
    return item ? find_offer(question, {{}, item}) : nullptr;
  }
  if (answer.target && !battle.state().units.has(answer.target)) return nullptr;
  if (answer.target && !battle.alive(answer.target))
    return battle.carrier_of(answer.target) ? find_offer(question, {{}, answer.target}) : nullptr;
  if (!answer.target && !battle.rules().grid.contains(answer.cell)) return nullptr;
  for (const Cell cell : answer.target ? battle.footprint(answer.target) : answer.cell) {
    const Entity picked = sample.unit() ? Entity(battle.unit_at(cell)) : Entity(cell);
    if (const Offer* offer = picked ? find_offer(question, {{}, picked}) : nullptr) return offer;
  }
  return nullptr;
}

bool is_none(const Command& answer) {
  return !answer.option && !answer.item && !answer.target && answer.cell == nowhere;
}

/// Real time stands still, and the next command counts it from 0.
void stop_the_clock(State& state) {
  for (Timer& timer : state.clock) timer.due.time -= state.now;
  state.now = 0;
}

}  // namespace

Respondent::Respondent(Context& battle, TeamId team) : truth_(battle), scope_(battle.scope()) {
  const TagId side = battle.rules().teams[team].side;
  if (!side || !battle.has_secrets()) return;
  known_.emplace(battle, side, battle.lane_id());
  scope_ = known_->side().scope(scope_, battle.lane().cast ? &battle.cast() : nullptr);
}

TeamId answering_team(const Query& battle, Entity chooser) {
  if (chooser.unit()) return battle.unit(chooser.unit()).team;
  return chooser.team() ? chooser.team() : battle.rules().first_team;
}

Verdict check_answer(const Query& battle, const Command& answer) {
  if (battle.state().outcome != Outcome::playing) return Refusal::over;
  if (!battle.question()) return Refusal::no_question;
  if (is_none(answer)) return battle.question().optional ? Refusal::none : Refusal::needs_answer;
  const Offer* const offer = offer_named(battle, answer);
  if (offer == nullptr) return Refusal::not_offered;
  return offer->lacking ? too_dear(battle.rules(), offer->lacking, offer->price) : Verdict();
}

void give_answer(Context& battle, const Command& answer) {
  State& state = battle.edit();
  const Offer* const offer = is_none(answer) ? nullptr : offer_named(battle, answer);
  state.answer = offer != nullptr ? offer->choice : Choice();
  if (battle.watched())
    battle.emit(events::Answered{.team = state.question.team,
                                 .unit = state.question.unit,
                                 .choice = as_told(battle, *state.answer),
                                 .text = offer != nullptr ? battle.offer_text(*offer) : ""});
  state.question = {};
}

std::optional<Choice> Context::ask(Entity chooser, std::vector<Offer> offers, bool optional) {
  const TeamId team = answering_team(*this, chooser);
  const Respondent asked(*this, team);
  std::erase_if(offers, [&](const Offer& offer) {
    return offer.choice.picked && !asked.as_offered(offer.choice.picked);
  });
  const auto first = std::ranges::find(offers, StatId(), &Offer::lacking);
  if (first == offers.end()) return Choice();
  const Control control = rules().teams[team].control;
  if (control == Control::none || is_out(*this, team)) {
    spend_effect(where());
    return first->choice;
  }
  // A question ends an interrupted pick, as a wait does.
  abandon_picks_above(edited_, lane_);
  if (lane().cut != Lane::Cut::no) {
    abandon(edited_, lane_);
    return std::nullopt;
  }
  edited_.computer_answers = control == Control::ai ? edited_.computer_answers + 1 : 0;
  if (edited_.computer_answers > limits::answers) {
    edited_.computer_answers = 0;
    throw Fault{where(), "over the limit of 1,000 computer answers in a row", true};
  }
  edited_.question = {.lane = lane_,
                      .node = node(),
                      .team = team,
                      .unit = chooser.unit(),
                      .optional = optional,
                      .offers = std::move(offers)};
  if (watched())
    emit(events::Asked{
        team, chooser.unit(),
        node() ? asked.battle().fill_in(rules().nodes[node()].text, asked.scope()) : ""});
  stop_the_clock(edited_);
  return std::nullopt;
}

Command Query::command_for(const Choice& choice) const {
  Command answer = Command::choose();
  answer.option = choice.option;
  answer.target = choice.picked.unit();
  answer.cell = choice.picked.cell();
  if (const ItemId picked = choice.picked.item()) {
    const std::vector<ItemId> held = items_beside(*this, picked);
    answer.item.position =
        static_cast<std::int16_t>(std::ranges::find(held, picked) - held.begin() + 1);
  }
  return answer;
}

const Scope& Query::question_scope() const {
  return question() ? state_.lanes[question().lane].queue.front().scope : no_scope;
}

std::string Query::question_text() const {
  if (has_secrets()) return KnownBattle(*this).query().question_text();
  return question().node ? fill_in(rules_.nodes[question().node].text, question_scope()) : "";
}

std::string Query::offer_text(const Offer& offer) const {
  if (has_secrets()) {
    const KnownBattle known(*this);
    Offer seen = offer;
    seen.choice.picked = known.side().as_offered(offer.choice.picked);
    return known.query().offer_text(seen);
  }
  if (!offer.choice.option) return name_of(offer.choice.picked);
  const std::string name =
      offer.node ? fill_in(rules_.nodes[offer.node].text, question_scope()) : "";
  return name.empty() ? rules_.name(offer.choice.option) : name;
}

}  // namespace gridstep
