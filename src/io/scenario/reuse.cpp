#include "io/scenario/reuse.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/scenario/trees.hpp"
#include "model/literals.hpp"

namespace gridstep {
namespace {

std::vector<std::string> read_argument_names(Loading& loading, Piece piece, std::string_view text) {
  std::vector<LocalName> seen;
  std::vector<std::string> names;
  for (const std::string_view given : split_list(text)) {
    if (std::ssize(names) == limits::arguments) {
      loading.error(piece.where("args"),
                    fmt::format("over the limit of {} arguments", limits::arguments));
      break;
    }
    const std::string& name = names.emplace_back(fold(given));
    if (std::string objection = objection_to_local(name, seen); !objection.empty())
      loading.error(piece.where("args"), std::move(objection));
    seen.push_back({name, ValueType::unknown});
  }
  return names;
}

}  // namespace

void read_callables(Loading& loading, const std::vector<Piece>& pieces) {
  Rules& rules = loading.rules;
  for (const Piece piece : pieces) {
    if (piece->name == "formula") {
      const auto given = loading.read_leaf<FormulaTag>(piece);
      const auto id = rules.find<FormulaId>(given.id);
      if (!id) continue;
      rules.formulas[id].arguments = read_argument_names(loading, piece, given.arguments);
      rules.formulas[id].value = given.value;
      rules.formulas[id].where = piece.where("value");
    } else if (piece->name == "procedure") {
      const auto given = loading.read<ProcedureTag>(piece);
      const auto id = rules.find<ProcedureId>(given.id);
      if (!id || loading.procedures.has(id)) continue;
      rules.procedures[id].arguments = read_argument_names(loading, piece, given.arguments);
      loading.procedures.push_back({piece});
    }
  }
  for (const FormulaId id : rules.formulas.ids())
    loading.pass_on(check_formula(rules, id, loading.formula_bodies), rules.formulas[id].where);
  check_procedures(loading);
}

}  // namespace gridstep
