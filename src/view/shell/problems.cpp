#include "view/shell/problems.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

constexpr std::size_t longest_message = 400;
constexpr float between_faults = 8;

/// `file.xml:12: message`. The folder is of use only when the whole file is to blame.
std::string text_of(const Diagnostic& fault) {
  std::string place = fault.file;
  if (fault.line > 0)
    place = std::filesystem::path(place).filename().string() + ":" + std::to_string(fault.line);
  return (place.empty() ? "" : place + ": ") + shorten(fault.message, longest_message);
}

float height_of(Ui& ui, const Diagnostic& fault, float width) {
  return ui.text_height(text_of(fault), width) + between_faults +
         (fault.quote.empty() ? 0 : ui.line_height({"mono"}) + 2);
}

}  // namespace

void Problems::report(const std::string& topic, const Diagnostics& faults) {
  std::erase_if(problems_, [&](const Problem& old) { return old.topic == topic; });
  if (faults.empty()) return;
  problems_.push_back({topic, faults});
  std::ranges::stable_sort(problems_.back().faults, {}, &Diagnostic::warning);
}

bool Problems::input(const Input& input) {
  if (problems_.empty() || !input.pressed("cancel")) return false;
  problems_.pop_back();
  return true;
}

void Problems::draw(Ui& ui) {
  if (problems_.empty()) return;
  const Problem& problem = problems_.back();
  const float padding = 1.5F * ui.size("padding");
  const float width = std::min(ui.size("problem.width"), ui.bounds().w - 4 * padding);
  const float headline = ui.size("row") - 6;

  float height = headline + between_faults;
  std::size_t shown = 0;
  for (; shown < problem.faults.size(); ++shown) {
    const float more = height_of(ui, problem.faults[shown], width);
    if (shown > 0 && height + more > ui.bounds().h * 0.55F) break;
    height += more;
  }
  const std::size_t hidden = problem.faults.size() - shown;
  if (hidden > 0) height += ui.line_height() + between_faults;

  Rect box = ui.bounds().centred(width + 2 * padding, height + 2 * padding - between_faults);
  box.y = ui.size("top_bar.height") + 3 * ui.size("gap");
  ui.solid_panel(box, ui.color(problem.faults.front().warning ? "warning" : "bad"));
  box = box.inset(padding);

  Rect top = box.cut_top(headline, between_faults);
  ui.button(top.cut_right(ui.size("back.width"), padding),
            {.label = ui.say("problem.dismiss"),
             .on_press = [this] { problems_.pop_back(); },
             .action = "cancel",
             .focusable = false});
  ui.icon("warning", top.cut_left(ui.size("icon"), 10));
  ui.label(top, ui.say("problem." + problem.topic), {"strong"});
  for (const Diagnostic& fault : std::span(problem.faults).first(shown)) {
    Rect row = box.cut_top(height_of(ui, fault, width));
    row.cut_top(ui.paragraph(row, text_of(fault)), 2);
    ui.label(row.cut_top(ui.line_height({"mono"})).inset(padding, 0), fault.quote,
             {"mono", ui.color("dim")});
  }
  if (hidden > 0) {
    ui.label(box, ui.say("problem.more", {{"count", static_cast<long long>(hidden)}}),
             {"body", ui.color("dim")});
  }
}

}  // namespace gridstep::view
