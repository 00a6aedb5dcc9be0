#include "view/shell/member_strip.hpp"

#include <algorithm>

#include "view/battle/words.hpp"

namespace gridstep::view {
namespace {

constexpr float portrait_side = 52;
constexpr float member_width = 176;

int members_across(float width) { return std::max(1, static_cast<int>(width / member_width)); }

/// Its hp, and the first few of its carried stats.
std::string say_carried(const Ui& ui, const Member& member, const Campaign::Carry& carry) {
  constexpr std::size_t most_stats = 3;  // What fits beside a portrait.
  const Query battle = member.battle->query();
  std::vector<StatId> shown{stats::hp};
  for (const std::string& name : carry.stats) {
    const auto stat = battle.rules().find<StatId>(name);
    if (shown.size() < most_stats && stat > stats::max_hp && shows_stat(battle, member.unit, stat))
      shown.push_back(stat);
  }
  std::string text;
  for (const StatId stat : shown)
    append(text, ui.say("story.stat", {{"stat", name_of(ui.skin(), battle.rules(), stat)},
                                       {"value", battle.stat(member.unit, stat)}}));
  return text;
}

}  // namespace

MemberStrip::MemberStrip(const Journey& journey, const Company& company)
    : carry_(journey.campaign->carry) {
  for (const Member& member : company.members)
    if (member.in_next_battle || journey.stage().is_ending()) members_.push_back(&member);
}

float MemberStrip::height(float width) const {
  if (members_.empty()) return 0;
  return (std::ssize(members_) > members_across(width) ? 2.F : 1.F) * (portrait_side + 8);
}

void MemberStrip::draw(Ui& ui, Rect room) const {
  const int across = members_across(room.w);
  const int places = across * static_cast<int>(room.h / portrait_side);
  Rect row;
  for (int place = 0; place < places && place < std::ssize(members_); ++place) {
    if (place % across == 0) row = room.cut_top(portrait_side, 8);
    const Rect part = row.cut_left(room.w / static_cast<float>(across));
    const auto left = std::ssize(members_) - place;
    if (place + 1 == places && left > 1)
      ui.label(part, ui.say("story.more", {{"count", left}}), {"body", ui.color("dim")});
    else
      draw_member(ui, part, *members_[place]);
  }
}

void MemberStrip::draw_member(Ui& ui, Rect room, const Member& member) const {
  const Query battle = member.battle->query();
  const std::string name = name_of(battle, member.unit);
  const std::string note = member.fallen ? ui.say("story.fallen") : say_carried(ui, member, carry_);
  ui.tooltip(room, name + "\n" + note);
  draw_portrait(ui, room.cut_left(portrait_side, 8), battle, member.unit, member.fallen);
  room.cut_right(6);
  ui.label(room.cut_top(21), name, {"strong", ui.color(member.fallen ? "dim" : "text")});
  ui.paragraph(room, note, {"tiny", ui.color("dim")});
}

}  // namespace gridstep::view
