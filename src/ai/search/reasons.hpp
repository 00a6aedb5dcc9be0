#pragma once

#include <span>
#include <string_view>

#include "ai/evaluation/turn.hpp"
#include "ai/evaluation/utility.hpp"
#include "play/computer/computer_phase.hpp"

// What the workbench shows of why a command was given. These do nothing unless that was asked for.
namespace gridstep::ai {

/// For a command that was weighed against no others.
void give_purpose(const PhaseNotes& notes, std::string_view purpose);
/// `turns` are best first, and the first was chosen.
void explain(const PhaseNotes& notes, const Utility& utility, std::span<const Turn> turns);

}  // namespace gridstep::ai
