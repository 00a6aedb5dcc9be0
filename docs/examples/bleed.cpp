// Adds a <bleed> effect to Gridstep. Nothing here says how to undo, forecast or save it.
#include <gridstep/io/save.hpp>
#include <gridstep/io/scenario.hpp>
#include <gridstep/play/forecast.hpp>
#include <gridstep/play/script.hpp>
#include <gridstep/sim/context.hpp>
#include <iostream>
#ifdef WITH_VIEW
#include <gridstep/view/window.hpp>
#endif

#include "checked.hpp"

using namespace gridstep;

/// A step: it hurts a unit once a turn, by half as much each time.
struct Ebb {
  static constexpr std::string_view name = "ebb";
  UnitId unit;
  std::int32_t amount = 0;
  bool resting = false;

  bool operator()(Context& battle) {
    if (resting) {
      battle.wait({1, Duration::Unit::turns});
    } else {
      battle.damage(unit, amount);
      amount /= 2;
    }
    resting = !resting;
    return amount <= 0 || !battle.alive(unit);
  }
  void fields(auto& visit) {
    visit("unit", unit), visit("amount", amount), visit("resting", resting);
  }
};

/// An effect: a step that authors can write in XML.
struct Bleed {
  static constexpr std::string_view name = "bleed";
  struct Attributes {
    Expr amount;

    void declare(Declaration& declare) {
      declare.help = "Hurts the target now, and by half as much on each later turn.";
      declare("amount", amount, "The first damage.").required();
    }
  };

  bool operator()(Context& battle) const {
    const Ebb ebb{battle.subject(), battle.value(battle.attributes<Attributes>().amount)};
    battle.fork(Step::of(ebb, battle.scope(), battle.node()), Lane::Link::background);
    return true;
  }
};

void tell(const char* when, const Game& game) {
  std::cout << when << ": " << checked(print(game.query(), "troll.hp")) << " hp\n";
}

int main(int argc, char** argv) try {
  Registry registry = standard_registry();
  registry.add_steps<Ebb>();
  registry.add_effects<Bleed>();

  Game game(checked(load_scenario(argc > 1 ? argv[1] : "bleed.xml", registry)));
  game.finish();
  const Command gash = checked(parse_command(game.query(), "use ada gash troll"));
  std::cout << "forecast: " << forecast(game.battle(), gash).units.at(0).hp_low << " hp\n";
  game.play(gash);
  game.play(Command::end());
  tell("a turn later", game);
  game.undo();
  tell("undone", game);

  checked(save_game(game, "bleed.save"));
  Game loaded = checked(load_game("bleed.save", registry));
  checked(run_script(loaded, "redo\nend\nend"));
  tell("loaded and played on", loaded);
#ifdef WITH_VIEW
  checked(render_png(std::move(loaded), "bleed.png"));
#endif
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
