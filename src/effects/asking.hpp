#pragma once

#include <cstdint>
#include <span>

#include "effects/effects.hpp"

namespace gridstep {

/// Who is asked, and in what words.
struct AskRules {
  Template text;
  Which chooser;
  bool optional = false;

  void declare_asking(Declaration& declare) {
    declare("text", text, "The question, as players read it.");
    declare("chooser", chooser,
            "The unit or team that is asked; by default `self`, or else the team that casts, or "
            "else the first team.")
        .giving({Entity::Kind::unit, Entity::Kind::team})
        .without_dice();
    declare("optional", optional, "`choose none` is an answer too.");
  }
  void settle_asking(Node& node) const {
    node.text = text;
    node.may |= {May::ask};
  }
  /// What is wrong with giving these attributes to a pick that does not ask.
  std::string find_error() const {
    const bool given = !text.parts.empty() || chooser || optional;
    return given ? "'text', 'chooser' and 'optional' are only for a pick with priority=\"ask\""
                 : "";
  }
  /// Keeps what runs in that scope from the sides that were not asked.
  void note_answer(Context& battle, Scope& scope) const;
  Entity asked(Context& battle) const { return battle.entity(chooser, battle.scope().party()); }
};

/// How far an asking pick has come. Its candidates are in `Cast::picked`, the chosen ones first.
struct AskingPick {
  std::int32_t chosen = 0;
  std::int32_t left = 0;  ///< Questions still to put.

  bool operator==(const AskingPick&) const = default;
  /// Asks about the candidates that start there, and says whether the pick is made.
  bool ask(Context& battle, const AskRules& ask_rules, std::int32_t first);
  bool is_sound() const { return chosen >= 0 && left >= 0; }
  void fields(auto& visit) { visit("chosen", chosen), visit("left", left); }
};

/// Keeps a pick's entries in the cast, makes it the running step's enclosing one, and ends it.
void remember_pick(Context& battle, std::span<const Pick> entries);

}  // namespace gridstep
