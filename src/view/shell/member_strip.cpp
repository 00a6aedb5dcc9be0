#include "view/shell/member_strip.hpp"

#include <algorithm>

#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

constexpr float portrait_side = 52;
/// The room that one member takes.
constexpr Point with_stats{176, portrait_side + 8};
constexpr Point face_only{66, portrait_side + 20};

int how_many(float each, float width) { return std::max(1, static_cast<int>(width / each)); }

/// Its hp, and the first few of its carried stats.
std::string say_carried(const Ui& ui, const Member& member, const Campaign::Carry& carry) {
  constexpr std::size_t most_stats = 3;  // What fits beside a portrait.
  const Query battle = member.battle->query();
  std::vector<StatId> shown;
  if (shows_stat(battle, member.unit, stats::hp)) shown.push_back(stats::hp);
  for (const std::string& name : carry.stats) {
    const auto stat = battle.rules().find<StatId>(name);
    if (shown.size() < most_stats && stat > stats::max_hp && shows_stat(battle, member.unit, stat))
      shown.push_back(stat);
  }
  std::string text;
  for (const StatId stat : shown)
    add_to_list(ui.skin(), text,
                ui.say("story.stat", {{"stat", name_of(ui.skin(), battle.rules(), stat)},
                                      {"value", battle.stat(member.unit, stat)}}));
  return text;
}

}  // namespace

MemberStrip::MemberStrip(const Journey& journey, const Company& company)
    : carry_(journey.campaign->carry) {
  for (const Member& member : company.members)
    if (member.in_next_battle || journey.stage().is_ending()) members_.push_back(&member);
}

float MemberStrip::height(float width, float wished) const {
  if (members_.empty()) return 0;
  const auto height_as = [&](Point size) {
    return (std::ssize(members_) > how_many(size.x, width) ? 2.F : 1.F) * size.y;
  };
  if (std::ssize(members_) > 2 * how_many(with_stats.x, width)) return height_as(face_only);
  const float full = height_as(with_stats);
  return full <= wished ? full : std::min(full, height_as(face_only));
}

void MemberStrip::draw(Ui& ui, Rect room) const {
  const auto places_of = [&](Point size) {
    return how_many(size.x, room.w) * static_cast<int>((room.h + 1) / size.y);
  };
  const bool brief = places_of(with_stats) < std::ssize(members_) && places_of(face_only) > 0;
  const Point size = brief ? face_only : with_stats;
  const int across = how_many(size.x, room.w);
  const int places = places_of(size);
  Rect row;
  for (int place = 0; place < places && place < std::ssize(members_); ++place) {
    if (place % across == 0) row = room.cut_top(size.y);
    const Rect part = row.cut_left(room.w / static_cast<float>(across));
    const auto left = std::ssize(members_) - place;
    if (place + 1 == places && left > 1)
      ui.label(part, ui.say("story.more", {{"count", left}}), {"tiny", ui.color("dim")});
    else
      draw_member(ui, part, *members_[place], brief);
  }
}

void MemberStrip::draw_member(Ui& ui, Rect room, const Member& member, bool brief) const {
  const Query battle = member.battle->query();
  const std::string name = name_of(battle, member.unit);
  const std::string note = member.fallen ? ui.say("story.fallen") : say_carried(ui, member, carry_);
  const Color color = ui.color(member.fallen ? "dim" : "text");
  ui.tooltip(room, name + "\n" + note);
  Rect top = room.cut_top(portrait_side);
  draw_portrait(ui,
                brief ? top.centred(portrait_side, portrait_side) : top.cut_left(portrait_side, 8),
                battle, member.unit, member.fallen);
  if (brief) {
    ui.label(room, name, {"caption", color, Align::centre});
    return;
  }
  top.cut_right(6);
  ui.label(top.cut_top(21), name, {"strong", color});
  ui.paragraph(top, note, {"tiny", ui.color("dim")});
}

}  // namespace gridstep::view
