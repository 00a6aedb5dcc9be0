// A seat at a game in this process. It follows the game's history with a battle of its own, and
// tells each command as it passes it, so that any number of seats can each go at their own pace.
#include <algorithm>
#include <limits>
#include <utility>

#include "gridstep/play/match.hpp"
#include "play/match/narrator.hpp"
#include "play/match/objectives.hpp"

namespace gridstep {
namespace {

/// `wolf#7` becomes `wolf`, since the number counts hidden units too.
std::string without_numbers(std::string line) {
  for (std::size_t at = 0; (at = line.find('#', at)) != std::string::npos;)
    line.erase(at, line.find_first_not_of("0123456789", at + 1) - at);
  return line;
}

class LocalMatch final : public Match {
 public:
  /// `position` is in the game's records; nothing is before the opening.
  LocalMatch(Game& game, Seat seat, std::optional<std::size_t> position, bool reviews)
      : game_(game),
        seat_(std::move(seat)),
        reviews_(reviews),
        jumps_(game.jumps()),
        position_(position.value_or(0)),
        battle_(position ? game.battle_at(*position) : game.opening()),
        observer_(seat_.eyes),
        observation_(look()) {}

  const Observation& observe() const override { return observation_; }

  std::optional<News> next_news() override {
    if (!reviews_ && std::exchange(jumps_, game_.jumps()) != game_.jumps()) return jump();
    for (;;) {
      if (battle_.settled() && !has_next_command()) return std::nullopt;
      Narrator narrator(battle_, observer_, events_);
      const Record* const record =
          battle_.settled() ? &game_.unhashed_records()[position_++] : nullptr;
      narrator.tell(record != nullptr ? &record->command : nullptr);
      owes_news_ |= record == nullptr || !is_secret(record->team) || !events_.empty();
      if (!is_time_for_news()) continue;
      owes_news_ = false;
      observation_ = look();
      return News{.events = std::exchange(events_, {}), .after = observation_};
    }
  }

  Verdict submit(const Command& command, bool joined) override {
    if (!is_up_to_date() || !observation_.to_move)
      return battle_.over() ? Refusal::over : Refusal::not_ready;
    const bool is_players =
        command.verb != Command::Verb::enter && command.verb != Command::Verb::exit;
    if (!is_players && seat_.eyes) return Refusal::unknown;
    settle_game();
    Verdict verdict = game_.submit(observer_.to_truth(game_.rules(), command));
    if (!verdict) return verdict;
    if (joined) game_.join_last();
    observation_.to_move = false;
    settle_game();
    return verdict;
  }

  Verdict undo() override {
    const Refusal refusal = may_undo();
    return refusal == Refusal::none ? after_jump(game_.undo()) : refusal;
  }

  Verdict redo() override {
    const Refusal refusal = may_redo();
    return refusal == Refusal::none ? after_jump(game_.redo()) : refusal;
  }

  std::vector<Chapter> chapters() const override {
    const std::span<const Record> records = game_.unhashed_records();
    const std::vector<std::size_t> starts = chapter_starts();
    const std::size_t earliest = game_.earliest_position();
    std::vector<Chapter> found;
    for (std::size_t chapter = 0; chapter + 1 < starts.size(); ++chapter) {
      const Record& record = records[starts[chapter]];
      const std::size_t before = chapter == 0 ? starts[0] : starts[chapter - 1];
      const auto since = records.subspan(before, starts[chapter] - before);
      found.push_back({.team = record.team,
                       .line = viewer() ? without_numbers(record.line) : record.line,
                       .by_person = record.human,
                       .opens_turn = chapter == 0 || since.front().team != record.team ||
                                     std::ranges::any_of(since, &Record::ended_turn),
                       .go_back = may_go_to(starts[chapter], earliest)});
    }
    return found;
  }

  std::unique_ptr<Match> review(std::optional<std::size_t> chapters) const override {
    if (chapters) chapters = position_after(*chapters);
    return std::make_unique<LocalMatch>(game_, seat_, chapters, true);
  }

  Verdict go_to(std::size_t chapters) override {
    const std::size_t wanted = position_after(chapters);
    const Refusal refusal = may_go_to(wanted, game_.earliest_position());
    if (refusal == Refusal::none) game_.seek(wanted);
    return after_jump(refusal);
  }

 private:
  TeamId viewer() const { return observer_.viewer(battle_); }
  bool holds(TeamId team) const { return !seat_.eyes || std::ranges::count(seat_.teams, team) > 0; }
  /// Whether a team's commands are hidden from this seat.
  bool is_secret(TeamId team) const {
    const auto& teams = battle_.rules().teams;
    return viewer() && team && teams[team].side != teams[viewer()].side;
  }
  bool is_up_to_date() const {
    return !reviews_ && jumps_ == game_.jumps() && position_ == game_.position();
  }
  Verdict after_jump(Verdict verdict) {
    if (verdict) observation_.to_move = false;
    return verdict;
  }

  void settle_game() {
    constexpr Millis as_long_as_it_takes = std::numeric_limits<Millis>::max() / 2;
    if (!game_.battle().settled()) game_.advance(as_long_as_it_takes);
  }

