#include "view/workbench/reloader.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "gridstep/io/scenario.hpp"
#include "io/campaign/roster.hpp"
#include "io/used_files.hpp"
#include "play/retrace.hpp"
#include "tools/lint/lint.hpp"
#include "tools/lint/looks.hpp"

namespace gridstep::view {
namespace {

/// What `check` says of the new rules and did not say of the old, so that nothing is said twice.
Diagnostics new_advice(const std::shared_ptr<const Rules>& old, const LoadedRules& fresh) {
  const auto advice_on = [](const LoadedRules& rules) {
    const bool is_translated = rules && (*rules)->untranslated;
    return all_advice(is_translated ? LoadedRules((*rules)->untranslated, rules.diagnostics())
                                    : rules);
  };
  Diagnostics found = advice_on(fresh);
  if (found.empty()) return found;
  std::set<std::string> said;
  for (Diagnostic& each : advice_on(load_scenario(old->sources, *old->registry)))
    said.insert(std::move(each.message));
  std::erase_if(found, [&](const Diagnostic& each) { return said.contains(each.message); });
  return found;
}

}  // namespace

Reloader::Reloader(Shell& shell, Host& host, Hud& hud, Journey* journey)
    : shell_(shell), host_(host), hud_(hud), journey_(journey) {
  forget_problems();
  watch({});
  if (!shell_.app.exported)
    shell_.problems.report("sheets", animation_faults(host_.game().rules()));
}

void Reloader::forget_problems() {
  shell_.problems.forget("reload");
  shell_.problems.forget("retrace");
  shell_.problems.forget("advice");
}

/// A file at fault may be a new one, which the rules in use know nothing of.
void Reloader::watch(const Diagnostics& faults) {
  std::vector<std::filesystem::path> files = paths_of(used_files(host_.game().rules()));
  if (journey_ != nullptr)
    std::ranges::copy(paths_of(used_files(*journey_->campaign)), std::back_inserter(files));
  for (const Diagnostic& fault : faults) files.emplace_back(fault.file);
  shell_.rule_files.watch(std::move(files));
}

bool Reloader::follow_language() {
  const int revision = shell_.languages.revision();
  if (std::exchange(language_revision_, revision) == revision) return false;
  std::optional<Game> translated = shell_.languages.adopt(journey_, &host_.game());
  // Even if only the interface's words have changed, the log must be written again.
  host_.retell(std::move(translated));
  return true;
}

void Reloader::reload() {
  const Game& game = host_.game();
  LoadedRules rules = load_scenario(game.rules().sources.front().path, shell_.registry);
  if (!rules) {
    shell_.problems.report("reload", rules.diagnostics());
    return watch(rules.diagnostics());
  }

  if (journey_ != nullptr) {
    const Result<Journey> fresh = reload_journey(*journey_, shell_.registry);
    if (!fresh) {
      shell_.problems.report("reload", fresh.diagnostics());
      return watch(fresh.diagnostics());
    }
    *journey_ = *fresh;
  }

  if (journey_ != nullptr) {
    const LoadedRules manned = with_roster(*rules, *journey_);
    if (!manned) return shell_.problems.report("reload", manned.diagnostics());
    rules = LoadedRules(*manned, rules.diagnostics());
  }

  const Progress carried = journey_ != nullptr ? journey_->progress : Progress();
  const Diagnostics advice = new_advice(game.battle().shared_rules(), rules);
  if (!cut_off_ || cut_off_->left != game.records().size() ||
      cut_off_->hash != game.battle().hash())
    cut_off_ = {{game.records().begin(), game.records().end()}, game.position()};
  // A seed that was given in place of the scenario's still is.
  const std::uint64_t seed = game.battle().state().seed;
  Game fresh(opening_with(*rules, carried, seed == game.rules().seed ? (*rules)->seed : seed));
  fresh.set_terms(carry_terms(game, **rules));
  Retraced again = retrace(std::move(fresh), cut_off_->records, cut_off_->played);
  host_.replace_game(std::move(again.game));
  shell_.problems.report("reload_ui",
                         shell_.app.reload_ui().diagnostics());  // For its pictures.
  watch({});

  const Skin& skin = shell_.app.skin();
  forget_problems();
  shell_.problems.report("advice", advice);
  shell_.problems.report("sheets", animation_faults(host_.game().rules()));
  if (!again.stop) {
    cut_off_.reset();
    return hud_.toast(skin.say("reload.done"), "good");
  }
  cut_off_->left = game.records().size();
  cut_off_->hash = game.battle().hash();
  const std::string message = skin.say(
      "reload.stopped",
      {{"number", static_cast<long long>(again.stop->number)}, {"reason", again.stop->reason}});
  shell_.problems.report("retrace", {{{}, 0, message, true, again.stop->line}});
}

}  // namespace gridstep::view
