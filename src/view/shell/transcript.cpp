#include "view/shell/transcript.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "view/battle/words.hpp"
#include "view/shell/page.hpp"

namespace gridstep::view {
namespace {

class HistoryPage : public Page {
 public:
  HistoryPage(App& app, Transcript lines) : Page(app), lines_(std::move(lines)) {}

  void input(const Input& input) override {
    const Point way = input.direction();
    const float pages = way.x + input.direction("pan_").y;
    scroll_ += static_cast<int>(way.y) + static_cast<int>(pages) * std::max(1, rows_shown_ - 1);
    if (input.pressed("history")) app_.pop();
    Page::input(input);
  }

  void draw(Ui& ui) override {
    ui.begin_modal(focus);
    ui.begin_pointer_only();  // Up and down scroll.
    const Rect inside =
        draw_frame(ui, ui.size("log.width"), ui.size("log.height"), ui.say("action.history"));
    if (lines_.empty())
      ui.paragraph(inside, ui.say("dialogue.nothing_yet"), {"body", ui.color("dim")});
    else
      draw_lines(ui, inside);
    draw_back_button(ui, inside);
  }

 private:
  void draw_lines(Ui& ui, Rect room) {
    const Rect track = room.cut_right(4, 10);
    Rect texts = room;
    const Rect names = texts.cut_left(ui.size("dialogue.speaker"), 14);
    const TextStyle name_style{"strong", ui.color("accent")};
    const float step = ui.line_height(), gap = step / 2;
    if (const Point measure{texts.w * ui.scale(), step};
        std::exchange(measure_, measure) != measure) {
      heights_.clear();
      for (const auto& [speaker, text] : lines_)
        heights_.push_back(gap + std::max(ui.text_height(speaker, names.w, name_style),
                                          ui.text_height(text, texts.w)));
    }

    const float beyond = std::max(0.F, std::reduce(heights_.begin(), heights_.end()) - room.h);
    const auto most = static_cast<int>(std::ceil(beyond / step));
    rows_shown_ = static_cast<int>(room.h / step);
    ui.scroll_area(room, scroll_, most);
    ui.scroll_bar(track, scroll_, rows_shown_, rows_shown_ + most);

    const Canvas::Clip clipped(ui, room);
    float top = room.y - std::min(beyond, static_cast<float>(scroll_) * step);
    for (std::size_t place = 0; place < lines_.size() && top < room.bottom(); ++place) {
      const auto& [speaker, text] = lines_[place];
      float& height = heights_[place];
      if (top + height > room.y) {
        ui.paragraph({names.x, top, names.w, height}, speaker, name_style);
        // Measuring gives up on a text of very many rows, and drawing does not.
        height = std::max(
            height, gap + ui.paragraph({texts.x, top, texts.w, unbounded_height}, text,
                                       {"body", ui.color(speaker.empty() ? "accent" : "text")}));
      }
      top += height;
    }
  }

  Transcript lines_;
  std::vector<float> heights_;
  Point measure_;  ///< The width and the row's height for which those hold.
  int scroll_ = std::numeric_limits<int>::max() / 2;
  int rows_shown_ = 1;
};

}  // namespace

SpokenLine as_spoken(const Query& battle, const events::Said& said) {
  return {said.name.empty() && said.unit ? name_of(battle, said.unit) : said.name, said.text};
}

std::unique_ptr<Screen> make_history_page(App& app, Transcript lines) {
  return std::make_unique<HistoryPage>(app, std::move(lines));
}

}  // namespace gridstep::view