  bool has_next_command() {
    if (reviews_) return position_ < game_.unhashed_records().size();
    settle_game();
    if (position_ == game_.position() && !game_.idle()) game_.advance(0);
    settle_game();
    return position_ < game_.position();
  }

  /// News that stopped at a hidden unit's turn or question would tell that there is one.
  bool is_time_for_news() const {
    if (reviews_) {
      const std::span<const Record> records = game_.unhashed_records();
      return position_ == records.size() || !is_secret(records[position_].team);
    }
    const Query battle = battle_.query();
    const TeamId next = battle.deciding_team();
    if (battle_.over() || !is_secret(next) || holds(next)) return true;
    const UnitId unit = battle.question() ? battle.question().unit : battle.state().active;
    return owes_news_ && (!unit || battle.is_seen(unit, viewer()));
  }

  News jump() {
    settle_game();
    position_ = game_.position();
    battle_ = game_.battle_at(position_);
    observer_ = Observer(seat_.eyes);
    objectives_ = {};
    events_.clear();
    owes_news_ = false;
    observation_ = look();
    return {.after = observation_, .jumped = true};
  }

  /// The position before each chapter, and then the one after the last.
  std::vector<std::size_t> chapter_starts() const {
    const std::span<const Record> records = game_.unhashed_records();
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < records.size(); ++at)
      if (!is_secret(records[at].team)) starts.push_back(at);
    starts.push_back(records.size());
    return starts;
  }

  std::size_t chapters_played() const {
    const std::span<const Record> records = game_.unhashed_records();
    const auto played = records.first(std::min(position_, records.size()));
    if (!viewer()) return played.size();
    return std::ranges::count_if(played, [&](const Record& each) { return !is_secret(each.team); });
  }

  std::size_t position_after(std::size_t chapters) const {
    const std::vector<std::size_t> starts = chapter_starts();
    return starts[std::min(chapters, starts.size() - 1)];
  }

  /// A seat takes back and gives again only the commands of its own people.
  bool are_own(std::size_t from, std::size_t to) const {
    const auto is_own = [&](const Record& record) { return !record.human || holds(record.team); };
    return std::ranges::all_of(game_.unhashed_records().subspan(from, to - from), is_own);
  }

  Refusal may_go_to(std::size_t wanted, std::size_t earliest) const {
    const std::span<const Record> records = game_.unhashed_records();
    if (reviews_ || (wanted < records.size() && !records[wanted].human)) return Refusal::not_ready;
    const std::size_t present = game_.position();
    return wanted >= earliest && are_own(std::min(wanted, present), std::max(wanted, present))
               ? Refusal::none
               : Refusal::undo_banned;
  }

  Refusal may_undo() const {
    if (reviews_) return Refusal::not_ready;
    if (const Verdict verdict = game_.can_undo(); !verdict) return verdict.refusal;
    std::size_t last = game_.position() - 1;
    while (!game_.unhashed_records()[last].human) --last;
    return are_own(last, last + 1) ? Refusal::none : Refusal::undo_banned;
  }

  Refusal may_redo() const {
    if (reviews_) return Refusal::not_ready;
    const bool may = game_.can_redo() && are_own(game_.position(), game_.position() + 1);
    return may ? Refusal::none : Refusal::nothing_to_redo;
  }

  Observation look() {
    const Query truth = battle_.query();
    const TeamId deciding = battle_.settled() && !battle_.over() ? truth.deciding_team() : TeamId();
    Observation seen{.battle = observer_.observe(battle_),
                     .viewer = viewer(),
                     .deciding = deciding,
                     .to_move = deciding && !reviews_ && position_ == game_.position() &&
                                holds(deciding) && !is_secret(deciding) &&
                                game_.terms().players[deciding].is_person,
                     .players = game_.terms().players,
                     .undo = may_undo(),
                     .redo = may_redo(),
                     .chapter = chapters_played()};
    for (const TeamId team : seen.players.ids())
      if (seen.players[team].is_person && holds(team) && !is_secret(team))
        seen.own_teams.push_back(team);
    if (viewer() && truth.rules().fog) seen.watched = truth.watched_cells(viewer());
    // The end of a battle tells how its objectives came out.
    seen.objectives = objectives_.judge(battle_.over() ? battle_ : seen.battle);
    return seen;
  }

  Game& game_;
  Seat seat_;
  bool reviews_;
  int jumps_;
  std::size_t position_;  ///< How many of the game's records `battle_` has been given.
  Battle battle_;
  Observer observer_;
  ObjectiveJudge objectives_;
  Events events_;  ///< Told, and not yet handed over.
  bool owes_news_ = false;
  Observation observation_;
};

}  // namespace

std::unique_ptr<Match> sit_at(Game& game, Seat seat) {
  // A command or an opening that is still running is this seat's first news.
  std::optional<std::size_t> position = game.position();
  if (!game.battle().settled())
    position = *position > 0 ? std::optional(*position - 1) : std::nullopt;
  return sit_at(game, std::move(seat), position);
}

std::unique_ptr<Match> sit_at(Game& game, Seat seat, std::optional<std::size_t> position) {
  return std::make_unique<LocalMatch>(game, std::move(seat), position, false);
}

}  // namespace gridstep
