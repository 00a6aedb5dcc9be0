#include "view/battle/log_lines.hpp"

#include <array>

#include "sim/items.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

/// Has one call for each event that gets a line.
struct Teller {
  using Line = std::optional<LogLine>;

  const Skin& skin;
  const Query& battle;
  const Players& players;
  const Event& event;

  const Rules& rules() const { return battle.rules(); }
  Blank who(UnitId unit) const { return {"unit", name_of(skin, battle, unit)}; }
  bool knows(UnitId unit) const {
    return battle.state().units.has(unit) && battle.unit(unit).away != Away::unseen;
  }
  Line line(std::string_view phrase, std::string_view color,
            std::initializer_list<Blank> slots) const {
    return LogLine{skin.say(phrase, slots), color};
  }

  Line operator()(const auto& /*other*/) const { return std::nullopt; }

  Line operator()(const events::RoundStarted& e) const {
    return LogLine{.text = skin.say("round", {{"round", e.round}}),
                   .color = "accent",
                   .heading = true,
                   .opens_round = true};
  }
  Line operator()(const events::PhaseStarted& e) const {
    return LogLine{
        skin.say("log.phase",
                 {{"round", e.round}, {"turn", say_turn(skin, battle, players, e.team, e.unit)}}),
        "accent",
        {},
        true};
  }
  Line operator()(const events::BattleEnded& /*ended*/) const {
    return LogLine{say_outcome(skin, battle, players), "accent", {}, true};
  }
  Line operator()(const events::SideJudged& e) const {
    if (e.outcome != Outcome::lost) return std::nullopt;
    return LogLine{say_out(skin, rules(), players, e.team), "bad"};
  }
  Line operator()(const events::Damaged& e) const {
    if (e.amount == 0) return line("log.blocked", "dim", {who(e.unit)});
    std::string phrase = shows_hp(battle, e.unit) ? "log.damaged" : "log.hurt";
    if (e.dealer != e.unit && knows(e.dealer)) phrase += ".by";
    return line(phrase, "damage",
                {who(e.unit),
                 {"dealer", name_of(skin, battle, e.dealer)},
                 {"amount", e.amount},
                 {"hp", e.hp}});
  }
  Line operator()(const events::Healed& e) const {
    return line(shows_hp(battle, e.unit) ? "log.healed" : "log.mended", "good",
                {who(e.unit), {"amount", e.amount}, {"hp", e.hp}});
  }
  Line operator()(const events::Triggered& e) const {
    if (!is_reaction(battle, e)) return std::nullopt;
    return line("log.reacts", "text", {who(e.self), {"state", name_of(rules().states[e.state])}});
  }
  Line operator()(const events::Died& e) const { return line("log.died", "bad", {who(e.unit)}); }
  Line operator()(const events::Spawned& e) const {
    return line("log.spawned", "text", {who(e.unit)});
  }
  Line operator()(const events::Withdrawn& e) const {
    if (e.into)
      return line("log.boarded", "text", {who(e.unit), {"carrier", name_of(skin, battle, e.into)}});
    return battle.state().deploying ? Line() : line("log.withdrawn", "text", {who(e.unit)});
  }
  Line operator()(const events::Removed& e) const {
    return line("log.removed", "text", {who(e.unit)});
  }
  Line operator()(const events::Placed& e) const {
    if (battle.state().deploying) return std::nullopt;
    return line("log.placed", "text", {who(e.unit), {"cell", to_string(e.cell)}});
  }
  Line operator()(const events::Bumped& e) const {
    return line("log.bumped", "text", {who(e.unit)});
  }
  Line operator()(const events::Moved& e) const {
    const bool strides = e.how == Motion::walk || e.how == Motion::dash;
    const char* const phrase = strides                   ? "log.moves"
                               : e.how == Motion::forced ? "log.pushed"
                                                         : "log.teleported";
    return LogLine{.text = skin.say(phrase, {who(e.unit), {"cell", to_string(e.to)}}),
                   .color = "dim",
                   .walker = e.how == Motion::teleport ? UnitId() : e.unit};
  }
  Line operator()(const events::StateEntered& e) const {
    return line("log.entered", "channel",
                {who(e.unit), {"state", name_of(rules().states[e.state])}});
  }
  Line operator()(const events::StateExited& e) const {
    return line("log.exited", "dim", {who(e.unit), {"state", name_of(rules().states[e.state])}});
  }
  Line stat_line(Entity owner, StatId stat, int from, int to) const {
    if (from == to) return std::nullopt;
    return line("log.stat", "dim",
                {{"unit", owner.cell() != nowhere ? say_cell(skin, battle, owner.cell())
                                                  : name_of(skin, battle, owner)},
                 {"stat", name_of(skin, rules(), stat)},
                 {"from", from},
                 {"to", to}});
  }
  Line operator()(const events::StatChanged& e) const {
    return stat_line(e.unit, e.stat, e.from, e.to);
  }
  Line operator()(const events::OwnedStatChanged& e) const {
    // Cards show the uses that are left, and a line for each would drown the blows.
    if (e.owner.item() && e.stat == rules().uses_stat && e.to == e.from - 1) return std::nullopt;
    return stat_line(e.owner, e.stat, e.from, e.to);
  }
  Line operator()(const events::VarChanged& e) const {
    if (e.from == e.to) return std::nullopt;
    return line("log.var", "dim",
                {{"var", name_of(rules().vars[e.var])}, {"from", e.from}, {"to", e.to}});
  }
  /// Cards that are known and drawn get a line each. Others share one.
  LogLine card_line(const events::ItemMoved& e, int count) const {
    const Pile& pile = rules().piles[e.to_pile];
    const bool draws =
        pile.lends && e.from == e.to && e.from_pile && rules().piles[e.from_pile].face_down;
    const bool is_named = count == 1 && e.type != rules().unknown_item;
    const char* const phrase = draws ? (is_named ? "log.card.drawn" : "log.cards.drawn")
                                     : (is_named ? "log.card.moved" : "log.cards.moved");
    return {.text = skin.say(phrase, {{"holder", name_of(skin, battle, e.to)},
                                      {"item", name_of(skin, rules(), e.type)},
                                      {"pile", name_of(pile)},
                                      {"count", count}}),
            .color = draws ? "text" : "dim",
            .dealt = pile.lends && is_named ? std::nullopt : std::optional(e),
            .cards = count};
  }
  Line operator()(const events::Shuffled& e) const {
    return line(
        "log.shuffled", "dim",
        {{"holder", name_of(skin, battle, e.holder)}, {"pile", name_of(rules().piles[e.pile])}});
  }
  Line operator()(const events::ItemMoved& e) const {
    if (e.to_pile) return card_line(e, 1);
    const ItemType& type = rules().item_types[e.type];
    const Blank item{"item", name_of(skin, rules(), e.type)};
    const UnitId taker = e.to.unit();
    if (!e.to) return line("log.item.gone", "text", {item});
    if (e.to.team()) return line("log.item.stored", "text", {item});
    if (!taker) return line("log.item.dropped", "text", {item, {"cell", to_string(e.to.cell())}});
    if (knows(taker) && !suits(type, battle.type_of(taker)))
      return line("log.item.unsuited", "warning", {who(taker), item});
    return line("log.item.got", "text", {who(taker), item});
  }
  Line operator()(const events::ItemEquipped& e) const {
    return line("log.item.equipped", "dim",
                {who(e.unit), {"item", name_of(rules().item_types[e.type])}});
  }
  Line operator()(const events::TeamChanged& e) const {
    return line("log.joined", "accent", {who(e.unit), {"team", name_of(skin, rules(), e.to)}});
  }
  Line operator()(const events::TypeChanged& e) const {
    return line(
        "log.became", "accent",
        {{"from", name_of(rules().unit_types[e.from])}, {"to", name_of(rules().unit_types[e.to])}});
  }
  Line operator()(const events::Answered& e) const {
    const std::string chooser = name_of(skin, battle, e.unit ? Entity(e.unit) : Entity(e.team));
    if (!e.choice) return line("log.declined", "dim", {{"unit", chooser}});
    // A card that was picked blindly is known only by its holder.
    if (e.choice.picked.team()) return line("log.chose.card", "text", {{"unit", chooser}});
    const bool unnamed = e.choice.option && e.text == rules().name(e.choice.option);
    const std::string answer = e.choice.picked ? name_of(skin, battle, e.choice.picked)
                               : unnamed       ? readable(e.text)
                                               : e.text;
    return line("log.chose", "text", {{"unit", chooser}, {"answer", answer}});
  }
  Line operator()(const events::PoppedUp& e) const {
    if (!e.unit) return LogLine{e.text, "warning"};
    const bool is_hostile = knows(e.by) && knows(e.unit) && battle.enemies(e.by, e.unit);
    // What a trigger says of a friend is that friend's own news.
    if (e.by == e.unit || !knows(e.by) || (!is_hostile && !event.ability))
      return line("log.said", "warning", {who(e.unit), {"text", e.text}});
    return line(is_hostile ? "log.popup.against" : "log.popup.to", "warning",
                {{"doer", name_of(battle, e.by)}, who(e.unit), {"text", e.text}});
  }
  Line operator()(const events::TerrainChanged& e) const {
    return line("log.terrain", "dim",
                {{"from", name_of(rules().terrains[e.from])},
                 {"to", name_of(rules().terrains[e.to])},
                 {"cell", to_string(e.cell)}});
  }
  Line operator()(const events::EdgeChanged& e) const {
    const auto name = [&](TerrainId edge) { return edge ? name_of(rules().terrains[edge]) : ""; };
    return line(!e.from ? "log.edge.made"
                : !e.to ? "log.edge.gone"
                        : "log.edge",
                "dim",
                {{"from", name(e.from)},
                 {"to", name(e.to)},
                 {"a", to_string(e.between.a)},
                 {"b", to_string(e.between.b)}});
  }
  Line operator()(const events::OwnerChanged& e) const {
    return line(e.to ? "log.owned" : "log.disowned", "accent",
                {{"team", name_of(skin, rules(), e.to ? e.to : e.from)},
                 {"cell", say_cell(skin, battle, e.cell)}});
  }
  Line operator()(const events::TeamCast& e) const {
    const Ability& ability = rules().abilities[e.ability];
    const Blank team{"unit", name_of(skin, rules(), e.team)};
    if (e.card) return line("log.plays", "text", {team, {"item", name_of(skin, rules(), e.card)}});
    return line(ability.cast_time.outlasts_command() ? "log.begins" : "log.uses", "text",
                {team, {"ability", name_of(ability)}});
  }
  Line operator()(const events::CastChanged& e) const {
    const Blank ability{"ability", name_of(rules().abilities[e.ability])};
    // That the dead stop casting goes without saying.
    if (e.stage == Happening::cast_interrupted && !battle.alive(e.unit)) return std::nullopt;
    if (e.stage == Happening::cast_interrupted)
      return line("log.interrupted", "warning", {who(e.unit), ability});
    const bool slow = rules().abilities[e.ability].cast_time.outlasts_command();
    if (e.stage == Happening::cast_started)
      return line(slow ? "log.begins" : "log.uses", "text", {who(e.unit), ability});
    if (e.stage == Happening::cast_released && slow)
      return line("log.releases", "text", {who(e.unit), ability});
    return std::nullopt;
  }
  Line operator()(const events::Said& e) const {
    const std::string speaker = e.name.empty() && e.unit ? name_of(battle, e.unit) : e.name;
    if (speaker.empty()) return LogLine{e.text};
    return line("log.said", "text", {{"unit", speaker}, {"text", e.text}});
  }
  Line operator()(const events::Faulted& e) const { return LogLine{say_fault(e.fault), "bad"}; }
};

