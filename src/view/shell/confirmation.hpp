#pragma once

#include <functional>
#include <string>

#include "view/kit/app.hpp"

namespace gridstep::view {

/// Something that cannot be undone.
struct Confirmation {
  std::string action;    ///< Its name, which heads the question and labels the button that does it.
  std::string question;  ///< Says what would be lost.
  std::function<void()> run;
};

/// Puts the question over the top screen, with the keys on the answer that changes nothing.
void ask_first(App& app, Confirmation confirmation);

}  // namespace gridstep::view
