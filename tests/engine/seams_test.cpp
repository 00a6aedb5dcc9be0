// What lets the engine grow without breaking what was written or stored before.
#include <stdexcept>

#include "gridstep/ai/solver.hpp"
#include "gridstep/io/save.hpp"
#include "gridstep/play/script.hpp"
#include "gridstep/sim/context.hpp"
#include "io/scenario/elements.hpp"
#include "sim/battle_editor.hpp"
#include "sim/board/crossing.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/invariants.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/generated_battle.hpp"
#include "support/small_scenario.hpp"
#include "support/without_shortcuts.hpp"

using namespace gridstep;
using namespace small;

namespace {

/// Waits for a turn, so that it is in the state when that is hashed or saved.
template <bool HasGrown>
struct Brew {
  static constexpr std::string_view name = "brew";
  struct Attributes {
    Expr strength;
    void declare(Declaration& declare) { declare("strength", strength, "").otherwise("0"); }
  };
  bool waited = false;
  std::int32_t strength = 0;

  bool operator()(Context& battle) {
    if (std::exchange(waited, true)) return true;
    if (HasGrown) strength = battle.value(battle.attributes<Attributes>().strength);
    battle.wait({1, Duration::Unit::turns});
    return false;
  }
  bool is_sound(const StepSite&) const { return strength >= 0; }
  void fields(auto& visit) {
    if (HasGrown) visit.added("strength", strength);
    visit("waited", waited);
  }
};

template <class Effect>
Registry registry_with() {
  Registry registry = standard_registry();
  registry.add_effects<Effect>();
  return registry;
}

Game started(const std::string& extra, const Registry& registry = standard_registry()) {
  const LoadedRules rules = parse_scenario(scenario(extra), "s.xml", registry);
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  Game game(*rules);
  game.finish();
  return game;
}

template <bool HasGrown>
Game brewing(int strength) {
  Game game = started(fmt::format("<on event='battle-start'><brew strength='{}'/></on>", strength),
                      registry_with<Brew<HasGrown>>());
  // A save of the opening holds no state.
  REQUIRE(game.play(Command::move(UnitId(0), {1, 0})));
  return game;
}

/// A program's own effect, whose name is also built in.
struct OwnGive {
  static constexpr std::string_view name = "give";
  struct Attributes {
    static void declare(Declaration&) {}
  };
  bool operator()(Context& battle) const {
    battle.set_stat(UnitId(0), stats::move, 77);
    return true;
  }
};

Function function_giving_seven(std::string_view name) {
  return {.name = name, .call = [](const Function::Call&) -> std::int64_t { return 7; }};
}

/// Sets the orc's hp to 0 if Ada has spent both her moves and is back where she began.
template <bool Declares>
struct Reckon {
  static constexpr std::string_view name = "reckon";
  struct Attributes {
    static void declare(Declaration& declare) {
      if (Declares) declare.may = {May::harm, May::read_place, May::read_spending};
    }
  };
  bool operator()(Context& battle) const {
    const Unit& ada = battle.unit(UnitId(0));
    if (ada.moves_spent == 2 && ada.cell == Cell(0, 0)) battle.set_stat(UnitId(1), stats::hp, 0);
    return true;
  }
};

/// A program's own `damage`, which only counts.
struct OwnDamage {
  static constexpr std::string_view name = "damage";
  struct Attributes {
    Expr amount;
    void declare(Declaration& declare) { declare("amount", amount, ""); }
  };
  bool operator()(Context& battle) const {
    battle.set_stat(battle.subject(), stats::move, 50);
    return true;
  }
};

struct Dozer : ComputerPlayer {
  std::optional<Command> next(const Battle&, std::span<const UnitId>) override { return {}; }
};

/// Plays at random with the shortcuts and without them, and gives how many hashes were compared.
int compare_without_shortcuts(const std::shared_ptr<const Rules>& rules, int commands,
                              std::uint64_t seed) {
  Battle quick(rules), slow(without_shortcuts(*rules));
  quick.settle(), slow.settle();
  Dice dice{seed};
  CommandList listed_quickly, listed_slowly;
  int compared = 0;
  for (int given = 0; given < commands && !quick.over(); ++given) {
    quick.query().list_commands(listed_quickly), slow.query().list_commands(listed_slowly);
    const Command command = random_command(quick.query(), dice);
    INFO("command " << given << ": " << to_string(quick.query(), command));
    REQUIRE(listed_quickly.size() == listed_slowly.size());
    REQUIRE(to_string(quick.apply(command)) == to_string(slow.apply(command)));
    // At a question, the queues still hold the steps that would tell of events nobody hears.
    if (quick.query().question()) continue;
    REQUIRE(quick.hash() == slow.hash());
    ++compared;
  }
  return compared;
}

}  // namespace

