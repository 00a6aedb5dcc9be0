#include "gridstep/model/registry.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>

namespace gridstep {
namespace {

/// The built-in entry that a name hides, or the end. The first `built_ins` entries are built in.
auto hidden_by(std::string_view name, auto& entries, auto name_of, std::ptrdiff_t built_ins) {
  const auto taken = std::ranges::find(entries, name, name_of);
  if (taken != entries.end() && taken - entries.begin() >= built_ins)
    throw std::invalid_argument("'" + std::string(name) + "' is already registered");
  return taken;
}

}  // namespace

void Registry::set_aside(std::string_view& name) {
  name = *hidden_names_.emplace_back(
      std::make_shared<const std::string>("built-in-" + std::string(name)));
}

void Registry::add(const StepKind& step) {
  const auto hidden = hidden_by(step.name, step_names_, std::identity(), built_in_steps_);
  if (hidden != step_names_.end()) set_aside(*hidden);
  steps_.push_back(&step);
  step_names_.push_back(step.name);
}

void Registry::add_effect(const EffectKind& effect) {
  std::erase_if(effects_,
                [&](const EffectKind& old) { return old.step->name == effect.step->name; });
  effects_.push_back(effect);
}

void Registry::add(Function function) {
  const auto hidden = hidden_by(function.name, functions_, &Function::name, built_in_functions_);
  if (hidden != functions_.end()) {
    functions_.erase(hidden);
    --built_in_functions_;
  }
  functions_.push_back(std::move(function));
}

void Registry::add(PlayerKind player) {
  const auto hidden = hidden_by(player.name, players_, &PlayerKind::name, built_in_players_);
  if (hidden != players_.end()) set_aside(hidden->name);
  players_.push_back(player);
}

void Registry::end_built_ins() {
  built_in_steps_ = std::ssize(steps_);
  built_in_functions_ = std::ssize(functions_);
  built_in_players_ = std::ssize(players_);
}

const EffectKind* Registry::effect(std::string_view name) const {
  for (const EffectKind& kind : effects_)
    if (kind.step->name == name) return &kind;
  return nullptr;
}

PlayerId Registry::player_that(bool PlayerKind::*flag) const {
  PlayerId last;
  for (const PlayerId id : players_.ids())
    if (players_[id].*flag) last = id;
  return last;
}

}  // namespace gridstep
