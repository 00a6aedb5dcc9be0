#include "gridstep/model/registry.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "model/words.hpp"

namespace gridstep {
namespace {

// What release 1.0 built in. These lists never grow.
constexpr Words first_steps = word_list<
    "start phase end judge await-command timers herald each-unit one-unit sequence cast cast-news "
    "stride hurt bury entering leaving expire announce trigger damage heal set strike enter exit "
    "toggle mark unmark push dash teleport swap slide bump spawn change-terrain use interrupt hold "
    "if else repeat channel wait group parallel background branch targets cells projectile flight "
    "spell touch next say camera sound particles at walk">;
constexpr Words first_functions = word_list<
    "min max abs clamp chance distance sees has stacks cooldown count terrain marked tagged">;
constexpr Words first_players = word_list<"idle guard tactician search random">;

/// The entry that must give way to that name, or the end.
auto displaced(auto& entries, auto name_of, std::vector<std::string_view>& yielding,
               std::string_view name) {
  const auto taken = std::ranges::find(entries, name, name_of);
  if (taken != entries.end() && std::erase(yielding, name) == 0)
    throw std::invalid_argument("'" + std::string(name) + "' is already registered");
  return taken;
}

void note_if_later(std::string_view name, Words first, std::vector<std::string_view>& yielding) {
  if (std::ranges::count(first, name) == 0) yielding.push_back(name);
}

}  // namespace

void Registry::add(const StepKind& step) {
  // The engine may still run the step that gives way, so saves need another name for it.
  if (const auto old = displaced(step_names_, std::identity(), yielding_steps_, step.name);
      old != step_names_.end())
    *old = *displaced_names_.emplace_back(
        std::make_shared<const std::string>("built-in-" + std::string(step.name)));
  steps_.push_back(&step);
  step_names_.push_back(step.name);
}

void Registry::add_effect(const EffectKind& effect) {
  std::erase_if(effects_,
                [&](const EffectKind& old) { return old.step->name == effect.step->name; });
  effects_.push_back(effect);
}

void Registry::add(Function function) {
  const auto old = displaced(functions_, &Function::name, yielding_functions_, function.name);
  (old != functions_.end() ? *old : functions_.emplace_back()) = std::move(function);
}

void Registry::add(PlayerKind player) {
  const auto old = displaced(players_, &PlayerKind::name, yielding_players_, player.name);
  (old != players_.end() ? *old : players_.emplace_back()) = player;
}

void Registry::end_built_ins() {
  for (const std::string_view name : step_names_) note_if_later(name, first_steps, yielding_steps_);
  for (const Function& function : functions_)
    note_if_later(function.name, first_functions, yielding_functions_);
  for (const PlayerKind& player : players_)
    note_if_later(player.name, first_players, yielding_players_);
}

const EffectKind* Registry::effect(std::string_view name) const {
  for (const EffectKind& kind : effects_)
    if (kind.step->name == name) return &kind;
  return nullptr;
}

}  // namespace gridstep
