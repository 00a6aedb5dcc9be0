// The forecast, on the board: what confirming will do to each cell and each unit.
#include <algorithm>
#include <limits>
#include <set>

#include "view/battle/labels.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/art.hpp"
#include "view/board/board.hpp"
#include "view/board/edges.hpp"
#include "view/board/figure.hpp"
#include "view/board/landscape.hpp"
#include "view/board/marks.hpp"

namespace gridstep::view {
namespace {

constexpr float ghost_opacity = 0.6F;
constexpr std::size_t most_states = 2;
/// A kill that is less likely than this is not what a player is weighing: the chance to hit is.
constexpr double remote_odds = 0.1;

class Preview : public Panel {
 public:
  Preview(const Board& board, const Selection& selection) : board_(board), selection_(selection) {}

  void draw_under_units(Ui& ui) override {
    const auto& forecast = selection_.outlook().forecast;
    if (!forecast) return;
    const Camera& camera = board_.camera();
    const auto draw_pale = [&](const Tinted& art, Cell cell) {
      draw_on_cell(ui, camera, art, cell, ghost_opacity);
    };
    std::set<Cell> covered;
    for (const Event& event : forecast->events) {
      for (const Cell cell : cells_to_paint(board_.rules(), event)) covered.insert(cell);
      if (const auto* struck = event.as<events::Struck>()) covered.insert(struck->cell);
      if (const auto* touched = event.as<events::Touched>()) covered.insert(touched->cell);
      if (const auto* changed = event.as<events::TerrainChanged>()) {
        draw_pale(terrain_art(ui, board_.rules(), changed->to), changed->cell);
        covered.insert(changed->cell);
      }
      if (const auto* marked = event.as<events::Marked>()) {
        draw_pale(mark_art(ui, board_.rules(), marked->state), marked->cell);
      }
      if (const auto* taken = event.as<events::OwnerChanged>()) {
        if (taken->to)
          draw_owner(ui, camera, board_.rules(), taken->cell, taken->to, ghost_opacity);
        covered.insert(taken->cell);
      }
      const auto* const set = event.as<events::OwnedStatChanged>();
      if (set != nullptr && set->owner.cell() != nowhere && !is_unshown(board_.query(), event))
        covered.insert(set->owner.cell());
    }
    const Color color = ui.color("accent");
    draw_area(ui, camera, std::vector<Cell>(covered.begin(), covered.end()), color.faded(0.36F),
              color.lighter(0.5F));
  }

  /// The pale copies are among the units, so that the harm that one risks is drawn over it.
  void draw_units(Ui& ui) override {
    const Outlook& outlook = selection_.outlook();
    if (!outlook.forecast || !outlook.proposal.command) return;
    if (outlook.approach) draw_journeys(ui, *outlook.approach, *outlook.proposal.command);
    draw_journeys(ui, *outlook.forecast, outlook.foreseen());
    for (const Event& event : outlook.forecast->events) {
      const auto* const changed = event.as<events::EdgeChanged>();
      if (changed == nullptr) continue;
      if (changed->to)
        draw_edge(ui, board_.camera(), board_.rules(), changed->between, changed->to,
                  ghost_opacity);
      draw_border(ui, board_.camera(), changed->between, ui.color("accent"));
    }
  }

  void draw_over_units(Ui& ui) override {
    const Outlook& outlook = selection_.outlook();
    draw_waypoints(ui);
    Labeller labels(ui, board_.camera());
    for (const Actor& actor : board_.stage().actors())
      if (actor.present) labels.keep_clear(actor.footprint());
    if (!outlook.forecast || !outlook.proposal.command) return draw_refusal(ui, labels);
    if (const Command& walk = *outlook.proposal.command; walk.verb == Command::Verb::move)
      labels.keep_clear(board_.query().footprint(walk.unit, walk.cell));
    if (outlook.approach) draw_forecast(ui, labels, *outlook.approach, *outlook.proposal.command);
    draw_forecast(ui, labels, *outlook.forecast, outlook.foreseen());
  }

 private:
  void draw_forecast(Ui& ui, Labeller& labels, const Forecast& forecast,
                     const Command& command) const {
    draw_shots(ui, forecast);
    draw_counters(ui, forecast);
    const Query after = forecast.after.query();
    const Cell aim = command.cell != nowhere || !command.unit
                         ? command.cell
                         : board_.query().unit(command.unit).cell;
    if (forecast.no_effect && command.ability && forecast.question_odds == 0 && aim != nowhere)
      labels.draw(aim, {{.text = ui.say("futile"), .color = ui.color("warning")}});
    for (const UnitForecast& fate : forecast.units) {
      const bool is_there = after.state().units.has(fate.unit);
      if (is_there && after.unit(fate.unit).away != Away::no) continue;
      const Cell cell = fate.spawned || fate.unit == command.unit ? fate.to : fate.from;
      draw_fate(ui, labels, fate, is_there ? after.footprint(fate.unit, cell) : cell);
    }
  }