TEST_CASE("a new field changes no old hash and no old save") {
  const Game before = brewing<false>(0), after = brewing<true>(0);
  CHECK(after.battle().hash() == before.battle().hash());
  CHECK(save_text(after) == save_text(before));
  const auto opened = parse_save(save_text(before), "old.save", registry_with<Brew<true>>());
  REQUIRE(opened);
  CHECK(opened->battle().hash() == before.battle().hash());
}

TEST_CASE("a new field is hashed and saved once it holds something") {
  const Game game = brewing<true>(3);
  CHECK(game.battle().hash() != brewing<true>(0).battle().hash());
  const auto opened = parse_save(save_text(game), "new.save", registry_with<Brew<true>>());
  REQUIRE(opened);
  CHECK(opened->battle().hash() == game.battle().hash());
}

TEST_CASE("a program's own step has its say in the check of a saved state") {
  const auto flaw_in = [](const Game& game) {
    return find_flaw(game.rules(), game.battle().state()).value_or("");
  };
  CHECK(flaw_in(brewing<true>(1)).empty());
  CHECK_THAT(flaw_in(brewing<true>(-1)), Says("brew"));
}

TEST_CASE("a program's name hides a built-in one, but not another of its own") {
  Registry registry = registry_with<OwnGive>();
  registry.add(function_giving_seven("steps"));
  const Game game =
      started("<on event='battle-start'><give/><set who='orc' stat='move' value='steps()'/></on>",
              registry);
  CHECK(game.query().stat(UnitId(0), stats::move) == 77);
  CHECK(game.query().stat(UnitId(1), stats::move) == 7);
  CHECK_THROWS_AS(registry.add(function_giving_seven("steps")), std::invalid_argument);
  CHECK_THROWS_AS(registry.add_effects<OwnGive>(), std::invalid_argument);
}

TEST_CASE("a program's name hides even the most basic effect, function or player") {
  Registry registry = registry_with<OwnDamage>();
  for (const std::string_view name : {"has", "count", "distance"})
    registry.add(function_giving_seven(name));
  registry.add(PlayerKind{.name = "tactician", .create = []() -> std::unique_ptr<ComputerPlayer> {
                            return std::make_unique<Dozer>();
                          }});
  Game game = started("<lose if='has() + count() + distance() != 21'/>", registry);
  // `check` must not take them for the built-in ones, whose arguments it would read.
  CHECK(to_string(advise(game.battle().shared_rules())).find("nothing bears") == std::string::npos);
  REQUIRE(run_script(game,
                     "move ada 1,0\nuse ada strike orc\nend\n"
                     "expect orc.hp == 9 and orc.move == 50 and ada.move == 2 and round == 2"));
  const auto opened = parse_save(save_text(game), "own.save", registry);
  REQUIRE(opened);
  CHECK(opened->battle().hash() == game.battle().hash());
  // The engine still has its own player for trials.
  CHECK(game.rules().name(registry.player_that(&PlayerKind::stands_in)) == "built-in-tactician");
}

TEST_CASE("an author's name hides a built-in one") {
  const std::string name = GENERATE("item", "origin", "from", "to", "cost", "active", "asking",
                                    "cell", "any", "first", "seen", "count", "distance", "max");
  const Game game =
      started(fmt::format("<var id='{0}' value='40'/><unit-type id='t'><stats placed='2' "
                          "height='1' cell='0'/></unit-type>"
                          "<unit id='u' type='t' team='player' at='1,0'/>"
                          "<on event='battle-start'><set who='ada' stat='move' value='{0} + "
                          "u.placed + u.height + u.cell'/></on>",
                          name));
  CHECK(game.query().stat(game.query().named("ada"), stats::move) == 43);
}

TEST_CASE("an author's formula hides a function, and an author's event a built-in one") {
  Game game = started(
      "<formula id='distance' args='a b' value='11'/><event id='moved'/><var id='heard'/>"
      "<on event='moved'><set var='heard' value='heard + 1'/></on>"
      "<on event='battle-start'><signal event='moved' who='ada'/></on>");
  CHECK(run_script(game, "move ada 1,0\nexpect heard == 1 and distance(ada, orc) == 11"));
}

TEST_CASE("hiding a name that an included book uses is warned of") {
  const LoadedRules rules = parse_scenario(R"(<scenario format="1"><include file="core.xml"/>
    <event id="damaged"/><terrain id="floor" glyph="_"/><map>_</map></scenario>)");
  CHECK_THAT(to_string(rules.diagnostics()),
             Says("hides the built-in event of that name, in 'core.xml'"));
}

TEST_CASE("play is the same with every shortcut off") {
  constexpr int commands = 30;
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const unsigned parts = Dice{seed}.below(with_everything + 1);
    const std::string text = BattleWriter(parts, seed).text();
    INFO(text);
    const LoadedRules rules = parse_scenario(text);
    REQUIRE(rules);
    compared += compare_without_shortcuts(*rules, commands, seed);
  }
  for (const auto& file : scenario_files({"scenarios", "tests/cases"})) {
    INFO(file);
    const LoadedRules rules = load_scenario(file);
    REQUIRE(rules);
    compared += compare_without_shortcuts(*rules, commands, 1);
  }
  CHECK(compared > 1500);
}

