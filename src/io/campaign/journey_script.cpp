// The lines of a script that move through a campaign. The rest go to the battle in hand.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/io/campaign.hpp"

namespace gridstep {
namespace {

/// `[reject] next|back [STAGE]`.
struct TravelLine {
  bool rejected = false;
  bool onward = false;
  std::vector<std::string_view> stages;  ///< More than one is a fault.
};

std::optional<TravelLine> read_travel_line(std::string_view text) {
  std::vector<std::string_view> words = split_words(text.substr(0, text.find('#')));
  const auto take = [&](std::string_view keyword) {
    const bool found = !words.empty() && fold(words.front()) == keyword;
    if (found) words.erase(words.begin());
    return found;
  };
  const bool rejected = take("reject");
  const bool onward = take("next");
  if (!onward && !take("back")) return std::nullopt;
  return TravelLine{.rejected = rejected, .onward = onward, .stages = std::move(words)};
}

std::string awaited_choice(const Campaign::Stage& choice) {
  std::vector<std::string_view> ids;
  for (const Campaign::Alternative& option : choice.options) ids.emplace_back(option.id);
  return fmt::format("'{}' is a choice: say 'next {}'", choice.id, fmt::join(ids, "' or 'next "));
}

/// Whether a line only reads the battle in hand, as it may while a choice waits.
bool only_reads(std::string_view text) {
  const std::vector<std::string_view> words = split_words(text.substr(0, text.find('#')));
  const std::string first = words.empty() ? "" : fold(words.front());
  return first.empty() || first == "expect" || first == "print" || first == "show";
}

class Traveller {
 public:
  Traveller(Journey& journey, Game& game, const JourneyScriptOptions& options)
      : journey_(journey), game_(game), options_(options) {}

  Status run(const TravelLine& line) {
    if (line.stages.size() > 1)
      return failure(fmt::format("unexpected '{}'", shorten(line.stages[1], 60)));
    const std::string named = line.stages.empty() ? "" : fold(line.stages.front());
    const bool chooses = line.onward && journey_.stage().is_choice();
    if (!chooses && !named.empty() && find_stage(*journey_.campaign, named) == nullptr)
      return unknown(named);
    Result<Journey> there = chooses ? choose(named) : line.onward ? go_on(named) : go_back(named);
    const bool refused = !there && there.diagnostics().front().file.empty();
    if (line.rejected && refused) return Done{};
    if (!there) return there.diagnostics();
    if (line.rejected)
      return failure(
          fmt::format("expected this to be refused, but it leads to '{}'", there->progress.stage));
    return arrive(std::move(*there));
  }

 private:
  Diagnostic unknown(std::string_view id) const {
    std::vector<std::string_view> ids;
    for (const Campaign::Stage& stage : journey_.campaign->stages) ids.emplace_back(stage.id);
    return failure(fmt::format("there is no battle, choice or ending '{}'{}", shorten(id, 60),
                               suggestion(id, ids)));
  }

  Result<Journey> choose(const std::string& id) const {
    const auto& options = journey_.stage().options;
    const auto chosen = std::ranges::find(options, id, &Campaign::Alternative::id);
    if (chosen == options.end()) return failure(awaited_choice(journey_.stage()));
    return journey_after(journey_, *chosen);
  }

  Result<Journey> go_on(const std::string& expected) const {
    if (!journey_.stage().rules) return failure("'next' is refused: the campaign is over");
    if (!game_.battle().over()) return failure("'next' is refused: the battle is not over");
    Result<std::optional<Journey>> onward = journey_after(journey_, game_.battle());
    if (!onward) return onward.diagnostics();
    if (!*onward)
      return failure(fmt::format("'next' is refused: the outcome '{}' leads nowhere from here",
                                 word(game_.battle().state().outcome)));
    if (const std::string& reached = (*onward)->progress.stage;
        !expected.empty() && reached != expected)
      return failure(fmt::format("this battle leads to '{}', not to '{}'", reached, expected));
    return std::move(**onward);
  }

  Result<Journey> go_back(const std::string& battle) const {
    if (!journey_.stage().is_ending() && (battle.empty() || battle == journey_.progress.stage))
      return journey_;
    for (std::size_t place = journey_.earlier.size(); place-- > 0;)
      if (battle.empty() || journey_.earlier[place].stage == battle) return journey_.back_to(place);
    return failure(fmt::format("'back' is refused: '{}' was not fought on the way here", battle));
  }

  Status arrive(Journey there) {
    if (there.stage().rules) {
      Result<Battle> opening = open_battle(there, options_.seed);
      if (!opening) return opening.diagnostics();
      const Difficulty difficulty = game_.terms().difficulty;
      game_ = Game(std::move(*opening));
      game_.set_difficulty(difficulty);
      if (options_.on_opening) options_.on_opening(game_);
    }
    journey_ = std::move(there);
    return Done{};
  }

  Journey& journey_;
  Game& game_;
  const JourneyScriptOptions& options_;
};

}  // namespace

Status run_script(Journey& journey, Game& game, std::string_view script,
                  const JourneyScriptOptions& options) {
  ScriptOptions part = options.script;
  const char* part_begins = script.data();
  int number = part.first_line - 1;
  for (const std::string_view text : split_lines(script)) {
    ++number;
    const std::optional<TravelLine> line = read_travel_line(text);
    if (!line && (!journey.stage().is_choice() || only_reads(text))) continue;
    if (Status played = run_script(game, {part_begins, text.data()}, part); !played) return played;
    Status moved = line ? Traveller(journey, game, options).run(*line)
                        : Status(failure(awaited_choice(journey.stage())));
    if (!moved) {
      Diagnostic fault = moved.diagnostics().front();
      if (!fault.file.empty()) return moved;
      return Diagnostic{
          .file = part.file, .line = number, .message = fault.message, .quote = quote_line(text)};
    }
    part_begins = text.data() + text.size();
    part.first_line = number;
  }
  return run_script(game, {part_begins, script.data() + script.size()}, part);
}

}  // namespace gridstep
