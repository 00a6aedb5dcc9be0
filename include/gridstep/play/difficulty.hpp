#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gridstep {

/// How well the computer plays against people. It changes no rule, and nothing that a side knows.
enum class Difficulty : std::uint8_t { easy, normal, hard };
std::span<const std::string_view> words(Difficulty);

}  // namespace gridstep
