#include "ai/search/beam_search.hpp"

#include <algorithm>
#include <map>

#include "ai/evaluation/places.hpp"
#include "play/trial/hashing.hpp"

namespace gridstep::ai {
namespace {

/// A play-out follows one greedy line, so a small change can swing it far, and the best of many is
/// often only the luckiest. The first guess is blunt but steady. Mixed, they beat either alone.
constexpr int percent_played = 55;
/// Only the nearest so many units act in a play-out.
constexpr std::size_t most_players = 16, fewest_compared = 3;
/// Each turn seems so much worse for every likelier one with the same ability, and the same aim.
constexpr Value for_same_ability = life / 64, for_same_aim = life / 48;

/// Puts the turns in the order in which they are worth a play-out: the likeliest of each ability
/// and of the walks, and then the rest, with those that are like earlier ones put back.
void put_in_order(std::vector<Turn>& turns) {
  std::ranges::stable_sort(turns, std::greater<>(), &Turn::worth);
  std::map<std::pair<AbilityId, std::int32_t>, int> seen;
  std::vector<std::pair<Value, Turn>> ranked;
  bool has_quiet = false;
  for (Turn& turn : turns) {
    // They would all be played out alike.
    if (turn.is_quiet && std::exchange(has_quiet, true) && !turn.commands.empty()) continue;
    const Command* const use = turn.use();
    const AbilityId ability = use != nullptr ? use->ability : AbilityId();
    const Entity aim = use == nullptr ? Entity()
                       : use->target  ? Entity(use->target)
                                      : Entity(use->cell);
    const int like = seen[{ability, -1}]++, same = use != nullptr ? seen[{ability, aim.code}]++ : 0;
    const Value rank = like == 0 ? life : -like * for_same_ability - same * for_same_aim;
    ranked.emplace_back(turn.worth() + rank, std::move(turn));
  }
  std::ranges::stable_sort(ranked, std::greater<>(), &std::pair<Value, Turn>::first);
  turns.clear();
  for (auto& each : ranked) turns.push_back(std::move(each.second));
}

void put_best_first(std::span<Turn> turns) {
  std::ranges::stable_sort(
      turns, {}, [](const Turn& turn) { return std::pair(-turn.worth(), turn.commands.size()); });
}

class BeamSearch {
 public:
  BeamSearch(Survey& survey, PlayOut& play_out, const Battle& root, const Budget& budget)
      : survey_(survey),
        meter_(survey.appraiser.meter()),
        play_out_(play_out),
        budget_(budget),
        trial_(root, meter_) {}

  Sliced<std::vector<Turn>> run(const Battle& root, Decision decision) {
    choose_players(root.query(), decision.actor.unit());
    std::vector<Turn> first = co_await expand(root, decision);
    std::vector<Node> beam;
    for (std::size_t at = 0; at < first.size() && at < static_cast<std::size_t>(budget_.width);
         ++at)
      beam.push_back({root, first[at], at});
    const std::span<const Waiting> others = decision.others;
    const bool goes_deeper = beam.size() > 1 && !is_decisive(first.front().worth());
    int level = 1;
    for (; goes_deeper && level < budget_.depth && level <= std::ssize(others); ++level) {
      std::vector<Node> next;
      for (Node& node : beam) {
        const Decision onward{others[level - 1].unit, others.subspan(level), decision.effort};
        co_await add_children(node, onward, next);
      }
      std::ranges::stable_sort(next, std::greater<>(), &Node::worth);
      next.erase(next.begin() + std::min<std::ptrdiff_t>(std::ssize(next), budget_.width),
                 next.end());
      beam = std::move(next);
    }
    if (level > 1 && !beam.empty() && beam.front().first != 0) {
      Turn& best = first[beam.front().first];
      best.follow_up += first.front().worth() - best.worth() + 1;
      std::ranges::stable_sort(first, std::greater<>(), &Turn::worth);
    }
    co_return first;
  }

 private:
  struct Node {
    Battle before;
    Turn turn;
    std::size_t first;  ///< The first unit's turn that it comes from.
    Value earlier = 0;  ///< What is certain of the turns that led to `before`.

    Value worth() const { return earlier + turn.worth(); }
  };

  void choose_players(const Query& battle, UnitId actor) {
    std::vector<UnitId> players = battle.state().on_board;
    std::erase_if(players, [&](UnitId id) { return !battle.side_of(id); });
    if (battle.alive(actor))
      std::ranges::stable_sort(players, {}, [&](UnitId id) { return battle.distance(actor, id); });
    players.resize(std::min(players.size(), most_players));
    std::ranges::sort(players);
    players_ = players;
    play_out_.set_players(std::move(players));
  }

  bool take(const Battle& position, const Turn& turn, int sample) {
    trial_.load(position, TrialDice::even(sample));
    return play_turn(survey_.appraiser, trial_, turn.commands);
  }

  Sliced<> add_children(const Node& node, Decision decision, std::vector<Node>& children) {
    const bool goes_on = take(node.before, node.turn, 0) && !trial_.battle().over() &&
                         !trial_.state().question && trial_.query().may_act(decision.actor.unit());
    if (!goes_on) {
      children.push_back(node);
      co_return;
    }
    const Battle position = trial_.battle();
    std::vector<Turn> turns = co_await expand(position, decision);
    turns.resize(std::min<std::size_t>(turns.size(), budget_.width));
    for (Turn& turn : turns)
      children.push_back(
          {position, std::move(turn), node.first, node.earlier + node.turn.certain()});
  }

