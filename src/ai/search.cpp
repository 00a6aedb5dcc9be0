#include "ai/search.hpp"

#include <algorithm>

namespace gridstep::ai {
namespace {

constexpr Effort search_effort = 400'000;
constexpr int rounds_ahead = 2;
/// Two careful sides would wait for each other for ever, so in every so many rounds a team that
/// is not yet fighting just advances.
constexpr int bold_round = 4;

class Lookahead {
 public:
  Lookahead(const Battle& battle, std::span<const UnitId> units, const Briefing& briefing)
      : battle_(battle),
        units_(units),
        briefing_(briefing),
        staff_(battle, briefing),
        sandbox_(battle) {}

  Scheme best_scheme() {
    best_ = play_out({});
    const bool bold = battle_.state().round % bold_round == 0 && !best_.strikes;
    if (bold || effort() > search_effort / 4) return {};
    must_draw_blood_ = best_.draws_blood;
    std::vector<std::vector<Errand>> errands;
    for (const UnitId unit : units_)
      if (has_time()) errands.push_back(errands_for(staff_, unit));

    // Holding back is often good only if everybody does.
    Scheme hold;
    for (const std::vector<Errand>& choices : errands)
      hold.push_back(*std::ranges::find(choices, false, &Errand::fights));
    consider(hold);
    for (const std::vector<Errand>& choices : errands) {
      const UnitId unit = choices.front().unit;
      Scheme others = scheme_;
      if (std::erase_if(others, [&](const Errand& errand) { return errand.unit == unit; }) > 0)
        consider(others);
      others.emplace_back();
      for (const Errand& errand : choices) others.back() = errand, consider(others);
    }
    return scheme_;
  }

  Effort effort() const { return staff_.judge.effort() + sandbox_.effort() + effort_; }

 private:
  struct Outlook {
    Value value = 0;
    bool strikes = false;      ///< An enemy is hurt in this phase,
    bool draws_blood = false;  ///< or at least in the end.
  };

  bool has_time() const { return effort() < search_effort; }

  void consider(const Scheme& scheme) {
    if (!has_time()) return;
    const Outlook outlook = play_out(scheme);
    if (outlook.value > best_.value + trifle && (outlook.draws_blood || !must_draw_blood_))
      best_ = outlook, scheme_ = scheme;
  }

  Outlook play_out(const Scheme& scheme) {
    Outlook outlook;
    const Value first = play_out(scheme, 1, outlook);
    outlook.value = sandbox_.rolled() ? (first + play_out(scheme, 2, outlook)) / 2 : first;
    return outlook;
  }

  Value play_out(const Scheme& scheme, int sample, Outlook& outlook) {
    const TeamId team = battle_.query().active_team();
    const Stakes& stakes = staff_.judge.stakes();
    sandbox_.load(battle_, sample);
    run(scheme);
    outlook.strikes |= enemy_is_hurt();
    // What comes sooner is surer, and a win now is better than a win later.
    Value sum = stakes.value(sandbox_.state()) / 8;
    sandbox_.offer(Command::end());
    const auto phases = static_cast<int>(std::ranges::count_if(
        battle_.rules().teams, [](const Team& other) { return other.control != Control::none; }));
    for (int round = 0; round < rounds_ahead; ++round) {
      sandbox_.play_phases(round == 0 ? phases - 1 : phases, team);
      sum += stakes.value(sandbox_.state()) * (round + 1);
    }
    outlook.draws_blood |= enemy_is_hurt() || sandbox_.battle().over();
    return sum;
  }

  void run(const Scheme& scheme) {
    const auto briefing = std::make_shared<Briefing>(briefing_);
    briefing->effort = 0;
    SchemeRunner runner(scheme, briefing);
    std::vector<UnitId> living(units_.begin(), units_.end());
    while (!sandbox_.battle().over() && briefing->effort < search_effort) {
      std::erase_if(living, [&](UnitId unit) { return !sandbox_.query().alive(unit); });
      const std::optional<Command> command = runner.next(sandbox_.battle(), living);
      if (!command) break;
      sandbox_.offer(*command);
    }
    effort_ += briefing->effort;
  }

  bool enemy_is_hurt() const {
    const Stakes& stakes = staff_.judge.stakes();
    for (const UnitId id : battle_.state().units.ids())
      if (stakes.leaning(battle_.state(), id) < 0 &&
          stakes.value(sandbox_.state(), id) > stakes.value(battle_.state(), id))
        return true;
    return false;
  }

  const Battle& battle_;
  std::span<const UnitId> units_;
  const Briefing& briefing_;
  Staff staff_;
  Sandbox sandbox_;
  Effort effort_ = 0;
  Scheme scheme_;
  Outlook best_;
  bool must_draw_blood_ = false;  ///< Or it would wait for ever before a guard.
};

/// Whether a battle is small enough for several looks ahead.
bool is_surveyable(const State& state) {
  constexpr Effort trials_for_each_unit = 400;
  const auto living = std::ranges::count(state.units, true, &Unit::alive);
  return living * trials_for_each_unit * trial_effort(state) < search_effort;
}

}  // namespace

std::optional<Command> Search::next(const Battle& battle, std::span<const UnitId> units) {
  if (!runner_) {
    Scheme scheme;
    if (!briefing_->imagined && is_surveyable(battle.state())) {
      Lookahead lookahead(battle, units, *briefing_);
      scheme = lookahead.best_scheme();
      briefing_->effort += lookahead.effort();
    }
    runner_.emplace(std::move(scheme), briefing_);
  }
  return runner_->next(battle, units);
}

}  // namespace gridstep::ai
