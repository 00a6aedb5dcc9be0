#include "play/computer/random_play.hpp"

namespace gridstep {
namespace {

Battle opened(std::shared_ptr<const Rules> rules) {
  Battle battle(std::move(rules));
  battle.settle();
  return battle;
}

}  // namespace

RandomPlay::RandomPlay(std::shared_ptr<const Rules> rules, std::uint64_t seed)
    : opening_(opened(std::move(rules))), battle_(opening_), dice_{seed} {}

std::size_t RandomPlay::step() {
  battle_.query().list_commands(legal_);
  if (legal_.empty()) return 0;
  // Only a fault refuses a listed command, and that is rare enough to begin again for.
  const bool taken = static_cast<bool>(
      battle_.apply_or_spoil(legal_[dice_.below(static_cast<int>(legal_.size()))]));
  if (!taken || battle_.over()) battle_ = opening_;
  return legal_.size();
}

}  // namespace gridstep
