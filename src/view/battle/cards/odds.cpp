// A forecast in words. Every line that is not certain carries its chance.
#include <algorithm>
#include <cstdlib>
#include <functional>

#include "view/battle/cards/cards.hpp"
#include "view/battle/log_lines.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// A stat that changes several times in a row, as for each of three kills, is told as one change.
std::vector<Chance<Event>> with_stats_joined(const std::vector<Chance<Event>>& effects) {
  std::vector<Chance<Event>> joined;
  for (const Chance<Event>& effect : effects) {
    const auto* const change = effect.what.as<events::StatChanged>();
    const auto leads_to_it = [&](const Chance<Event>& earlier) {
      const auto* const first = earlier.what.as<events::StatChanged>();
      return change != nullptr && first != nullptr && first->unit == change->unit &&
             first->stat == change->stat && first->to == change->from &&
             first->from != change->to && earlier.odds == 1 && effect.odds == 1;
    };
    if (const auto earlier = std::ranges::find_if(joined, leads_to_it); earlier != joined.end())
      std::get<events::StatChanged>(earlier->what.what).to = change->to;
    else
      joined.push_back(effect);
  }
  return joined;
}

class ForecastWriter {
 public:
  ForecastWriter(CardRows& rows, Ui& ui, const Players& players, const Forecast& forecast)
      : rows_(rows),
        ui_(ui),
        players_(players),
        forecast_(forecast),
        after_(forecast.after.query()) {}

  void write(UnitId mover) {
    for (const std::string& detail : forecast_.details) rows_.push_back({.text = detail});
    if (forecast_.no_effect) add_futility(*forecast_.no_effect);
    for (const Chance<Blow>& blow : forecast_.blows) add_blow(blow, mover);
    for (const UnitForecast& fate : forecast_.units) {
      if (knows(fate.unit)) add_fate(fate, mover);
    }
    if (forecast_.later) add_later(*forecast_.later);
    add_draws();
    add_side_effects();
    add_endings();
    add(ui_.say("fate.question"), forecast_.question_odds, "hint");
    add(ui_.say("fate.fault"), forecast_.refusal_odds, "warning");
    if (!forecast_.exact)
      rows_.push_back(
          {.text = ui_.say("fate.sampled"), .color = "dim", .icon = card_icon(ui_, "dice")});
  }

 private:
  bool knows(UnitId unit) const { return after_.state().units.has(unit); }

  /// Nothing for what is certain.
  std::string chance(double odds) const {
    if (odds >= 1) return {};
    const std::string figure = say_odds(ui_.skin(), odds);
    return forecast_.exact ? figure : ui_.say("odds.about", {{"odds", figure}});
  }

  void add(std::string text, double odds, const char* icon) {
    if (odds > 0)
      rows_.push_back(
          {.text = std::move(text), .icon = card_icon(ui_, icon), .note = chance(odds)});
  }

  void add_endings() {
    if (after_.rules().judge == Judge::all) {
      for (const auto& [result, odds] : forecast_.results) {
        const std::string name = ui_.say("outcome." + std::string(word(result)));
        add(ui_.say("fate.result", {{"outcome", name}}), odds, "flag");
      }
      return;
    }
    for (const auto& [outcome, odds] : forecast_.endings) {
      const std::string name = say_outcome(ui_.skin(), after_.rules(), players_, outcome);
      add(ui_.say("fate.outcome", {{"outcome", name}}), odds, "flag");
    }
  }

  /// With the chance of each card being among them, the likeliest first.
  void add_draws() {
    for (const CardDraw& draw : forecast_.draws) {
      const Entity holder = draw.holder ? draw.holder : after_.active_team();
      const std::string count = say_span(ui_.skin(), draw.least, draw.most);
      add(ui_.say("fate.draws",
                  {{"holder", name_of(ui_.skin(), after_, holder)}, {"count", count}}),
          1, "pile");
      std::vector<Chance<ItemTypeId>> cards = draw.cards;
      std::ranges::stable_sort(cards, std::greater(), &Chance<ItemTypeId>::odds);
      std::string list;
      for (const auto& [type, odds] : cards)
        note(list, name_of(ui_.skin(), after_.rules(), type), odds);
      if (!list.empty()) rows_.push_back({.text = std::move(list), .font = "tiny", .color = "dim"});
    }
  }

