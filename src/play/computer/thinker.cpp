#include "play/computer/thinker.hpp"

namespace gridstep {

Command Thinker::wait_for(const Battle& battle) {
  return thought_ ? thought_.take() : phase_->next(battle);
}

std::optional<Command> Thinker::poll(const Battle& battle) {
  if (!thought_) thought_ = Task<Command>([phase = phase_, battle] { return phase->next(battle); });
  if (!thought_.done()) return std::nullopt;
  return thought_.take();
}

void Thinker::forget() {
  std::erase_if(unwanted_, [](const Task<Command>& thought) { return thought.done(); });
  if (thought_) unwanted_.push_back(std::move(thought_));
  phase_ = std::make_shared<ComputerPhase>();
}

}  // namespace gridstep