std::optional<LogLine> log_line(const Skin& skin, const Query& battle, const Players& players,
                                const Event& event) {
  auto line = std::visit(Teller{skin, battle, players, event}, event.what);
  if (!line || line->heading) return line;
  const Rules& rules = battle.rules();
  if (event.ability && (event.actor || event.team)) {
    const Entity caster = event.actor ? Entity(event.actor) : event.team;
    const Ability& ability = rules.abilities[event.ability];
    line->causes.push_back({skin.say("why.ability", {{"ability", name_of(ability)},
                                                     {"unit", name_of(skin, battle, caster)}}),
                            say_place(rules, ability.where)});
  }
  for (const Reason& reason : event.why)
    line->causes.push_back({say_reason(skin, reason), say_place(rules, reason.where)});
  if (line->causes.empty() && event.where.line > 0) {
    line->causes.push_back({skin.say("why.rule"), say_place(rules, event.where)});
  }
  return line;
}

/// A card shows what is left, and a line for each step would break up the walk's own.
bool pays_for_a_step(const Query& battle, const Event& event) {
  const auto* const change = event.as<events::StatChanged>();
  return change != nullptr && event.where.line == 0 && !event.ability &&
         battle.unit(change->unit).striding &&
         change->stat == battle.type_of(change->unit).move_spends;
}

