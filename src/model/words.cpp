// The names that enums go by in files.
#include "model/words.hpp"

#include "gridstep/model/command.hpp"
#include "gridstep/model/event.hpp"
#include "gridstep/model/rules.hpp"

namespace gridstep {

Words words(Duration::Unit) { return word_list<"none millis turns rounds">; }
Words words(Action) { return word_list<"move use push damage seen">; }
Words words(Happening) {
  return word_list<
      "battle-start round-start round-end turn-start turn-end spawned moved before-damage "
      "damaged died hit killed healed struck entered exited cast-started cast-released "
      "cast-interrupted cast-completed ready channel-started channel-pulsed "
      "channel-interrupted channel-completed phase-start stopped spotted leaving signal">;
}
Words words(Audience) { return word_list<"self enemy ally any">; }
Words words(Affects) { return word_list<"all enemies allies others">; }
Words words(Control) { return word_list<"human ai none">; }
Words words(Aim) { return word_list<"enemy ally unit cell direction self">; }
Words words(CooldownFrom) { return word_list<"start release hit end">; }
Words words(UndoPolicy) { return word_list<"all turn none fair">; }
Words words(MapView) { return word_list<"flat isometric">; }
Words words(Timer::Kind) { return word_list<"wake state mark root cooldown">; }
Words words(CastFacts::Stage) { return word_list<"casting released recovering ended">; }
Words words(LaneFacts::Waits) { return word_list<"nothing time turns children quiet command">; }
Words words(LaneFacts::Link) { return word_list<"joined projectile trigger background">; }
Words words(LaneFacts::Cut) { return word_list<"no after_pick now">; }
Words words(Outcome) { return word_list<"playing won lost draw">; }
Words words(Command::Verb) {
  return word_list<"end move use cancel enter exit choose face deploy bench">;
}
Words words(ValueType) {
  return word_list<
      "number unit name team type terrain phase outcome state ability quoted-team tag state-or-tag "
      "quoted-pile slot cell item holder place tagged-thing party item-type side pile unknown">;
}
Words words(Away) { return word_list<"no withdrawn unplaced reserve absent unseen removed">; }
Words words(Judge) { return word_list<"first all">; }
Words words(Badge::Replaces) { return word_list<"nothing hp">; }
Words words(Reason::Kind) { return word_list<"formula modifier trigger ban local roll item">; }
Words words(StepRule::Binds) { return word_list<"walk push">; }
Words words(Motion) { return word_list<"walk forced dash teleport">; }
Words words(StageCue) { return word_list<"open close show hide">; }
Words words(Wing) { return word_list<"any left right">; }

}  // namespace gridstep
