#include "gridstep/model/registry.hpp"

#include <algorithm>
#include <stdexcept>

namespace gridstep {
namespace {

void claim(std::string_view name, bool taken) {
  if (taken) throw std::invalid_argument("'" + std::string(name) + "' is already registered");
}

}  // namespace

void Registry::add(const StepKind& step) {
  claim(step.name, std::ranges::count(step_names_, step.name) > 0);
  steps_.push_back(&step);
  step_names_.push_back(step.name);
}

void Registry::add(Function function) {
  claim(function.name, std::ranges::count(functions_, function.name, &Function::name) > 0);
  functions_.push_back(std::move(function));
}

void Registry::add(PlayerKind player) {
  claim(player.name, std::ranges::count(players_, player.name, &PlayerKind::name) > 0);
  players_.push_back(player);
}

const EffectKind* Registry::effect(std::string_view name) const {
  for (const EffectKind& kind : effects_)
    if (kind.step->name == name) return &kind;
  return nullptr;
}

}  // namespace gridstep
