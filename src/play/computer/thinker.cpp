#include "play/computer/thinker.hpp"

#include <chrono>

namespace gridstep {
namespace {

bool is_ready(const std::future<Command>& thought) {
  return thought.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Command Thinker::wait_for(const Battle& battle) {
  return thought_.valid() ? thought_.get() : phase_->next(battle);
}

std::optional<Command> Thinker::poll(const Battle& battle) {
  if (!thought_.valid())
    thought_ =
        std::async(std::launch::async, [phase = phase_, battle] { return phase->next(battle); });
  if (!is_ready(thought_)) return std::nullopt;
  return thought_.get();
}

void Thinker::forget() {
  std::erase_if(unwanted_, is_ready);
  if (thought_.valid()) unwanted_.push_back(std::move(thought_));
  phase_ = std::make_shared<ComputerPhase>();
}

}  // namespace gridstep
