#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string_view>

#include "gridstep/io/audit.hpp"
#include "gridstep/io/campaign.hpp"

namespace gridstep {

/// Runs `<test>`s, with an audit after each line that changes the game.
class TestRunner {
 public:
  std::function<void(std::string_view)> output;  ///< Takes what `print` and `show` write.
  std::function<bool()> must_stop;               ///< Asked after each such line. It fails the test.

  Status run(const std::shared_ptr<const Rules>& rules, const ScriptTest& test);
  Status run(const std::shared_ptr<const Campaign>& campaign, const ScriptTest& test);

 private:
  void begin_game();
  ScriptOptions script_options(std::string file, const ScriptTest& test);
  Status check(Game& game);

  Audit audit_;
  unsigned changes_ = 0;
  std::set<std::shared_ptr<const Rules>> saved_whole_;
};

}  // namespace gridstep