  void add_futility(const Futility& why) {
    std::string phrase = "futile." + std::string(word(why.cause));
    std::ranges::replace(phrase, '-', '_');
    const std::string name = knows(why.unit) ? name_of(after_, why.unit) : "";
    rows_.push_back({.text = ui_.say(phrase, {{"unit", name}}),
                     .color = "warning",
                     .icon = card_icon(ui_, "cross")});
    for (const Reason& reason : why.reasons)
      rows_.push_back({.text = say_reason(ui_.skin(), reason), .font = "tiny", .color = "dim"});
  }

  /// A blow that is sure to land is told by the hp that it takes, unless it is a counter.
  void add_blow(const Chance<Blow>& blow, UnitId mover) {
    const auto& [dealer, victim, counter] = blow.what;
    if (!knows(dealer) || !knows(victim) || dealer == victim || (blow.odds >= 1 && !counter))
      return;
    add(ui_.say(counter && !mover ? "fate.counter" : "fate.hit",
                {{"unit", name_of(after_, dealer)}, {"victim", name_of(after_, victim)}}),
        blow.odds, counter ? "counter" : "sword");
  }

  void note(std::string& list, const std::string& text, double odds) const {
    if (odds <= 0) return;
    add_to_list(ui_.skin(), list,
                odds >= 1 ? text : ui_.say("odds.of", {{"what", text}, {"odds", chance(odds)}}));
  }

  std::string say_effects(const UnitForecast& fate, UnitId mover) const {
    std::string list;
    if (fate.death_odds >= 1)
      list = ui_.say("fate.dies");
    else if (fate.death_odds > 0)
      list = ui_.say("fate.may_die", {{"odds", chance(fate.death_odds)}});
    if (fate.remove_odds >= 1) return ui_.say("fate.removed");
    note(list, ui_.say("fate.removed"), fate.remove_odds);
    const bool is_uncounted = fate.badge ? !badge_changes(fate) : !shows_hp(after_, fate.unit);
    if (!fate.spawned && fate.death_odds < 1 && is_uncounted) {
      double hurt = 0, healed = 0;
      for (const auto& [hp, odds] : fate.hp_spread) {
        hurt += hp < fate.hp_before ? odds : 0;
        healed += hp > fate.hp_before ? odds : 0;
      }
      note(list, ui_.say("fate.hurt"), fate.hp_high < fate.hp_before ? 1 : hurt);
      note(list, ui_.say("fate.healed"), fate.hp_low > fate.hp_before ? 1 : healed);
    }
    note(list, ui_.say("fate.appears"), fate.spawn_odds);
    if (!fate.spawned && fate.unit != mover && fate.place_odds == 0 &&
        !after_.carrier_of(fate.unit))
      note(list, ui_.say("fate.moved"), fate.move_odds);
    const auto note_states = [&](const char* phrase, const auto& states, const auto& odds) {
      for (std::size_t place = 0; place < states.size(); ++place) {
        const StateKind& state = after_.rules().states[states[place]];
        if (!is_shown(after_, state, fate.unit)) continue;
        const std::string name = name_of(state);
        note(list, ui_.say(phrase, {{"state", name}}), odds[place]);
      }
    };
    note_states("fate.state_begins", fate.gains, fate.gain_odds);
    if (fate.death_odds < 1) note_states("fate.state_ends", fate.loses, fate.loss_odds);
    return list;
  }

  static bool badge_changes(const UnitForecast& fate) {
    return fate.badge &&
           (fate.badge->low != fate.badge->before || fate.badge->high != fate.badge->before);
  }

  void add_fate(const UnitForecast& fate, UnitId mover) {
    const std::string effects = say_effects(fate, mover);
    const auto [before, low, high] =
        fate.badge.value_or(BadgeChange{fate.hp_before, fate.hp_low, fate.hp_high});
    const bool same_hp = fate.spawned || fate.remove_odds >= 1 ||
                         (!fate.badge && !shows_hp(after_, fate.unit)) ||
                         (low == before && high == before);
    if (same_hp && effects.empty()) return;
    std::string text = name_of(after_, fate.unit);
    if (!effects.empty()) text = ui_.say("fate", {{"unit", text}, {"effects", effects}});
    const std::string span = say_span(ui_.skin(), low, high);
    rows_.push_back({.text = text,
                     .color = "accent",
                     .icon = sprite_of(ui_, after_, fate.unit),
                     .note = same_hp ? "" : ui_.say("fate.hp", {{"from", before}, {"to", span}}),
                     .icon_style = in_colours(ui_, after_, fate.unit)});
    if (!same_hp && !fate.badge && fate.hp_spread.size() > 1) add_spread(fate);
  }