  void draw_journeys(Ui& ui, const Forecast& forecast, const Command& command) const {
    for (const UnitForecast& fate : forecast.units) {
      const bool walks = command.verb == Command::Verb::move && fate.unit == command.unit;
      const Query after = forecast.after.query();
      if (!after.state().units.has(fate.unit)) continue;
      if (after.unit(fate.unit).away != Away::no) {
        draw_boarding(ui, after, fate, command);
      } else if (fate.to != fate.from || fate.spawned) {
        draw_journey(ui, after, fate, walks);
      }
    }
  }

  void draw_waypoints(Ui& ui) const {
    int number = 0;
    const Command& walk = selection_.choosing().draft();
    for (const Cell cell : walk.via)
      draw_chip(ui, centre(board_.query().footprint(walk.unit, cell)),
                {.text = std::to_string(++number), .color = ui.color("focus")});
  }

  void draw_refusal(Ui& ui, Labeller& labels) const {
    if (selection_.cursor() == nowhere) return;
    // Every cell past the range is too far, which needs no saying.
    const Verdict& verdict = selection_.outlook().proposal.verdict;
    const UnitId there = board_.query().unit_at(selection_.cursor());
    // The sidebar has room for the one, and the action bar already says the other.
    if (verdict.refusal == Refusal::fault || verdict.refusal == Refusal::no_actions) return;
    // That somebody is there can be seen.
    if (verdict.refusal == Refusal::occupied) return;
    const bool barred = verdict.refusal == Refusal::step_rule;
    if (barred || (!verdict && there && there != selection_.choosing().unit())) {
      labels.draw(selection_.cursor(), {{.text = say_refusal(ui.skin(), board_.rules(), verdict),
                                         .color = ui.color(barred ? "warning" : "dim")}});
    }
  }

  Point centre(Footprint cells) const { return board_.camera().square(cells).centre(); }

  /// Projectiles' ways.
  void draw_shots(Ui& ui, const Forecast& forecast) const {
    const float cell = board_.camera().cell_size();
    std::set<std::pair<Cell, Cell>> drawn;
    for (const Event& event : forecast.events) {
      const auto* shot = event.as<events::ProjectileFlying>();
      if (shot != nullptr && drawn.emplace(shot->from, shot->to).second) {
        if (shot->arc_length == 0) {
          draw_dots(ui, centre(shot->from), centre(shot->to), 0, ui.color("focus"));
        } else if (shot->number == 1) {
          draw_dots(ui, centre(shot->line.start), centre(shot->line[shot->arc_length]), cell,
                    ui.color("focus"));
        }
      }
    }
  }

  /// An arrow from each unit that may strike back, the fainter the less likely.
  void draw_counters(Ui& ui, const Forecast& forecast) const {
    const float cell = board_.camera().cell_size();
    const Query after = forecast.after.query();
    for (const auto& [blow, odds] : forecast.blows) {
      const auto& units = after.state().units;
      if (!blow.counter || !units.has(blow.dealer) || !units.has(blow.victim)) continue;
      const auto [near, far] =
          after.rules().grid.nearest(after.footprint(blow.dealer), after.footprint(blow.victim));
      const Point from = centre(near), to = centre(far);
      const Point ahead = (to - from).unit() * (cell * 0.3F);
      const Color color = ui.color("threat").faded(0.4F + 0.6F * static_cast<float>(odds));
      if (from != to) draw_arrow(ui, from + ahead, to - ahead, cell / 14, color);
    }
  }

  void draw_journey(Ui& ui, const Query& after, const UnitForecast& fate, bool walks) const {
    const auto& actors = board_.stage().actors();
    const Footprint end = after.footprint(fate.unit, fate.to);
    if (end.is_large() && !walks) draw_brackets(ui, board_.camera(), end, ui.color("focus"));
    draw_ghost(ui, board_.camera(), after, fate.unit, fate.to, ghost_opacity,
               actors.has(fate.unit) && actors[fate.unit].faces_left);
    if (!walks && !fate.spawned) draw_way(ui, after.footprint(fate.unit, fate.from), end);
  }