bool go_one_way(const events::ItemMoved& card, const std::optional<events::ItemMoved>& last) {
  return last && card.from == last->from && card.from_pile == last->from_pile &&
         card.to == last->to && card.to_pile == last->to_pile;
}

/// Says whether the review had any more news.
bool log_next_news(std::vector<LogLine>& lines, const Skin& skin, Match& review) {
  const Battle before = review.observe().battle;
  const std::optional<News> news = review.next_news();
  if (!news) return false;
  Picture picture(before, news->after.battle);
  for (const Event& event : news->events) {
    picture.show(event);
    add_to_log(lines, skin, picture.battle().query(), news->after.players, event);
  }
  return true;
}

}  // namespace

std::string say_reason(const Skin& skin, const Reason& reason) {
  constexpr std::array phrases{"why.formula", "why.modifier", "why.trigger", "why.ban",
                               "why.local",   "why.roll",     "why.item"};
  return skin.say(phrases.at(static_cast<std::size_t>(reason.kind)), {{"text", reason.text}});
}

std::string say_foreseen(const Skin& skin, const Query& battle, const Players& players,
                         const Event& event) {
  const Rules& rules = battle.rules();
  if (is_machinery(rules, event) || is_unshown(battle, event)) return {};
  if (const auto* changed = event.as<events::TerrainChanged>()) {
    return skin.say("fate.terrain", {{"from", name_of(rules.terrains[changed->from])},
                                     {"to", name_of(rules.terrains[changed->to])}});
  }
  if (const auto* changed = event.as<events::HeightChanged>())
    return skin.say("fate.height", {{"from", changed->from}, {"to", changed->to}});
  if (const auto* marked = event.as<events::Marked>())
    return skin.say("fate.marked", {{"state", name_of(rules.states[marked->state])}});
  if (const auto* cleared = event.as<events::Unmarked>())
    return skin.say("fate.unmarked", {{"state", name_of(rules.states[cleared->state])}});
  if (event.as<events::Answered>() != nullptr) return {};
  const auto line = std::visit(Teller{skin, battle, players, event}, event.what);
  return line ? line->text : "";
}