  CastId find_cast(const Announcement& announced) const {
    const auto& casts = after_.state().casts;
    for (const CastId id : casts.ids()) {
      if (casts.has(id) && casts[id].ability == announced.ability &&
          (announced.caster ? casts[id].caster == announced.caster
                            : casts[id].team == announced.team))
        return id;
    }
    return {};
  }

  /// What a slow cast will do. Its caster's own side comes first, as the easiest to overlook.
  void add_later(const Announcement& cast) {
    std::vector<std::pair<UnitId, int>> changes = cast.healing;
    for (const auto& [unit, amount] : cast.damage) changes.emplace_back(unit, -amount);
    std::erase_if(changes,
                  [&](const auto& change) { return !knows(change.first) || change.second == 0; });
    const CastId own = find_cast(cast);
    if (changes.empty() || !own) return;
    const auto is_friend = [&](UnitId unit) {
      return after_.affects(Affects::allies, cast.party(), unit);
    };
    std::stable_partition(changes.begin(), changes.end(),
                          [&](const auto& change) { return is_friend(change.first); });
    rows_.push_back({.text = say_time_left(ui_.skin(), after_, own, "fate.later"),
                     .icon = card_icon(ui_, "clock")});
    for (const auto& [unit, change] : changes) {
      const bool falls = change < 0 && std::ranges::count(cast.kills, unit) > 0;
      const bool wrongs_friend = change < 0 && is_friend(unit);
      std::string phrase = change > 0 ? "later.healed" : falls ? "later.falls" : "later.hurt";
      if (wrongs_friend) phrase += ".friend";
      const std::optional<int> loss = shown_loss(forecast_.after, unit, -change);
      const std::string amount =
          loss ? ui_.say(change > 0 ? "gain" : "loss", {{"amount", std::abs(*loss)}}) : "";
      rows_.push_back({.text = ui_.say(phrase, {{"unit", name_of(ui_.skin(), after_, unit)}}),
                       .color = wrongs_friend ? "bad" : "accent",
                       .icon = sprite_of(ui_, after_, unit),
                       .note = amount,
                       .icon_style = in_colours(ui_, after_, unit)});
    }
  }

  void add_spread(const UnitForecast& fate) {
    // A bar has no room for a game's own name for hp.
    const bool is_renamed = name_of(ui_.skin(), after_.rules(), stats::hp) != ui_.say("stat.hp");
    CardRow row;
    for (const auto& [hp, odds] : fate.hp_spread) {
      const char* const color = hp <= 0 ? "bad" : hp < fate.hp_before ? "accent" : "good";
      row.chart.push_back(
          {.label = is_renamed ? std::to_string(hp) : ui_.say("fate.hp_left", {{"hp", hp}}),
           .figure = say_odds(ui_.skin(), odds),
           .share = static_cast<float>(odds),
           .color = color});
    }
    rows_.push_back(std::move(row));
  }

  /// Lines that read alike, as a row of burning cells do, are told once.
  void add_side_effects() {
    std::vector<Chance<std::string>> lines;
    for (const auto& [event, odds] : with_stats_joined(forecast_.side_effects)) {
      const std::string text = say_foreseen(ui_.skin(), after_, players_, event);
      const auto same = [&, likely = odds](const auto& old) {
        return old.what == text && old.odds == likely;
      };
      if (!text.empty() && std::ranges::none_of(lines, same)) lines.push_back({text, odds});
    }
    for (const auto& [text, odds] : lines) rows_.push_back({.text = text, .note = chance(odds)});
  }

  CardRows& rows_;
  Ui& ui_;
  const Players& players_;
  const Forecast& forecast_;
  Query after_;
};

}  // namespace

void add_forecast(CardRows& rows, Ui& ui, const Players& players, const Forecast& forecast,
                  const Command& command) {
  const bool walks = command.verb == Command::Verb::move;
  ForecastWriter(rows, ui, players, forecast).write(walks ? command.unit : UnitId());
}

}  // namespace gridstep::view
