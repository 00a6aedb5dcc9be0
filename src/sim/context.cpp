#include "gridstep/sim/context.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "sim/casts.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/fog/witnesses.hpp"
#include "sim/machine.hpp"
#include "sim/sequence.hpp"
#include "sim/slots.hpp"
#include "sim/triggers.hpp"

namespace gridstep {

Context::Context(const Rules& rules, State& state, const Watch& watch, Scratch& scratch)
    : Query(rules, state, true), edited_(state), watch_(watch), scratch_(scratch) {
  work_ = &state.work;
  most_work_ = std::min(watch.most_work, limits::work);
  dice_ = &state.dice;
  roller_ = watch.dice;
  if (watch.events != nullptr && watch.reasons) reasons_ = &gathered_;
}

std::int32_t Context::value(Expr expr) {
  const std::size_t place = gathered_.size();
  const std::int32_t result = evaluate(expr, scope());
  if (explaining() && expr) {
    const Expression& formula = rules().expressions[expr.index];
    std::string text =
        parse_int(formula.text) ? formula.text : fmt::format("{} = {}", formula.text, result);
    gathered_.insert(gathered_.begin() + place, {Reason::Kind::formula, std::move(text),
                                                 formula.where, rules().reads_secret(formula)});
  }
  return result;
}

bool Context::test(Condition condition) {
  if (!explaining() || !condition) return holds(condition, scope());
  const Expression& tested = rules().expressions[condition.index];
  const std::size_t place = gathered_.size();
  if (!tested.reads.has_any({Reads::dice, Reads::locals}) ||
      (roller_ != nullptr && roller_->evaluates())) {
    const bool result = holds(condition, scope());
    gathered_.resize(place);
    return result;
  }
  std::string compared;
  Machine machine(*this, scope(), &compared);
  const bool result = machine.run(tested) != 0;
  spend_work(tested.size + machine.looped());
  gathered_.insert(gathered_.begin() + place,
                   {Reason::Kind::roll,
                    fmt::format("{}: {}{}{}", tested.text, compared, compared.empty() ? "" : ", ",
                                result ? "yes" : "no"),
                    tested.where, rules().reads_secret(tested)});
  return result;
}

void Context::bind(std::string_view name, AnyExpr value, const Scope& seen, LocalChain& chain) {
  const Expression& kept = rules().expressions[value.index];
  const std::size_t place = gathered_.size();
  const bool is_deferred = roller_ != nullptr && roller_->evaluates();
  const std::int32_t result =
      is_deferred ? roller_->evaluate(*this, kept, seen, true) : evaluate(kept, seen);
  if (rules().uses.secrets && has_secrets()) suppose_next_local(*this, kept, seen);
  std::vector<Local>& locals = cast().locals;
  locals.push_back({.type = kept.type, .value = result, .before = chain.end});
  chain = {lane().cast, static_cast<std::int32_t>(locals.size())};
  if (!explaining() || is_deferred) return;
  const std::string shown = value_text(*this, kept.type, result);
  gathered_.insert(gathered_.begin() + place,
                   {Reason::Kind::local,
                    shown == kept.text ? fmt::format("{} = {}", name, shown)
                                       : fmt::format("{} = {} = {}", name, kept.text, shown),
                    kept.where, rules().reads_secret(kept)});
}

Entity Context::party() { return Entity::coded(entity_value(*this, scope().party())); }

Entity Context::entity(Which which, Entity otherwise) {
  return which ? Entity::coded(evaluate(which, scope())) : otherwise;
}

Entity Context::recipient(Which which, Entity otherwise) {
  const Entity found = entity(which, otherwise);
  return found.unit() ? Entity(act_on(found.unit())) : found;
}

UnitId Context::subject(Who who) {
  return act_on(who ? UnitId(evaluate(who, scope()) - 1) : scope().target);
}

UnitId Context::subject_or_passenger(Who who) {
  const UnitId id = who ? UnitId(evaluate(who, scope()) - 1) : scope().target;
  return id && carrier_of(id) ? log_hit(id) : act_on(id);
}

UnitId Context::act_on(UnitId id) {
  if (!alive(id)) return {};
  note_attack(*this, id);
  return log_hit(id);
}

UnitId Context::log_hit(UnitId id) {
  if (lane().cast) {
    std::vector<UnitId>& log = cast().hit_log;
    const auto place = std::ranges::lower_bound(log, id);
    if (place == log.end() || *place != id) log.insert(place, id);
  }
  return id;
}

void Context::run_children(const Scope& their_scope, NodeId parent) {
  if (!parent) parent = node();
  if (!rules().nodes[parent].first_child) return;
  // A blow that is going to miss takes a slot too.
  if (rules().nodes[parent].tree_may.has(May::harm)) note_attack(*this, their_scope.target);
  if (explaining()) keep_scoped_reasons(lane().queue.size());
  lane().queue.insert(Step::of(Sequence{}, their_scope, parent));
}

void Context::fork(const Step& first, Lane::Link link, CastId its_cast) {
  scratch_.forks.push_back({first, link, its_cast ? its_cast : lane().cast});
}

Duration Context::resolve(Duration duration, const Scope& seen) {
  if (seen.team && lane().cast && cast().team) duration = for_team(rules(), duration);
  if (duration.formula < 0) return duration;
  return {std::clamp(evaluate(Expr{duration.formula}, seen), 1, limits::turns), duration.unit};
}

void Context::wait(Duration duration) {
  if (duration.outlasts_command()) sleep_turns_ = resolve(duration, scope());
  if (duration.unit == Duration::Unit::millis) wait_millis(duration.count);
}

void Context::wait_millis(Millis time) {
  if (time > 0) sleep_millis_ = time;
}

bool Context::try_to_pass(Millis time) {
  const bool alone = edited_.ready.size() == 1 && edited_.clock.empty() && scratch_.forks.empty();
  const bool passes = alone && lane().cut == Lane::Cut::no && edited_.now + time <= horizon_;
  if (passes)
    edited_.now += time;
  else
    wait_millis(time);
  return passes;
}

void Context::set_var(VarId var, std::int32_t value) {
  const std::int32_t before = std::exchange(edited_.vars[var], value);
  if (before != value) emit(events::VarChanged{var, before, value});
}

void Context::spend_effect(Location blamed) {
  if (++edited_.effects_run > limits::effects)
    throw Fault{blamed, "over the limit of 1,000,000 effects in one command", true};
  constexpr int work_of_an_effect = 25;
  spend_work(work_of_an_effect);
}

bool Context::may_show_cells(std::int64_t count) {
  constexpr std::int64_t most_shown = 1'000'000;
  return watched() && (scratch_.cells_shown += count) <= most_shown;
}

void Context::report(const Fault& fault) {
  if (edited_.refusable) throw Fault(fault);
  scratch_.ran_away |= fault.runaway;
  // A rule that fails for every unit would otherwise bury the first message.
  constexpr std::size_t most_kept = 20;
  if (scratch_.faults.size() >= most_kept) return;
  scratch_.faults.push_back(rules().error_at(fault.where, fault.message));
  emit(events::Faulted{scratch_.faults.back()});
}

void Context::keep_reasons(LaneId for_lane) {
  for (const Reason& reason : gathered_) scratch_.kept_reasons.emplace_back(for_lane, reason);
}

void Context::recall_reasons() {
  std::erase_if(scratch_.kept_reasons, [&](const auto& kept) {
    if (kept.first == lane_) gathered_.push_back(kept.second);
    return kept.first == lane_;
  });
}

void Context::keep_scoped_reasons(std::size_t depth) {
  constexpr std::size_t most_kept = 200;
  for (Reason& reason : gathered_) {
    if (reason.where.line == 0) reason.where = where();
    const bool is_scoped = reason.kind == Reason::Kind::local || reason.kind == Reason::Kind::roll;
    if ((is_scoped || gathered_.front().kind != Reason::Kind::formula) &&
        reason.kind != Reason::Kind::modifier && scratch_.scoped_reasons.size() < most_kept)
      scratch_.scoped_reasons.push_back({lane_, depth, reason});
  }
}

void Context::drop_scoped_reasons(std::size_t from_depth) {
  if (scratch_.scoped_reasons.empty()) return;
  std::erase_if(scratch_.scoped_reasons, [&](const Scratch::ScopedReason& kept) {
    return kept.lane == lane_ && kept.depth >= from_depth;
  });
}

void Context::add_reason(Reason::Kind kind, std::string text, Location from, bool is_secret) {
  if (explaining()) gathered_.push_back({kind, std::move(text), from, is_secret});
}

UnitId Context::chosen_unit() {
  if (step_ == nullptr) return {};
  if (step_->is<CastNews>()) return scope().other;
  if (!lane().cast) return {};
  if (scope().pick < 0) return cast().aimed_unit;
  const bool picks_units =
      scope().pick < std::ssize(cast().picked) && cast().picked[scope().pick].unit;
  return picks_units ? scope().target : UnitId();
}

void Context::record(Event::What what) {
  Event& event = watch_.events->emplace_back(Event{std::move(what), edited_.now});
  if (step_ != nullptr) event.where = where();
  if (lane().cast) {
    event.actor = cast().caster;
    event.ability = cast().ability;
    event.team = cast().team;
    event.trigger = cast().trigger;
    if (step_ != nullptr) event.source = scope().source;
  }
  if (has_secrets())
    note_witnesses(Query(rules(), state()), event, chosen_unit(),
                   event.team ? cast().aimed_cell : nowhere);
  if (!explaining()) return;
  event.why = gathered_;
  for (Reason& reason : event.why)
    if (reason.where.line == 0) reason.where = event.where;
  for (LaneId up = lane_; up && edited_.lanes[up].cast == lane().cast;
       up = edited_.lanes[up].parent)
    for (const Scratch::ScopedReason& kept : scratch_.scoped_reasons)
      if (kept.lane == up) event.why.push_back(kept.reason);
  if (const ItemId held = step_ != nullptr ? scope().item : ItemId()) {
    const PileId pile = item(held).pile;

    event.why.push_back({Reason::Kind::item, item_type(held).looks.name, item_type(held).where,
                         pile && (rules().piles[pile].secret || rules().piles[pile].face_down)});
  }
  constexpr int most_causes = 8;
  CastId id = lane().cast;
  for (int told = 0; id && told < most_causes; ++told, id = edited_.casts[id].cause)
    if (const NodeId trigger = edited_.casts[id].trigger)
      event.why.push_back({Reason::Kind::trigger, rules().nodes[trigger].title,
                           rules().nodes[trigger].where, is_secret_trigger(rules(), trigger)});
}

}  // namespace gridstep
