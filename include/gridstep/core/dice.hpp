#pragma once

#include <cstdint>
#include <span>

namespace gridstep {

class Query;
struct Expression;
struct Scope;

/// One SplitMix64 stream. It uses no `std::` distribution, so every compiler rolls the same.
struct Dice {
  std::uint64_t position = 1;

  constexpr std::uint64_t draw() {
    std::uint64_t bits = position += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
  }
  /// From 0 to one less than `count`.
  constexpr int below(int count) {
    return static_cast<int>(draw() % static_cast<std::uint64_t>(count));
  }
};

/// Rolls in place of a battle's own dice, so that looking ahead never shows the real next roll.
class Roller {
 public:
  virtual ~Roller() = default;
  /// From 0 to one less than `count`.
  virtual int below(int count) = 0;
  virtual bool chance(int percent) { return below(100) < percent; }
  /// The place of one of some weights, each as likely as its share of their total.
  virtual int weighted(std::span<const int> weights) {
    int total = 0, place = 0;
    for (const int weight : weights) total += weight;
    for (int roll = below(total); (roll -= weights[place]) >= 0;) ++place;
    return place;
  }
  /// A roll such as 2d6.
  virtual std::int64_t sum(int count, int sides) {
    std::int64_t total = 0;
    for (int die = 0; die < count; ++die) total += 1 + below(sides);
    return total;
  }

  // A roller that works out odds takes whole expressions, so as to count alike rolls as one.

  /// Whether to call `evaluate` now, for an expression that rolls, reads a local or is `kept`.
  virtual bool evaluates() const { return false; }
  /// `kept` says that the result is only stored in a local. It may then be a token for `recall`.
  virtual std::int32_t evaluate(const Query&, const Expression&, const Scope&, bool /*kept*/) {
    return 0;
  }
  /// The value of a local in which that was stored.
  virtual std::int32_t recall(std::int32_t stored) { return stored; }
};

}  // namespace gridstep
