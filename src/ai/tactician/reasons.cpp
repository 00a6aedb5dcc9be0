#include "ai/tactician/reasons.hpp"

#include <algorithm>
#include <map>

namespace gridstep::ai {
namespace {

/// As many as a panel has room for.
constexpr std::size_t most_choices = 5;

}  // namespace

ReasonWriter::ReasonWriter(const Evaluator& evaluator, Explanation& explanation,
                           std::string_view purpose)
    : hp_worth_(static_cast<double>(evaluator.utility().hp_worth())), explanation_(explanation) {
  explanation_ = {std::string(purpose), {}};
}

void ReasonWriter::add(std::vector<Command> commands, const UnitOption& option, bool chosen) {
  const auto in_hp = [&](Value value) { return static_cast<double>(value) / hp_worth_; };
  std::vector<WeighedChoice>& choices = explanation_.choices;
  choices.push_back({.commands = std::move(commands),
                     .chosen = chosen,
                     .effect = in_hp(option.gain),
                     .follow_up = in_hp(option.follow_up),
                     .place = in_hp(option.cell_value),
                     .reply = in_hp(-option.reply)});
  std::ranges::stable_sort(choices, std::greater<>(), &WeighedChoice::worth);
  if (choices.size() > most_choices) choices.erase(choices.end() - (choices.back().chosen ? 2 : 1));
}

void give_purpose(const PhaseNotes& notes, std::string_view purpose) {
  if (notes.explanation != nullptr) notes.explanation->purpose = purpose;
}

void explain_options(const Evaluator& evaluator, const PhaseNotes& notes, UnitId unit,
                     const UnitOptions& options, const UnitOption& chosen) {
  if (notes.explanation == nullptr) return;
  ReasonWriter reasons(evaluator, *notes.explanation,
                       chosen.command < 0     ? "make way, or take a better cell"
                       : chosen.follow_up > 0 ? "prepare for the next command"
                       : chosen.defender      ? "attack from the slot that serves the team best"
                                              : "do what helps most");
  std::map<int, const UnitOption*> best;
  for (const UnitOption& option : options.all) {
    const UnitOption*& known = best[option.command];
    if (known == nullptr || &option == &chosen ||
        (known != &chosen && option.worth() > known->worth()))
      known = &option;
  }
  for (const auto& [command, option] : best) {
    std::vector<Command> commands;
    if (option->at.cost > 0) commands.push_back(Command::move(unit, option->at.cell));
    if (command >= 0) commands.push_back(options.commands[command]);
    reasons.add(std::move(commands), *option, option == &chosen);
  }
}

}  // namespace gridstep::ai