TEST_CASE("what declares nothing is taken to notice everything") {
  CHECK(Rules().uses.notices == Flags<Notices>::all());
  CHECK(ElementKind().notices == Flags<Notices>::all());
  const auto next_event = static_cast<Happening>(static_cast<int>(Happening::signal) + 1);
  CHECK(noticed_by(next_event) == Flags<Notices>::all());
  CHECK(comes_with_time(next_event));

  Registry registry = standard_registry();
  registry.add(function_giving_seven("seven"));
  const auto noticed = [&](const std::string& extra) {
    return started(extra, registry).rules().uses.notices;
  };
  CHECK(noticed("") == Flags<Notices>());
  CHECK(noticed("<win if='seven() == 1'/>") == Flags{Notices::spending});
  CHECK(noticed("<formula id='f' value='ada.moves_left'/><win if='f == 9'/>") ==
        Flags{Notices::spending});
  CHECK(noticed("<facing/>") == Flags{Notices::route});
  CHECK(noticed("<on event='moved'/>") == Flags{Notices::route});
  CHECK(noticed("<state id='s'><step cost='2'/></state>") == Flags{Notices::route, Notices::stops});
}

TEST_CASE("the solver finds a win that only a program's effect can tell from standing still") {
  const Registry registry =
      GENERATE(true, false) ? registry_with<Reckon<true>>() : registry_with<Reckon<false>>();
  const Game game = started("<on event='turn-end'><reckon/></on>", registry);
  CHECK(ai::solve(game.battle(), 1).answer == ai::Solution::Answer::solved);
}

TEST_CASE("one function says what each way of travel can cross") {
  const LoadedRules rules =
      parse_scenario(scenario("<terrain id='pit' glyph='o' blocks='walk' cost='3'/>"
                              "<terrain id='smoke' glyph='s' blocks='sight'/>",
                              "<map neighbours='8'>.#.\no.s</map>"));
  REQUIRE(rules);
  const Battle battle(*rules);
  const auto way = [&](Cell from, Cell to, Travel kind) {
    return crossing(battle.query(), from, to, kind);
  };
  const Cell corner(0, 0), wall(1, 0), pit(0, 1), middle(1, 1), smoke(2, 1);
  CHECK((!way(corner, pit, Travel::walk) && !way(corner, pit, Travel::walk).solid));
  CHECK(way(corner, pit, Travel::walk).price == 3);
  CHECK((way(corner, pit, Travel::flight) && way(corner, pit, Travel::flight).price == 1));
  CHECK(way(corner, pit, Travel::push).open);
  for (const Travel kind : {Travel::walk, Travel::flight, Travel::dash, Travel::push, Travel::shot})
    CHECK(way(corner, wall, kind).solid);
  CHECK(way(corner, wall, Travel::lob).open);
  CHECK_FALSE(way(corner, {-1, 0}, Travel::lob).open);
  // Only walks and flight mind the wall's corner.
  CHECK((!way(corner, middle, Travel::walk) && !way(corner, middle, Travel::flight)));
  CHECK((way(corner, middle, Travel::dash) && way(corner, middle, Travel::push)));
  CHECK((!way(middle, smoke, Travel::sight) && way(middle, smoke, Travel::shot)));
}

TEST_CASE("a unit's presence and the board stay in step") {
  const Game game = started("");
  const Rules& rules = game.rules();
  State state = game.battle().state();
  const Query battle(rules, state);
  const UnitId ada(0), orc(1);
  CHECK((battle.fits(ada, {0, 0}) && !battle.fits(orc, {0, 0}) && !battle.fits(ada, {3, 0})));

  const Presence presence =
      GENERATE(Presence::dead, Presence::withdrawn, Presence::reserve, Presence::absent);
  set_presence(rules, state, ada, presence);
  CHECK((!battle.alive(ada) && battle.fits(orc, {0, 0}) && state.on_board == std::vector{orc}));
  CHECK(battle.unit(ada).is_dead() == (presence == Presence::dead));
  set_presence(rules, state, ada, Presence::on_board, {1, 0});
  CHECK((battle.unit_at({1, 0}) == ada && state.on_board == std::vector{ada, orc}));
  CHECK(battle.distance(ada, orc) == 1);
  CHECK(find_flaw(rules, state).value_or("").empty());
}

TEST_CASE("triggers hear of a queued blow, and of no other edit") {
  const Game game =
      started("<var id='deaths'/><on event='died'><set var='deaths' value='1'/></on>");
  Battle killed = game.battle(), struck = game.battle();
  BattleEditor(killed).kill(UnitId(1));
  BattleEditor(killed).queue_judging();
  BattleEditor(struck).queue_deadly_blow(UnitId(1));
  killed.settle(), struck.settle();
  CHECK(expect(killed.query(), "outcome == 'won' and deaths == 0"));
  CHECK(expect(struck.query(), "outcome == 'won' and deaths == 1"));
}
