// A cache in four stages: the battle, the choice so far, the cursor, and the perils. Each stage
// depends on those before it, so a change works out that stage and all the later ones again. Perils
// are the dearest, and wait until the cursor has come to rest.
#include "view/battle/outlook.hpp"

#include <algorithm>

#include "play/anchors.hpp"
#include "play/attacks.hpp"
#include "play/forecast/perils.hpp"
#include "view/battle/backing_out.hpp"
#include "view/battle/selection.hpp"

namespace gridstep::view {
namespace {

/// Too short to notice, and long enough that a cursor on its way across the board costs nothing.
constexpr int cursor_rest_ms = 60;

bool changed(auto& remembered, const auto& value) {
  return std::exchange(remembered, value) != value;
}

}  // namespace

void Outlook::refresh(App& app, const Playback& playback, const Selection& selection) {
  const Battle& now = playback.observation().battle;
  const Choosing& choosing = selection.choosing();
  bool stale = changed(revision_, playback.revision());
  stale |= changed(ready_, playback.ready());
  if (stale) ask_about_battle(playback);
  stale |= changed(choice_, std::pair(choosing.step().name(), choosing.draft()));
  if (stale) ask_about_choice(now, choosing);
  stale |= changed(cursor_, std::pair(selection.cursor(), selection.proposed()));
  if (stale) ask_about_cursor(now, selection);
  // A condition as it was typed means something only to its author.
  if (stale && forecast && forecast->no_effect && !app.authoring())
    std::erase_if(forecast->no_effect->reasons,
                  [](const Reason& reason) { return reason.kind != Reason::Kind::ban; });
  if (stale) {
    reckoning_ = {};
    perils_due_ = app.now() + cursor_rest_ms;
  }
  if (ready_ && perils_due_) ask_about_perils(app, now);
}

void Outlook::ask_about_perils(App& app, const Battle& now) {
  const std::int64_t wait = perils_due_.value() - app.now();
  const bool is_known = !forecast && perils_now_;
  if (wait > 0 && !is_known) return app.wake_in(static_cast<int>(wait));
  if (!reckoning_) reckoning_ = reckon_perils(now);
  if (reckoning_.advance(slice_of_perils)) {
    perils_due_.reset();
    return reckoning_.finish();
  }
  // A frame refreshes several times, and is to wait for only one slice.
  perils_due_ = app.now() + 1;
  app.wake_in(1);
}

/// What is shown changes only at the end.
Sliced<> Outlook::reckon_perils(Battle now) {
  const TeamId team = now.query().deciding_team();
  if (!forecast) {
    if (!perils_now_) perils_now_ = co_await find_perils(now, team);
    perils = perils_now_.value();
    co_return;
  }
  const Battle& before = approach ? approach->after : now;
  std::vector<Peril> without_it;
  if (forecast->dice) without_it = co_await find_perils(before, team);
  perils = co_await find_perils(forecast->after, team);
  if (forecast->dice) allow_for_bad_luck(without_it);
}

/// The forecast's battle is only its likeliest result. An enemy that may outlive the command is
/// still to be feared, and a unit may come out of it with its least hp.
void Outlook::allow_for_bad_luck(const std::vector<Peril>& without_it) {
  const Query after = forecast.value().after.query();
  const auto is_in_doubt = [&](UnitId unit) {
    const UnitForecast* const fate = forecast_of(unit);
    const auto uncertain = [](double odds) { return odds > 0 && odds < 1; };
    return fate != nullptr && (uncertain(fate->death_odds) || uncertain(fate->move_odds) ||
                               std::ranges::any_of(fate->gain_odds, uncertain));
  };
  for (const Peril& unchanged : without_it) {
    if (!after.alive(unchanged.unit) || std::ranges::none_of(unchanged.from, is_in_doubt)) continue;
    const auto known = std::ranges::find(perils, unchanged.unit, &Peril::unit);
    if (known == perils.end())
      perils.push_back(unchanged);
    else if (known->most_harm < unchanged.most_harm)
      *known = unchanged;
  }
  for (Peril& peril : perils) {
    const UnitForecast* const fate = forecast_of(peril.unit);
    peril.may_fall |= fate != nullptr && peril.most_harm >= fate->hp_low;
    peril.is_limit = false;
  }
}

void Outlook::ask_about_battle(const Playback& playback) {
  const Query battle = playback.query();
  perils.clear();
  perils_now_.reset();
  last_forecast_.reset();
  // A line of dialogue may speak of what has just been announced.
  const Battle& known = (playback.held() ? playback.upcoming() : playback.observation()).battle;
  const bool is_on_board = &known == &playback.battle();
  const bool is_new = changed(announced_in_, playback.news_number());
  if (known.settled() && (is_on_board || is_new || playback.held()))
    announced_now_ = announcements(known);
  // While news plays out, that stands for those who are still casting.
  if (!is_on_board) {
    std::erase_if(announced_now_, [&](const Announcement& old) {
      return old.caster &&
             (!battle.state().units.has(old.caster) || battle.unit(old.caster).casts == 0);
    });
  }
  backs_out = ready_ && backs_out_by_undo(playback.match(), playback.observation());
  readiness.clear();
  team_actions.clear();
  if (!ready_ || battle.question() || battle.state().deploying) return;
  team_actions = gridstep::team_actions(battle, battle.deciding_team());
  for (const UnitId unit : battle.state().units.ids()) {
    if (!takes_orders(battle, unit)) continue;
    // Cargo and the like never have anything to do.
    if (battle.stat(unit, stats::move) <= 0 && battle.abilities_of(unit).empty()) continue;
    readiness.push_back({unit, can_move(battle, unit), can_act(battle, unit)});
  }
}

void Outlook::ask_about_choice(const Battle& now, const Choosing& choosing) {
  destinations.clear();
  reach.clear();
  targets.clear();
  const Query battle = now.query();
  const Command& draft = choosing.draft();
  if (!ready_) return;
  for (const Offer& offer : battle.question().offers) {
    if (const Cell cell = cell_of(battle, offer.choice); cell != nowhere) targets.push_back(cell);
  }
  std::sort(targets.begin(), targets.end());
  if (battle.question() || !draft.caster() || choosing.at<ChooseUse>()) return;

  if (choosing.at<ChooseAction>()) {
    for (const auto& [cell, anchor] : walk_anchors(battle, draft.unit))
      destinations.push_back(cell);
    for (const UnitId other : battle.state().on_board) {
      const Cell cell = battle.unit(other).cell;
      if (other != draft.unit && choosing.foresee(now, cell).command) targets.push_back(cell);
    }
  } else if (needs_aim(battle.rules(), draft)) {
    ask_about_aim(now, choosing);
  } else if (draft.unit) {
    targets.push_back(battle.unit(draft.unit).cell);
  }
  std::sort(targets.begin(), targets.end());
  targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
}

void Outlook::ask_about_aim(const Battle& now, const Choosing& choosing) {
  const Query battle = now.query();
  const Grid& grid = battle.rules().grid;
  const Command& draft = choosing.draft();
  const auto try_target = [&](Cell cell) {
    if (choosing.foresee(now, cell).command) targets.push_back(cell);
  };
  const Footprint own = draft.unit ? battle.footprint(draft.unit) : Cell(0, 0);
  if (draft.verb == Command::Verb::face) {
    for (const Cell from : own)
      for (const Cell heading : grid.directions())
        if (const Cell cell = grid.shifted(from, heading); !own.contains(cell)) try_target(cell);
    return;
  }
  const Ability& ability = battle.rules().abilities[draft.ability];
  if (ability.aim == Aim::direction) return grid.for_each_near(own, 1, try_target);

  const Range range = draft.unit ? battle.range(draft) : Range{0, grid.width + grid.height};
  grid.for_each_near(own, range.high, [&](Cell cell) {
    if (draft.unit && battle.check_reach(ability, range, own, cell) == Refusal::none)
      reach.push_back(cell);
    if (ability.aim == Aim::cell && !battle.unit_at(cell)) try_target(cell);
  });
  // A modifier may lengthen the range against some units only.
  for (const UnitId other : battle.state().on_board) {
    const Footprint cells = battle.footprint(other);
    for (const Cell cell : ability.aim == Aim::cell ? cells : cells.anchor) try_target(cell);
  }
  if (draft.unit || ability.aim != Aim::cell) return;
  // A team's range is the whole map, so only its targets are worth an outline.
  reach = targets;
  std::sort(reach.begin(), reach.end());
}

bool Outlook::is_target(const Query& battle, Cell cell) const {
  const UnitId there = battle.unit_at(cell);
  return std::ranges::binary_search(targets, cell) ||
         (there && std::ranges::binary_search(targets, battle.unit(there).cell));
}

void Outlook::ask_about_cursor(const Battle& now, const Selection& selection) {
  ++edition_;
  targets_after.clear();
  proposal = {};
  forecast.reset();
  approach.reset();
  path.reset();
  announced = announced_now_;
  if (!ready_) return;

  const Choosing& choosing = selection.choosing();
  const bool aimless = choosing.at<ChooseTarget>() && !needs_aim(now.rules(), choosing.draft());
  if (selection.proposed()) {
    proposal.command = selection.proposed();
  } else if (selection.cursor() != nowhere || aimless) {
    proposal = choosing.foresee(now, selection.cursor());
  }
  if (!proposal.command) return;

  const Command command = *proposal.command;
  Forecast ahead = foresee(now, command);
  if (!ahead.verdict) {
    proposal = {{}, ahead.verdict};
    return;
  }
  if (proposal.then) {
    approach = std::move(ahead);
    ahead = gridstep::forecast(approach->after, *proposal.then);
  }
  announced = announcements(ahead.after);
  forecast = std::move(ahead);
  if (command.verb == Command::Verb::move) {
    const Query battle = now.query();
    path = battle.path(command.unit, command.cell, battle.moves_left(command.unit), command.via);
    if (!approach) find_targets_after(command.unit);
  }
}

const Forecast& Outlook::foresee(const Battle& now, const Command& command) {
  if (!last_forecast_ || last_forecast_->first != command)
    last_forecast_.emplace(command, gridstep::forecast(now, command));
  return last_forecast_->second;
}

void Outlook::find_targets_after(UnitId walker) {
  const Battle& after = forecast.value().after;
  const Query battle = after.query();
  if (after.over() || battle.question() || !battle.may_act(walker)) return;
  for (const UnitId other : battle.state().units.ids()) {
    if (battle.alive(other) && battle.enemies(walker, other) &&
        plain_attack(after, walker, other).command)
      targets_after.push_back(battle.unit(other).cell);
  }
  std::ranges::sort(targets_after);
}

const Peril* Outlook::peril_of(UnitId unit) const {
  const auto found = std::ranges::find(perils, unit, &Peril::unit);
  return found == perils.end() ? nullptr : &*found;
}

const UnitForecast* Outlook::forecast_of(UnitId unit) const {
  if (!forecast) return nullptr;
  for (const UnitForecast& one : forecast->units) {
    if (one.unit == unit) return &one;
  }
  return nullptr;
}

}  // namespace gridstep::view
