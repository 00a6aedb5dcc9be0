#include "view/host/host.hpp"

#include <utility>

#include "play/script/script_line.hpp"
#include "view/host/stepper.hpp"

namespace gridstep::view {
namespace {

bool keeps_secrets(const Game& game) {
  return game.query().has_secrets() && has_rivals(game.rules(), game.terms().players);
}

/// How many records come before a side's last command; nothing if it has given none.
std::optional<std::size_t> before_last_command(const Game& game, TagId side) {
  for (std::size_t at = game.position(); at-- > 0;) {
    const Record& record = game.unhashed_records()[at];
    if (record.human && game.rules().teams[record.team].side == side) return at;
  }
  return std::nullopt;
}

}  // namespace

Seat shared_seat(const Game& game) {
  const Players& players = game.terms().players;
  Seat seat;
  for (const TeamId team : players.ids())
    if (players[team].is_person) seat.teams.push_back(team);
  const TeamId deciding = game.query().deciding_team();
  if (!seat.teams.empty())
    seat.eyes = deciding && players[deciding].is_person ? deciding : seat.teams.front();
  return seat;
}

std::optional<Battle> public_view(const Game& game) {
  if (keeps_secrets(game)) return std::nullopt;
  return game.battle().as_known_to(shared_seat(game).eyes);
}

Host::Host(std::unique_ptr<Game> game, Playback& playback)
    : game_(std::move(game)), playback_(playback), seat_(shared_seat(*game_)) {}

void Host::take_seat() {
  if (stepper_ == nullptr)
    return playback_.sit_at(sit_at(*game_, fog_lifted_ ? Seat{seat_.teams} : seat_));
  auto fresh = std::make_unique<Stepper>(*game_, seat_.teams);
  fresh->pause(std::exchange(stepper_, fresh.get())->paused());
  playback_.sit_at(std::move(fresh));
}

void Host::replace_game(Game game) {
  const bool was_hidden = static_cast<bool>(awaited());
  *game_ = std::move(game);
  const Seat before = std::exchange(seat_, shared_seat(*game_));
  take_seat();
  curtain_lowered_ = false;
  if (was_hidden || before.eyes != seat_.eyes) lower_curtain();
}

void Host::retell(std::optional<Game> same) {
  if (same) *game_ = std::move(*same);
  if (playback_.all_shown() || playback_.reviewing() || fog_lifted() || !seat_.eyes)
    return take_seat();
  const TagId side = game_->rules().teams[seat_.eyes].side;
  playback_.sit_at(sit_at(*game_, seat_, before_last_command(*game_, side)));
}

void Host::start_from(Battle opening) {
  Game fresh(std::move(opening));
  fresh.set_terms(game_->terms());
  replace_game(std::move(fresh));
}

void Host::update() {
  if (shared_seat(*game_).teams == seat_.teams) return;
  seat_ = shared_seat(*game_);
  take_seat();
  lower_curtain();
}

TeamId Host::awaited() const {
  if (fog_lifted()) return {};
  if (curtain_lowered_) return seat_.eyes;
  // The timeline is no way round it.
  if (!playback_.at_rest() && !playback_.reviewing()) return {};
  const Observation& present = playback_.match().observe();
  const TeamId next = present.deciding;
  const bool is_a_rival = present.viewer && next && present.players[next].is_person &&
                          game_->rules().teams[next].side != game_->rules().teams[seat_.eyes].side;
  return is_a_rival ? next : TeamId();
}

void Host::lower_curtain() { curtain_lowered_ = keeps_secrets(*game_) && !game_->battle().over(); }

void Host::change_seats() {
  const TeamId team = awaited();
  if (!team) return;
  seat_.eyes = team;
  curtain_lowered_ = false;
  const std::optional<std::size_t> from =
      before_last_command(*game_, game_->rules().teams[team].side);
  const bool missed_nothing = from && *from + 1 == game_->position();
  playback_.sit_at(missed_nothing ? sit_at(*game_, seat_) : sit_at(*game_, seat_, from));
}

void Host::lift_fog(bool lifted) {
  fog_lifted_ = lifted;
  curtain_lowered_ = false;
  seat_ = shared_seat(*game_);
  take_seat();
}

void Host::run_in_steps(bool wanted) {
  if (wanted == (stepper_ != nullptr)) return;
  stepper_ = nullptr;
  if (!wanted) return lift_fog(fog_lifted_);
  auto stepper = std::make_unique<Stepper>(*game_, seat_.teams);
  stepper_ = stepper.get();
  playback_.sit_at(std::move(stepper));
}

Verdict Host::give(const Command& command) {
  if (stepper_ != nullptr) return playback_.submit(command);
  // The window's seat hears of it as of any other command.
  Verdict verdict = sit_at(*game_, Seat{seat_.teams})->submit(command);
  if (verdict) playback_.await_reply();
  return verdict;
}

Status Host::run_line(std::string_view line, std::function<void(std::string_view)> output) {
  const auto changed = [this](Game&) -> Status {
    take_seat();
    return Done{};
  };
  return run_script_line(*game_, line, {.output = std::move(output), .after_change = changed});
}

void Host::finish() {
  game_->finish();
  take_seat();
}

}  // namespace gridstep::view
