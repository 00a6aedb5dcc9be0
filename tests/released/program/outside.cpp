// A program written against release 1.0. It must build unchanged, and print expected.txt.
#include <gridstep/io/audit.hpp>
#include <gridstep/io/save.hpp>
#include <gridstep/io/scenario.hpp>
#include <gridstep/play/forecast.hpp>
#include <gridstep/play/script.hpp>
#include <gridstep/sim/context.hpp>
#include <iostream>

using namespace gridstep;

// Its own effect and function, under names that a later release also has.
struct Give {
  static constexpr std::string_view name = "give";
  struct Attributes {
    Expr blows;
    void declare(Declaration& declare) { declare("blows", blows, "The damage.").required(); }
  };
  bool operator()(Context& battle) const {
    battle.damage(battle.subject(), battle.value(battle.attributes<Attributes>().blows));
    return true;
  }
};

struct Shuffler : ComputerPlayer {
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override {
    const Query query = battle.query();
    const Command step = Command::move(units[0], query.unit(units[0]).cell + Cell(0, 1));
    if (query.unit(units[0]).moves_spent == 0 && query.check(step)) return step;
    return {};
  }
};

constexpr std::string_view scenario = R"xml(<scenario format="1" seed="5">
  <terrain id="grass" glyph="."/>
  <state id="proud"><modifier stat="attack" add="2"/></state>
  <ability id="punch" range="2"><give blows="side(self.attack) + 1d2"/></ability>
  <unit-type id="boxer" abilities="punch"><stats hp="30" move="2" attack="1"/></unit-type>
  <map>
    .....
    .....
  </map>
  <unit id="ada" type="boxer" team="player" at="0,0"/>
  <unit id="orc" type="boxer" team="enemy" at="3,0" ai="shuffler"/>
</scenario>)xml";

int main() {
  Registry registry = standard_registry();
  registry.add_effects<Give>();
  registry.add(Function{
      "side", {ValueType::number}, "Twice it.", [](const Function::Call& call) -> std::int64_t {
        return 2 * call[0];
      }});
  registry.add(PlayerKind{"shuffler", "Steps down.", []() -> std::unique_ptr<ComputerPlayer> {
                            return std::make_unique<Shuffler>();
                          }});
  LoadedRules rules = parse_scenario(scenario, "scenario.xml", registry);
  if (!rules) return std::cout << to_string(rules.diagnostics()), 1;

  Game game(*rules);
  int blows = 0;
  game.subscribe<events::Damaged>([&](const auto&) { ++blows; });
  game.finish();
  const UnitId ada = game.query().named("ada"), orc = game.query().named("orc");
  const Command punch = Command::use(ada, game.rules().find<AbilityId>("punch"), orc);
  std::cout << (game.play(punch).refusal == Refusal::out_of_range) << '\n';
  game.play(Command::move(ada, {1, 0}));
  game.enter_state(ada, game.rules().find<StateId>("proud"));

  const UnitForecast hit = forecast(game.battle(), punch).units.at(0);
  std::vector<Command> legal;
  game.query().list_commands(legal);
  std::cout << hit.hp_low << ' ' << hit.hp_high << ' ' << legal.size() << ' '
            << game.query().path(ada, {2, 0}, 1)->cost << ' '
            << game.rules().grid.distance({0, 0}, {3, 1}) << ' ' << game.rules().grid.diagonals
            << '\n';

  game.play(punch);
  game.play(Command::end());
  const State& state = game.battle().state();
  std::cout << blows << ' ' << state.round << ' ' << to_string(state.units[orc].cell) << ' '
            << game.query().stat(orc, stats::hp) << ' ' << hash_digits(game.battle().hash())
            << '\n';
  for (const Record& record : game.records()) std::cout << record.line << '\n';

  Game loaded = std::move(*parse_save(save_text(game), "save.xml", registry));
  loaded.undo();
  std::cout << bool(Audit().check(loaded)) << ' ' << *print(loaded.query(), "orc.y") << ' '
            << bool(run_script(loaded, "redo\nexpect orc.y == 1")) << '\n';
}