  /// One unit's turns in one position, best first.
  Sliced<std::vector<Turn>> expand(const Battle& position, Decision decision) {
    const Effort deadline = meter_.effort + decision.effort;
    const Thoroughness thoroughness{.effort = decision.effort / 3,
                                    .samples = budget_.samples,
                                    .walks = static_cast<std::size_t>(budget_.play_outs / 2),
                                    .may_only_walk = decision.may_only_walk};
    std::vector<Turn> turns = co_await candidates(survey_, position, decision.actor, thoroughness);
    if (budget_.slip > 0)
      for (Turn& turn : turns) turn.place += slip_for(position.state(), turn);
    put_in_order(turns);
    const bool is_in_doubt = turns.size() > 1 && !std::ranges::all_of(turns, &Turn::is_quiet) &&
                             !is_decisive(turns.front().effect);
    // One play-out could be compared with nothing.
    if (is_in_doubt && budget_.play_outs > 1 && meter_.effort < deadline + decision.effort)
      co_return co_await play_out_best(position, decision, std::move(turns), deadline);
    put_best_first(turns);
    co_return turns;
  }

  /// Successive halving: each of the first turns is played out once, and then the better half of
  /// them again, for as long as the effort lasts. Those that were never played out are dropped.
  Sliced<std::vector<Turn>> play_out_best(const Battle& position, Decision decision,
                                          std::vector<Turn> turns, Effort deadline) {
    const auto may_go_on = [&] { return meter_.effort < deadline && !meter_.spent(); };
    std::vector<Turn> played;
    for (Turn& turn : turns) {
      const bool is_wanted =
          std::ssize(played) < budget_.play_outs && (played.size() < 2 || may_go_on());
      if (!is_wanted && !turn.commands.empty()) continue;
      play_on(position, decision, played.emplace_back(std::move(turn)), 0);
      co_yield meter_.lap();
    }
    put_best_first(played);
    std::span<Turn> best = played;
    for (int sample = 1; sample < budget_.repeats && may_go_on(); ++sample) {
      best = best.first(std::min(best.size(), std::max(best.size() / 2, fewest_compared)));
      Value shift = 0;
      for (Turn& turn : best) {
        shift -= turn.worth();
        play_on(position, decision, turn, sample);
        shift += turn.worth();
        co_yield meter_.lap();
      }
      put_best_first(best);
      // The rest keep their distance from these, whatever luck this sample has had.
      for (Turn& turn : std::span(played).subspan(best.size()))
        turn.reply = std::min(turn.reply + shift / std::ssize(best),
                              turn.reply + best.back().worth() - turn.worth() - 1);
    }
    co_return played;
  }

  /// Makes what follows a turn the mean of this play-out and the earlier ones, mixed with the
  /// guess.
  void play_on(const Battle& position, const Decision& decision, Turn& turn, int sample) {
    if (!take(position, turn, sample)) {
      turn.reply = -foreseen_victory;
      return;
    }
    const Query after = trial_.query();
    const UnitId actor = decision.actor.unit();
    const bool has_ended = !turn.commands.empty() && trial_.battle().ended_turn();
    if (after.rules().facing && after.alive(actor))
      if (const UnitId enemy = nearest_enemy(after, actor))
        trial_.turn(actor, after.unit(enemy).cell);
    std::vector<Waiting> waiting;
    std::ranges::copy_if(decision.others, std::back_inserter(waiting), [&](const Waiting& each) {
      return std::ranges::binary_search(players_, each.unit);
    });
    // It may go on after a use or an answer, and once a friend has left its slot.
    const Claim* const claim = survey_.plan.of(actor);
    const bool is_kept_out = claim != nullptr && !turn.commands.empty() &&
                             position.query().unit_in_way(actor, claim->cell);
    if (actor && (turn.use() != nullptr || position.state().question))
      waiting.insert(waiting.begin(), {actor});
    else if (is_kept_out)
      waiting.push_back({actor, claim->cell});
    for (const UnitId newcomer : after.state().on_board)
      if (!position.state().units.has(newcomer)) waiting.push_back({newcomer});
    const auto [this_phase, follow_up, reply] =
        play_out_.value(trial_, {waiting, actor, turn.strikes, has_ended, sample});
    if (sample == 0) turn.guess = {turn.follow_up, turn.reply};
    const auto add = [&](Value& mean, Value guessed, Value found, Value sure) {
      mean += (sure + guessed + percent_of(found - guessed, percent_played) - mean) / (sample + 1);
    };
    add(turn.follow_up, turn.guess.first, follow_up, this_phase);
    add(turn.reply, turn.guess.second, reply, 0);
  }

  /// It goes by the position and not by any dice, so that a battle repeats.
  Value slip_for(const State& state, const Turn& turn) const {
    std::uint64_t lot = mixed(mixed(0, state.round), state.phase);
    for (const Command& command : turn.commands)
      lot = mixed(lot, static_cast<std::int64_t>(hash_of(command)));
    // It overrates a blow or a cell, but does nothing that is plainly pointless.
    const bool is_plausible = turn.effect > 0 || (turn.use() == nullptr && turn.place > 0);
    return is_plausible ? static_cast<Value>(lot % budget_.slip) / (turn.effect > 0 ? 1 : 8) : 0;
  }

  Survey& survey_;
  Meter& meter_;
  PlayOut& play_out_;
  Budget budget_;
  Trial trial_;
  std::vector<UnitId> players_;
};

}  // namespace

Sliced<std::vector<Turn>> beam_search(Survey& survey, PlayOut& play_out, const Battle& position,
                                      Decision decision, Budget budget) {
  BeamSearch search(survey, play_out, position, budget);
  co_return co_await search.run(position, decision);
}

}  // namespace gridstep::ai
