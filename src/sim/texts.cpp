// The words that players read.

#include "model/compiler.hpp"
#include "model/plurals.hpp"
#include "sim/legality.hpp"
#include "sim/machine.hpp"

namespace gridstep {

std::string Query::fill_in(const Template& text, const Scope& scope) const {
  // A query of its own, which counts no work and throws no fault, so that no result can change.
  Query quiet(rules_, state_);
  quiet.roller_ = roller_;
  quiet.tried_item_ = tried_item_;
  const Template::Plural* const plural = text.plural.get();
  const Template& form =
      plural == nullptr
          ? text
          : plural->forms[plural->rule.form_for(quiet.evaluate(*plural->count, scope))];
  std::string filled;
  for (const auto& [plain, value] : form.parts) {
    filled += plain;
    if (value) filled += value_text(quiet, value->type, quiet.evaluate(*value, scope), true);
  }
  return filled;
}

std::string Query::fill_in(std::string_view text, const Scope& scope) const {
  if (text.find('{') == std::string_view::npos) return std::string(text);
  return fill_in(*compile_template(rules_, text, {.warnings = false}), scope);
}

std::string Query::name_of(Entity entity) const {
  if (entity.unit()) return looks_of(entity.unit()).name;
  if (entity.team()) return rules_.teams[entity.team()].looks.name;
  if (entity.item()) return item_type(entity.item()).looks.name;
  return entity ? to_string(entity.cell()) : "";
}

std::vector<std::string> Query::details(const Command& use) const {
  const Casting casting(*this, use);
  const Scope scope = casting.scope(use);
  std::vector<std::string> lines;
  for (const Template& line : rules_.abilities[use.ability].details)
    lines.push_back(casting.battle().fill_in(line, scope));
  return lines;
}

}  // namespace gridstep
