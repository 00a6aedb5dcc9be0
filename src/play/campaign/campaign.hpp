#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Battles in sequence, with branches. `docs/campaigns.md` gives the meaning of each part.
struct Campaign {
  struct Branch {
    /// Kept as text, since a battle from a save may have other rules than its stage now has.
    std::string condition;
    std::size_t to = 0;
    int line = 0;
  };
  /// A battle or an ending.
  struct Stage {
    std::string id;
    std::string name;
    std::string story;
    std::shared_ptr<const Rules> rules;  ///< None for an ending.
    std::vector<Branch> branches;        ///< With the way on after a win last.
  };

  std::filesystem::path file;
  std::string name;
  std::string description;
  std::vector<Stage> stages;
  std::size_t first = 0;
  std::vector<std::string> carried_stats;
  std::vector<std::string> carried_vars;
  bool fallen_return = false;
};

/// How far a player has come. It goes by names, so that it outlasts changes to the files.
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

/// A campaign, and a player's progress at one of its stages.
struct Journey {
  std::shared_ptr<const Campaign> campaign;
  Progress progress;

  const Campaign::Stage& stage() const;
};

Progress begin_campaign(const Campaign& campaign);
/// Null if the campaign has no stage with that id.
const Campaign::Stage* find_stage(const Campaign& campaign, std::string_view id);

/// Only these units are carried from one battle to the next.
bool on_players_side(const Query& battle, UnitId unit);

/// A battle in which nothing has run yet, with all that is carried put in its place.
Battle opening_with(std::shared_ptr<const Rules> rules, const Progress& progress,
                    std::optional<std::uint64_t> seed = {});

/// Checks a branch's condition against a battle's rules.
Result<Expression> compile_branch(const Campaign& campaign, const Campaign::Branch& branch,
                                  const Rules& rules);

/// Where a finished battle of the present stage leads; nothing if it must be fought again.
Result<std::optional<Progress>> progress_after(const Campaign& campaign, const Progress& progress,
                                               const Battle& finished);

}  // namespace gridstep
