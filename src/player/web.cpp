// An exported game's program in a browser.
#include "page_player.hpp"

namespace gridstep {

const char* package_data = "";

}  // namespace gridstep

int main() {
  using namespace gridstep;
  play_in_page(
      [] { return view::GamePlayer::open(view::Display::open_window(1280, 720), "/data"); });
}
