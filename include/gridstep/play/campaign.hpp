#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/play/script.hpp"

// Playing a campaign: fight `opening_with` the present stage, and take the `journey_after` that
// battle, until the stage is an ending. See `docs/campaigns.md`, and `io/campaign.hpp` for files.
namespace gridstep {

/// Battles in sequence, with branches. Like `Rules`, it never changes once it is loaded.
struct Campaign {
  struct Branch {
    /// Kept as text, since a battle from a save may have other rules than its stage now has.
    std::string condition;
    std::size_t to = 0;  ///< In `stages`.
    int line = 0;
  };
  /// A battle or an ending.
  struct Stage {
    std::string id;
    std::string name;
    std::string story;
    std::shared_ptr<const Rules> rules;  ///< None for an ending.
    std::vector<Branch> branches;        ///< With the way on after a win last.
    int line = 0;
  };
  /// What passes from one battle to the next, by ids in lower case.
  struct Carry {
    std::vector<std::string> stats;
    std::vector<std::string> vars;
    bool fallen_return = false;
  };

  std::filesystem::path file;
  std::string name;
  std::string description;
  std::vector<Stage> stages;
  std::size_t first = 0;
  Carry carry;
  std::vector<ScriptTest> tests;
};

/// What a player brings to a stage. It goes by names, so that it outlasts changes to the files.
struct Progress {
  using Values = std::map<std::string, std::int32_t>;
  struct Veteran {
    bool fallen = false;
    Values stats;
    bool operator==(const Veteran&) const = default;
  };

  std::string stage;
  int battles_fought = 0;
  std::map<std::string, Veteran> units;
  Values vars;

  bool operator==(const Progress&) const = default;
};

/// A campaign, and one player's way through it. It is a value: keep a copy to keep a place.
struct Journey {
  std::shared_ptr<const Campaign> campaign;
  Progress progress;
  std::vector<Progress> earlier;  ///< At the start of each battle on the way here, in order.

  const Campaign::Stage& stage() const;
  /// The journey as it was at one of `earlier`.
  Journey back_to(std::size_t place) const;
};

/// At the first battle, with nothing carried.
Journey begin_journey(std::shared_ptr<const Campaign> campaign);
/// Null if the campaign has no stage with that id.
const Campaign::Stage* find_stage(const Campaign& campaign, std::string_view id);

/// A battle in which nothing has run yet, with all that is carried put in its place.
Battle opening_with(std::shared_ptr<const Rules> rules, const Progress& progress,
                    std::optional<std::uint64_t> seed = {});
/// Where a finished battle of the present stage leads; nothing if it must be fought again. It fails
/// if a branch's condition does.
Result<std::optional<Journey>> journey_after(const Journey& journey, const Battle& finished);

struct JourneyScriptOptions {
  ScriptOptions script;
  std::optional<std::uint64_t> seed;  ///< For each battle that the script opens.
  /// Called with each such battle before anything has run, which is the time to subscribe.
  std::function<void(Game&)> on_opening;
};

/// Runs a script that may also say `next` and `back`. `game` is the present stage's battle, and is
/// replaced as the journey moves; at an ending it stays the last one.
Status run_script(Journey& journey, Game& game, std::string_view script,
                  const JourneyScriptOptions& options = {});

}  // namespace gridstep
