// The conditions of a campaign's <next>, which are worked out when a battle is over.
#include "play/campaign/campaign.hpp"
#include "tools/lint/bounds.hpp"
#include "tools/lint/campaign.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {

Diagnostics advise_on_branches(const Campaign& campaign) {
  Diagnostics found;
  for (const Campaign::Stage& stage : campaign.stages) {
    if (!stage.rules) continue;
    const Battle battle(stage.rules);
    const Query opening = battle.query();
    std::vector<AnyId> given = given_from_outside(*stage.rules);
    add_given_by_campaign(*stage.rules, campaign.file, given);
    const Potential defined = Potential::of_definitions(*stage.rules, given);
    const Premises premises{.opening = opening, .potential = defined, .roles = Roles::none};
    Advices advice;
    for (const Campaign::Branch& branch : stage.branches)
      if (const Result<Expression> condition = compile_branch(campaign, branch, *stage.rules))
        advise_on_expression(*condition, {0, branch.line}, premises, advice);
    for (Advice& each : advice)
      found.push_back({campaign.file.string(), each.where.line, std::move(each.message), true});
  }
  return found;
}

}  // namespace gridstep
