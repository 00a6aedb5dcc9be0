// An open question: a menu of its answers, or for a pick on the board, what is being asked. What a
// team can do to a cell is put in the same way.
#include <algorithm>

#include "view/battle/answers.hpp"
#include "view/battle/bar.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle/hud.hpp"
#include "view/battle/playback.hpp"
#include "view/battle/selection.hpp"
#include "view/battle/words.hpp"
#include "view/board/board.hpp"
#include "view/board/marks.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

constexpr float answer_height = 42;
constexpr float most_text_lines = 5;

class QuestionPanel : public Panel {
 public:
  QuestionPanel(App& app, Board& board, const Playback& playback, Selection& selection, Hud& hud)
      : app_(app), board_(board), playback_(playback), selection_(selection), hud_(hud) {}

  void update(int /*elapsed_ms*/) override {
    if (!is_open()) {
      if (!std::exchange(rows_, {}).empty()) selection_.propose({});
      revision_ = -1;
      return;
    }
    const bool is_new = std::exchange(revision_, playback_.revision()) != playback_.revision();
    if (std::exchange(cell_, offered_cell()) != offered_cell() || is_new)
      playback_.asked() ? read_question() : read_uses();
    if (!rows_.empty())
      selection_.propose(backs_out(in_hand_) ? std::nullopt
                                             : std::optional(rows_[in_hand_].command));
  }

  bool input(const Input& input) override {
    if (!is_open() || rows_.empty()) return false;
    if (input.device == Device::mouse) {
      if (!input.clicked(MouseButton::left)) return false;
      if (!playback_.asked()) selection_.go_back();
      return playback_.asked() ||
             !playback_.commands(playback_.query().unit_at(board_.camera().cell_at(input.at)));
    }
    const int way = static_cast<int>(input.direction().y) + (input.repeats("next") ? 1 : 0) -
                    (input.repeats("previous") ? 1 : 0);
    const std::size_t numbered = place_of_action(input.action).value_or(rows_.size());
    if (way != 0) {
      in_hand_ = (in_hand_ + way + count()) % count();
      app_.play_sound("click");
    } else if (input.pressed("confirm")) {
      choose(in_hand_);
    } else if (input.pressed(input.action) && numbered < rows_.size()) {
      choose(static_cast<int>(numbered));
    } else {
      return input.direction() != Point{};
    }
    return true;
  }

  void draw_under_units(Ui& ui) override {
    if (!is_open() || rows_.empty() || subject() == nowhere) return;
    draw_tile(ui, board_.camera(), subject(), ui.color("accent").faded(0.35F), ui.color("accent"));
  }

  void draw(Ui& ui) override {
    if (!is_open() || revision_ != playback_.revision()) return;
    draw_bar(ui);
    if (!rows_.empty()) draw_menu(ui);
  }

 private:
  int count() const { return static_cast<int>(rows_.size()); }

  /// The cell for which one of the team's uses is being chosen, if that is so.
  Cell offered_cell() const {
    const Choosing& choosing = selection_.choosing();
    return playback_.ready() && choosing.at<ChooseUse>() ? choosing.draft().cell : nowhere;
  }
  bool is_open() const { return playback_.asked() || offered_cell() != nowhere; }
  TeamId team() const { return playback_.observation().deciding; }

  /// The cell that a team's menu is about, as a factory is.
  Cell subject() const {
    if (!playback_.asked()) return offered_cell();
    const Query battle = playback_.query();
    const Cell focus = battle.question_scope().focus;
    return !battle.question().unit && battle.rules().grid.contains(focus) ? focus : nowhere;
  }

  bool backs_out(int place) const {
    return rows_[place].command == Command::choose() &&
           (!playback_.asked() || selection_.outlook().backs_out);
  }

  void read_uses() {
    rows_ = use_rows(app_.ui(), playback_.query(), uses_on(playback_.battle(), cell_));
    asker_ = {};
    in_hand_ = 0;
  }