void add_to_log(std::vector<LogLine>& lines, const Skin& skin, const Query& battle,
                const Players& players, const Event& event) {
  if (is_machinery(battle.rules(), event) || is_unshown(battle, event) ||
      pays_for_a_step(battle, event))
    return;
  auto line = log_line(skin, battle, players, event);
  if (!line) return;
  if (line->walker && !lines.empty() && lines.back().walker == line->walker) lines.pop_back();
  if (line->dealt && !lines.empty() && go_one_way(*line->dealt, lines.back().dealt)) {
    line = Teller{skin, battle, players, event}.card_line(*line->dealt, lines.back().cards + 1);
    lines.pop_back();
  }
  if (line->heading && !lines.empty() && lines.back().opens_round) lines.pop_back();
  lines.push_back(std::move(*line));
}

std::string say_chapter(const Skin& skin, const Match& match, std::size_t chapter) {
  std::vector<LogLine> lines;
  log_next_news(lines, skin, *match.review(chapter));
  return lines.empty() ? "" : lines.front().text;
}

std::vector<LogLine> recall_log(const Skin& skin, const Match& match, const Observation& until,
                                std::size_t chapters) {
  // An opening that is still to be shown will send its own events.
  if (until.chapter == 0 && !until.deciding && !until.battle.over()) return {};
  const bool from_opening = until.chapter <= chapters;
  const std::unique_ptr<Match> review =
      match.review(from_opening ? std::nullopt : std::optional(until.chapter - chapters));
  std::vector<LogLine> lines;
  std::size_t left = from_opening ? until.chapter + 1 : chapters;
  while (left > 0 && log_next_news(lines, skin, *review)) --left;
  return lines;
}

}  // namespace gridstep::view
