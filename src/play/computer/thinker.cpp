#include "play/computer/thinker.hpp"

#include <atomic>
#include <utility>

namespace gridstep {

/// What the background shares with the caller.
struct Thinker::Mind {
  Mind(PlayerId kind, Difficulty difficulty) : phase(kind, difficulty) {}

  std::optional<Command> think(bool in_one_go) {
    std::optional<Command> command;
    while (battle && !command && wanted) {
      command = phase.think(*battle);
      if (!in_one_go) break;
    }
    if (command) battle.reset();
    return command;
  }

  ComputerPhase phase;
  std::optional<Battle> battle;  ///< While a thought is unfinished.
  std::atomic<bool> wanted = true;
};

Thinker::Thinker(PlayerId kind) : kind_(kind), mind_(std::make_shared<Mind>(kind, difficulty_)) {}
Thinker::~Thinker() { mind_->wanted = false; }

void Thinker::play_as(PlayerId kind, Difficulty difficulty) {
  if (kind == kind_ && difficulty == difficulty_) return;
  kind_ = kind;
  difficulty_ = difficulty;
  forget();
}

Command Thinker::wait_for(const Battle& battle) {
  std::optional<Command> command = slices_ ? slices_.take() : std::nullopt;
  if (!command) command = mind_->think(true);
  return command ? std::move(*command) : mind_->phase.next(battle);
}

std::optional<Command> Thinker::poll(const Battle& battle) {
  if (slices_ && !slices_.done()) return std::nullopt;
  if (slices_)
    if (std::optional<Command> command = slices_.take()) return command;
  if (!mind_->battle) mind_->battle = battle;
  slices_ = Slices([mind = mind_] { return mind->think(has_threads()); });
  return std::nullopt;
}

void Thinker::forget() {
  std::erase_if(unwanted_, [](const Slices& slices) { return slices.done(); });
  if (slices_) unwanted_.push_back(std::move(slices_));
  mind_->wanted = false;
  mind_ = std::make_shared<Mind>(kind_, difficulty_);
}

}  // namespace gridstep