  /// A shop that asks again keeps its place in the list.
  void read_question() {
    const Query battle = playback_.query();
    const Question& question = battle.question();
    Ui& ui = app_.ui();
    selection_.propose({});
    selection_.look_ahead();
    rows_ = answer_rows(ui, battle, selection_.outlook().backs_out);
    if (std::exchange(asker_, question.node) != question.node) in_hand_ = 0;
    in_hand_ = std::clamp(in_hand_, 0, std::max(0, count() - 1));
    if (question.unit) board_.camera().reveal(battle.unit(question.unit).cell);
    const std::vector<Cell>& candidates = selection_.outlook().targets;
    if (ui.device() != Device::mouse)
      selection_.point_at(candidates.empty() ? nowhere : candidates.front());
  }

  void choose(int place) {
    in_hand_ = place;
    const AnswerRow row = rows_[place];
    if (backs_out(place)) {
      selection_.go_back();
    } else if (row.command.ability && playback_.rules().abilities[row.command.ability].charge) {
      // Only a button that is held can charge it.
      Command action = row.command;
      action.cell = nowhere;
      selection_.answer(action);
      selection_.point_at(cell_);
    } else if (row.obstacle.empty()) {
      app_.play_sound("select");
      if (const auto command = selection_.answer(row.command).command) selection_.submit(*command);
    } else {
      hud_.toast(row.obstacle, "warning");
      app_.play_sound("refuse");
    }
  }

  std::string question_text(const Ui& ui) const {
    const Query battle = playback_.query();
    if (!playback_.asked())
      return ui.say("question.use", {{"cell", say_cell(ui.skin(), battle, cell_)}});
    if (std::string text = battle.question_text(); !text.empty()) return text;
    const Choice first = battle.question().offers.front().choice;
    if (first.option) return ui.say("question.option");
    if (first.picked.item()) return ui.say("question.item");
    return ui.say(first.picked.unit() ? "question.unit" : "question.cell");
  }

  /// Who is asked, and what. With two players at the screen, it names the team too.
  void draw_bar(Ui& ui) {
    const Query battle = playback_.query();
    const Question& question = battle.question();
    const Color color = color_of(ui, battle.rules(), team());
    Rect row = hud_.layout().action_bar;
    ui.solid_panel(row, color);
    row = row.inset(ui.size("gap"));
    const Rect face = row.cut_left(row.h, 12);
    ui.fill(face, ui.as_ground(color, 0.62F), ui.size("radius"));
    if (question.unit)
      ui.sprites().draw(portrait_of(ui, battle, question.unit), face, {.team = color});
    else
      draw_emblem(ui, battle.rules(), team(), face.centre(), 14);
    if (rows_.empty() && selection_.can_go_back()) {
      ui.button(
          row.cut_right(ui.size("action.width"), 12),
          {.label = ui.say(selection_.outlook().backs_out ? "action.cancel" : "question.none"),
           .on_press = [this] { selection_.go_back(); },
           .icon = "cross",
           .action = "cancel",
           .topic = playback_.topic()});
    }
    ui.label(row.cut_top(22), say_asked(ui.skin(), battle, playback_.players()),
             {"strong", ui.as_ink(color, 0.45F)});
    const std::string text = question_text(ui);
    draw_fitted(ui, row, text, {"heading"});
  }