  /// From a unit that leaves the board by its own command, to the one that takes it in.
  void draw_boarding(Ui& ui, const Query& after, const UnitForecast& fate,
                     const Command& command) const {
    const UnitId host = after.unit_at(command.cell);
    if (fate.unit == command.unit && command.ability && host)
      draw_way(ui, after.footprint(fate.unit, fate.from), after.footprint(host));
  }

  void draw_way(Ui& ui, Footprint from, Footprint to) const {
    const float cell = board_.camera().cell_size();
    const Point ahead = (centre(to) - centre(from)).unit() * cell;
    draw_arrow(ui, centre(from) + ahead * 0.28F, centre(to) - ahead * 0.1F, cell / 11,
               ui.color("focus"));
  }

  static double odds_of_change(const UnitForecast& fate) {
    const auto same = std::ranges::find(fate.hp_spread, fate.hp_before, &Chance<int>::what);
    return same == fate.hp_spread.end() ? 1 : 1 - same->odds;
  }

  /// `−3`, `−2–4` or `−1…+6`. `least` is the smallest change that is worth telling.
  static std::string say_range(const Ui& ui, int before, int low, int high, int least) {
    if (low < before && high > before)
      return ui.say("loss_or_gain", {{"loss", before - low}, {"gain", high - before}});
    const int most = std::max(before - low, high - before);
    return ui.say(low < before ? "loss" : "gain", {{"amount", say_span(ui.skin(), least, most)}});
  }

  /// The change in health, or in the badge that stands for it, if there is one.
  std::string say_change(const Ui& ui, const UnitForecast& fate) const {
    if (fate.badge &&
        (fate.badge->low != fate.badge->before || fate.badge->high != fate.badge->before)) {
      const auto [before, low, high] = *fate.badge;
      return say_range(ui, before, low, high,
                       std::min(std::abs(before - low), std::abs(before - high)));
    }
    const int before = fate.hp_before;
    if (fate.hp_low == before && fate.hp_high == before) return {};
    if (fate.badge || !shows_hp(board_.query(), fate.unit))
      return ui.say(fate.hp_low < before ? "float.hurt" : "float.healed");
    int least = std::numeric_limits<int>::max();
    for (const Chance<int>& result : fate.hp_spread)
      if (result.what != before) least = std::min(least, std::abs(result.what - before));
    return say_range(ui, before, fate.hp_low, fate.hp_high, least);
  }

  /// What becomes of its health with what is certain, and above that the gravest thing that is not.
  /// The sidebar has the rest.
  void draw_fate(Ui& ui, Labeller& labels, const UnitForecast& fate, Footprint cells) const {
    if (!board_.camera().sees(cells)) return;
    const Sprite& skull = ui.sprites().named("icons/skull");
    const bool loses =
        fate.hp_low < fate.hp_before || (fate.badge && fate.badge->low < fate.badge->before);
    Chip sure{.text = fate.spawned ? "" : say_change(ui, fate),
              .color = ui.color(loses ? "accent" : "good"),
              .font = "strong"};
    Chip unsure;
    const bool may_miss =
        !sure.text.empty() && odds_of_change(fate) > 0 && odds_of_change(fate) < 1;
    if (fate.death_odds >= 1)
      sure.icons.push_back(skull);
    else if (fate.death_odds > (may_miss ? remote_odds : 0))
      unsure = {{skull}, say_odds(ui.skin(), fate.death_odds), ui.color("bad")};
    else if (may_miss)
      unsure = {.text = say_odds(ui.skin(), odds_of_change(fate)), .color = ui.color("text")};
    for (std::size_t place = 0; fate.death_odds < 1 && place < fate.gains.size(); ++place) {
      const Sprite icon = icon_of(ui, board_.rules(), fate.gains[place]);
      if (!is_shown(board_.query(), board_.rules().states[fate.gains[place]], fate.unit)) continue;
      const double odds = fate.gain_odds[place];
      if (odds >= 1 && sure.icons.size() < most_states) sure.icons.push_back(icon);
      if (odds < 1 && unsure.text.empty())
        unsure = {{icon}, say_odds(ui.skin(), odds), ui.color("channel")};
    }

    const Rect square = board_.camera().square(cells);
    // It must not run into its neighbour's.
    if (measure(ui, sure).w > square.w) sure.font = "caption";
    labels.draw(cells, {sure, unsure});
  }

  const Board& board_;
  const Selection& selection_;
};

}  // namespace

std::unique_ptr<Panel> make_preview(const Board& board, const Selection& selection) {
  return std::make_unique<Preview>(board, selection);
}

}  // namespace gridstep::view
