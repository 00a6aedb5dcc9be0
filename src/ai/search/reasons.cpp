#include "ai/search/reasons.hpp"

#include <algorithm>

#include "play/computer/explanation.hpp"

namespace gridstep::ai {
namespace {

/// As many as a panel has room for.
constexpr std::size_t most_choices = 5;

std::string_view purpose_of(const Turn& turn, const Turn& idle) {
  if (turn.commands.empty()) return {};
  if (turn.commands.front().verb == Command::Verb::choose) return "answer as serves it best";
  if (turn.strikes) return "attack from the slot that serves the team best";
  if (turn.use() == nullptr)
    return turn.reply - idle.reply > turn.place - idle.place ? "get out of harm's way"
                                                             : "take a better cell";
  const Value ahead = turn.later + turn.follow_up - idle.later - idle.follow_up;
  return ahead > turn.effect ? "prepare for what comes next" : "do what helps most";
}

}  // namespace

void give_purpose(const PhaseNotes& notes, std::string_view purpose) {
  if (notes.explanation != nullptr) *notes.explanation = {std::string(purpose), {}};
}

void explain(const PhaseNotes& notes, const Utility& utility, std::span<const Turn> turns) {
  if (notes.explanation == nullptr || turns.empty()) return;
  const auto does_nothing = std::ranges::find_if(turns, [](const Turn& turn) {
    return turn.commands.empty() || turn.commands.front() == Command::choose();
  });
  // All that would happen anyway is left out.
  const Turn& idle = does_nothing != turns.end() ? *does_nothing : turns.back();
  const auto in_hp = [&](Value value) {
    return static_cast<double>(value) / static_cast<double>(utility.hp_worth());
  };
  give_purpose(notes, purpose_of(turns.front(), idle));
  for (const Turn& turn : turns) {
    if (&turn >= turns.data() + std::min(turns.size(), most_choices - 1) && &turn != &idle)
      continue;
    notes.explanation->choices.push_back(
        {.commands = turn.commands,
         .chosen = &turn == turns.data(),
         .effect = in_hp(turn.effect - idle.effect),
         .follow_up = in_hp(turn.later + turn.follow_up - idle.later - idle.follow_up),
         .place = in_hp(turn.place - idle.place),
         .reply = in_hp(turn.reply - idle.reply)});
  }
}

}  // namespace gridstep::ai
