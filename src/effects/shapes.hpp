#pragma once

#include <vector>

#include "gridstep/model/declaration.hpp"
#include "gridstep/sim/context.hpp"

// The cells that a pick's shape covers.
namespace gridstep {

enum class Shape : std::uint8_t {
  single,
  self,
  inherit,
  all,
  passengers,
  area,
  cone,
  line,
  connected
};
Words words(Shape);

enum class Around : std::uint8_t { focus, self };
Words words(Around);

struct ShapeRules {
  Shape shape{};
  Expr radius;
  Around around{};
  Expr range;
  Expr angle;
  Condition through;
  bool sight = true;

  void declare(Declaration& declare);
  /// Names an attribute that the shape has no use for, or lacks.
  std::string find_error() const;
};

struct Candidate {
  Pick pick;
  int rank = 0;  ///< The lowest goes first.
};

/// Where `self` stands; or the origin, if there is no self.
Cell own_cell(Context& battle);
/// The same, with all the cells that `self` covers.
Footprint own_footprint(Context& battle);

/// Appends what the running pick's shape covers, ranked as `priority="auto"` has it. With
/// `units_only`, it may leave out the cells on which nobody stands, unless they are to be `shown`.
/// `view` is the battle as whoever picks knows it.
void cover(Context& battle, const Query& view, const ShapeRules& outline, bool units_only,
           bool shown, std::vector<Candidate>& found);

}  // namespace gridstep
