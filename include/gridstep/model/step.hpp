#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <string_view>
#include <type_traits>

#include "gridstep/model/fields.hpp"

namespace gridstep {

class Context;
struct Cast;
struct Step;
struct StepKind;

/// What `tagged` asks about.
struct Tags {
  TagId detail;  ///< A damage's element, a way of moving, or the state entered.
  AbilityId ability;
  ElementId element;  ///< Of the spell link that is touching.
  bool reaction = false;
  bool overheard = false;  ///< They are an event's, which a trigger sees but does not pass on.

  Tags passed_on() const { return overheard ? Tags{} : *this; }
  void fields(auto& visit) {
    visit("detail", detail), visit("ability", ability), visit("element", element);
    visit("reaction", reaction), visit("overheard", overheard);
  }
};

/// The innermost of a scope's `<let>`s and arguments. Each leads to the one before it.
struct LocalChain {
  CastId cast;
  std::int32_t end = 0;  ///< One more than its place in `Cast::locals`; 0 if there is none.
  bool operator==(const LocalChain&) const = default;
  void fields(auto& visit) { visit("cast", cast), visit("end", end); }
};

/// What an effect or an expression sees. Each step has its own copy.
struct Scope {
  UnitId self;
  UnitId target;
  UnitId other;
  UnitId source;
  Cell focus = nowhere;
  Cell origin = nowhere;
  Cell centre = nowhere;  ///< The focus of the enclosing scope.
  Cell heading;
  std::int32_t index = 0;
  std::int32_t amount = 0;
  std::int32_t held = 0;
  Tags tags;
  std::int32_t pick = -1;  ///< Where the enclosing pick starts in `Cast::picked`.
  NodeId spell;            ///< The `<spell>` being cast.
  std::int8_t link = 0;    ///< The place in its recipe.
  bool fixed_heading = false;
  ItemId item;
  TeamId team;  ///< Whose cast or mark this is, where that is no unit's.
  Cell from = nowhere;
  Cell to = nowhere;  ///< In `leaving`. Elsewhere `to` is the focus.
  /// Where there are secrets, the team whose answer led here. It is no part of a hash.
  TeamId chosen_by;
  LocalChain locals;

  /// `self`, or else the team that stands in for it.
  Entity party() const { return self ? Entity(self) : Entity(team); }

  void fields(auto& visit) {
    visit("self", self), visit("target", target), visit("other", other), visit("source", source);
    visit("focus", focus), visit("origin", origin), visit("centre", centre);
    visit("heading", heading), visit("index", index), visit("amount", amount);
    visit("held", held), visit("tags", tags), visit("pick", pick), visit("spell", spell);
    visit("link", link), visit("fixed_heading", fixed_heading);
    visit.added("item", item), visit.added("from", from), visit.added("locals", locals);
    visit.added("team", team), visit.added("to", to);
  }
};

/// Where a step waits in a battle that has settled, as when it is loaded from a save.
struct StepSite {
  const Rules& rules;
  const Step& step;
  const Cast* cast;  ///< Of its lane, if that has one.
  bool mid_command;  ///< The battle stands at a question, so any step may be waiting.

  /// Whether the step's element is one that this cast could have come to.
  bool is_in_cast() const;
  /// The same, and that element is the effect `T`.
  template <class T>
  bool is_under() const;

 private:
  bool is_under(const StepKind& effect) const;
};

/// What all steps of one type share. There is one constant for each type, `step_kind<T>`.
struct StepKind {
  std::string_view name;
  bool follows_through;
  void (*create)(void* payload);
  bool (*run)(void* payload, Context&);
  void (*visit)(void* payload, FieldVisitor&);
  bool (*is_sound)(const void* payload, const StepSite&);
};

template <class T>
concept FollowsThrough = T::follows_through;

/// A step is any small, trivially copyable type with:
///
///     static constexpr std::string_view name = "walk";  // unique; saves hold it
///     bool operator()(Context&);                        // true when it has finished
///     void fields(auto& visit);                         // if it has any members
///     bool is_sound(const StepSite&) const;             // optional: false refuses a bent save
///
/// An interrupt drops a cast's steps. One that is a consequence of something already done, and
/// must still run, says `static constexpr bool follows_through = true`.
template <class T>
inline constexpr StepKind step_kind{
    T::name,
    FollowsThrough<T>,
    [](void* payload) { new (payload) T{}; },
    [](void* payload, Context& battle) { return (*static_cast<T*>(payload))(battle); },
    []([[maybe_unused]] void* payload, [[maybe_unused]] FieldVisitor& visit) {
      if constexpr (!std::is_empty_v<T>) static_cast<T*>(payload)->fields(visit);
    },
    []([[maybe_unused]] const void* payload, [[maybe_unused]] const StepSite& site) {
      if constexpr (requires { &T::is_sound; })
        return static_cast<const T*>(payload)->is_sound(site);
      else
        return true;
    },
};

template <class T>
bool StepSite::is_under() const {
  return is_under(step_kind<T>);
}

/// A step of any type, with the scope that it runs in and the XML element behind it.
struct Step {
  static constexpr std::size_t payload_size = 32;

  const StepKind* kind = nullptr;
  alignas(8) std::byte payload[payload_size]{};
  NodeId node;
  Scope scope;

  template <class T>
  static Step of(const T& value, const Scope& scope = {}, NodeId node = {}) {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= payload_size && alignof(T) <= 8);
    Step step{&step_kind<T>, {}, node, scope};
    new (step.payload) T(value);
    return step;
  }
  template <class T>
  bool is() const {
    return kind == &step_kind<T>;
  }
  /// Its payload, or null if it is of another type.
  template <class T>
  const T* as() const {
    return is<T>() ? std::launder(reinterpret_cast<const T*>(payload)) : nullptr;
  }

  bool operator()(Context& battle);
  void fields(FieldVisitor& visit);
};

}  // namespace gridstep
