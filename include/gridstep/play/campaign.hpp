#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/cutscene.hpp"
#include "gridstep/sim/battle.hpp"

// To play a campaign, `open_battle` (in `io/campaign.hpp`), fight it, and take the `journey_after`
// it or after a choice, until the stage is an ending. See `docs/campaigns.md`.
namespace gridstep {

/// Battles in sequence, with branches. Like `Rules`, it never changes once it is loaded.
struct Campaign {
  struct Branch {
    /// Kept as text, since a battle from a save may have other rules than its stage now has.
    std::string condition;
    std::size_t to = 0;  ///< In `stages`.
    int line = 0;
  };
  /// One `<option>` of a choice.
  struct Alternative {
    std::string id;
    std::string name;
    std::string description;
    std::size_t to = 0;  ///< In `stages`.
    std::map<std::string, std::int32_t> vars;
  };
  /// A place on the campaign's map, in hundredths of its width and height.
  struct Landmark {
    int x = 0;
    int y = 0;
  };
  /// A battle, a choice or an ending.
  struct Stage {
    std::string id;
    std::string name;
    std::string story;
    std::shared_ptr<const Rules> rules;  ///< Only a battle has these,
    std::vector<Branch> branches;        ///< and these, with the way on after a win last.
    std::vector<Alternative> options;    ///< Only a choice has these.
    std::optional<Landmark> at;
    int line = 0;
    std::filesystem::path picture;   ///< Shown in the map's place; empty if there is none.
    std::vector<Cutscene> scenes{};  ///< Played before its text is shown.

    bool is_choice() const { return !options.empty(); }
    bool is_ending() const { return !rules && !is_choice(); }
    /// The stages that can come straight after it, each once.
    std::vector<std::size_t> successors() const;
  };
  /// What passes from one battle to the next, by ids in lower case.
  struct Carry {
    std::vector<std::string> stats;
    std::vector<std::string> vars;
    std::vector<std::string> states;
    std::vector<std::string> team_stats;
    bool items = false;
    bool roster = false;
    bool fallen_return = false;
  };

  std::filesystem::path file;
  std::string id;  ///< What its saves are kept under; empty if the author gave none.
  std::string name;
  std::string description;
  std::filesystem::path map;  ///< A picture; empty if there is none.
  std::vector<Stage> stages;
  std::size_t first = 0;
  Carry carry;
  std::vector<ScriptTest> tests;
  std::vector<Asset> assets{};  ///< The pictures and sounds that its scenes name.
};

/// What a player brings to a stage. It goes by names, so that it outlasts changes to the files.
struct Progress {
  using Values = std::map<std::string, std::int32_t>;
  struct CarriedItem {
    std::string type;
    Values stats;
    bool equipped = false;
    bool operator==(const CarriedItem&) const = default;
  };
  using Items = std::vector<CarriedItem>;
  /// Each from the top down. A pile that is not here has the cards that the scenario gives it.
  using Piles = std::map<std::string, Items>;
  struct Veteran {
    bool fallen = false;
    Values stats;
    Values states;               ///< Its stacks of each; 0 where it is not in one.
    std::optional<Items> items;  ///< Without these, it has those that the scenario gives it.

    // For a unit of the roster.
    std::string type;
    int joined = 0;                            ///< Counts from 1, in the order that they joined.
    std::map<std::string, std::string> looks;  ///< As attributes of a `<unit>`.

    bool deserted = false;  ///< It ended its last battle on another side.
    Piles piles;

    bool operator==(const Veteran&) const = default;
  };

  std::string stage;
  int battles_fought = 0;
  std::map<std::string, Veteran> units;
  Values vars;
  Values team_stats;
  std::optional<Items> store;
  Piles team_piles;

  bool operator==(const Progress&) const = default;
};

/// A campaign, and one player's way through it. It is a value: keep a copy to keep a place.
struct Journey {
  std::shared_ptr<const Campaign> campaign;
  Progress progress;
  std::vector<Progress> earlier;  ///< At the start of each stage on the way here, in order.

  const Campaign::Stage& stage() const;
  /// The journey as it was at one of `earlier`.
  Journey back_to(std::size_t place) const;
};

/// At the first battle or choice, with nothing carried.
Journey begin_journey(std::shared_ptr<const Campaign> campaign);
/// Null if the campaign has no stage with that id.
const Campaign::Stage* find_stage(const Campaign& campaign, std::string_view id);

/// Where a finished battle of the present stage leads; nothing if it must be fought again. It fails
/// if a branch's condition does.
Result<std::optional<Journey>> journey_after(const Journey& journey, const Battle& finished);
/// Where one of the present stage's options leads.
Journey journey_after(const Journey& journey, const Campaign::Alternative& chosen);

}  // namespace gridstep