  /// Beside the sidebar, which has each answer's forecast, unless that would hide what it is about.
  void draw_menu(Ui& ui) {
    const Rect board = hud_.layout().board;
    const float padding = ui.size("padding");
    const float width = std::min(ui.size("question.width"), board.w);
    const TextStyle prose{"small", ui.color("dim")};
    const std::string text = question_text(ui);
    const float most_text = most_text_lines * ui.line_height();
    const float head =
        std::min(most_text, ui.text_height(text, width - 2 * padding, {"strong"})) + padding;
    float foot = 0;
    for (const AnswerRow& row : rows_) {
      const float needed = ui.text_height(row.warning, width - 2 * padding, prose) +
                           ui.text_height(row.description, width - 2 * padding, prose);
      foot = std::max(foot, std::min(most_text, needed));
    }
    const float frame = 2 * padding + head + foot;
    const int shown = std::clamp(static_cast<int>((board.h - frame) / answer_height), 1, count());
    const float height = frame + answer_height * static_cast<float>(shown);

    const UnitId unit = playback_.query().question().unit;
    Rect box{board.right() - width, board.bottom() - height, width, height};
    if (unit && board_.camera().square(playback_.query().footprint(unit)).overlaps(box))
      box.x = board.x;
    if (subject() != nowhere) box = beside(board_.camera().square(subject()), box, board);
    ui.solid_panel(box, ui.color("accent"));
    box = box.inset(padding);
    ui.paragraph(box.cut_top(head), text, {"strong", ui.color("accent")});
    Rect about = box.cut_bottom(foot).moved({0, 2});
    about.cut_top(ui.paragraph(about, rows_[in_hand_].warning, {"small", ui.color("warning")}));
    ui.paragraph(about, rows_[in_hand_].description, prose);
    first_ = std::clamp(std::clamp(first_, in_hand_ - shown + 1, in_hand_), 0, count() - shown);
    if (shown < count()) ui.scroll_bar(box.cut_right(4, 6), first_, shown, count());
    for (int place = first_; place < first_ + shown; ++place)
      draw_answer(ui, box.cut_top(answer_height).inset(0, 2), place);
  }

  static Rect beside(Rect square, Rect box, Rect bounds) {
    const float reach = square.w / 6;
    const bool fits_right = square.right() + reach + box.w <= bounds.right();
    box.x = fits_right ? square.right() + reach : square.x - reach - box.w;
    box.y = square.centre().y - box.h / 2;
    return box.kept_in(bounds);
  }

  void draw_answer(Ui& ui, Rect rect, int place) {
    const AnswerRow& row = rows_[place];
    const auto follow = [this, place](const Input& input) {
      if (input.kind == Input::Kind::move) in_hand_ = place;
      if (input.kind != Input::Kind::wheel) return false;
      in_hand_ = std::clamp(in_hand_ - static_cast<int>(input.delta.y), 0, count() - 1);
      return true;
    };
    ui.hotspot({.rect = rect,
                .name = row.name,
                .on_press = [this, place] { choose(place); },
                .on_input = follow,
                .topic = playback_.topic()});
    const bool open = row.obstacle.empty();
    const float strength = open ? 1 : 0.4F;
    const Color ink = ui.button_face(rect, {.enabled = open, .selected = place == in_hand_});
    rect = rect.inset(8, 0);
    if (row.icon)
      ui.sprites().draw(
          row.icon, rect.cut_left(26, 8).centred(26, 26),
          {.tint = Color{}.faded(strength), .team = color_of(ui, playback_.rules(), team())});
    ui.key_cap(rect, row.command == Command::choose() ? "cancel" : numbered_action(place));
    const std::string& note = open ? row.note : row.obstacle;
    const TextStyle aside{"small", ui.color(open ? "accent" : "warning"), Align::right};
    draw_fitted(ui, rect.cut_right(std::min(ui.text_width(note, aside), rect.w * 0.5F), 6), note,
                aside);
    if (!row.warning.empty()) ui.icon("warning", rect.cut_right(18, 4).centred(18, 18));
    draw_fitted(ui, rect, row.name, {"strong", ink});
  }

  App& app_;
  Board& board_;
  const Playback& playback_;
  Selection& selection_;
  Hud& hud_;
  std::vector<AnswerRow> rows_;
  int revision_ = -1;    ///< That the rows were read at.
  Cell cell_ = nowhere;  ///< The same.
  NodeId asker_;
  int in_hand_ = 0;
  int first_ = 0;
};

}  // namespace

std::unique_ptr<Panel> make_question(App& app, Board& board, const Playback& playback,
                                     Selection& selection, Hud& hud) {
  return std::make_unique<QuestionPanel>(app, board, playback, selection, hud);
}

}  // namespace gridstep::view
