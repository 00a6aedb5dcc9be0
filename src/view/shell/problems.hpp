#pragma once

#include <string>
#include <vector>

#include "gridstep/core/result.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// What has gone wrong, in a box over whichever screen is on top, until it is mended or dismissed.
class Problems {
 public:
  /// Replaces what was last reported on a topic, whose headline is the phrase `problem.TOPIC`.
  /// Reporting nothing takes it away.
  void report(const std::string& topic, const Diagnostics& faults);
  void forget(const std::string& topic) { report(topic, {}); }

  bool input(const Input& input);
  void draw(Ui& ui);

 private:
  struct Problem {
    std::string topic;
    Diagnostics faults;
  };

  std::vector<Problem> problems_;  ///< The last is shown.
};

}  // namespace gridstep::view
