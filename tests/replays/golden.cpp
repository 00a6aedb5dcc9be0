// Replays the pinned commands of each shipped battle, or with `pin`, records them anew.
//
// The computer's commands are recorded too, so a better computer player breaks no pin.
#include <iostream>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "platform/files.hpp"
#include "support/battles.hpp"

using namespace gridstep;
namespace fs = std::filesystem;

namespace {

const fs::path folder = "tests/replays/pinned";

fs::path pin_of(const fs::path& scenario) {
  return (folder / scenario.lexically_relative("scenarios")).replace_extension(".txt");
}

Status pin(const fs::path& scenario, Game game) {
  constexpr std::size_t most_commands = 150;
  Dice dice;
  game.finish();
  while (!game.battle().over() && game.position() < most_commands)
    game.play(random_command(game.query(), dice));
  std::string text;
  for (const Record& record : game.records())
    text += hash_digits(record.hash) + " " + record.line + "\n";
  fs::create_directories(pin_of(scenario).parent_path());
  return write_file(pin_of(scenario), text);
}

Status replay(const fs::path& scenario, Game game) {
  const Result<std::string> text = read_file(pin_of(scenario));
  if (!text) return text.diagnostics();
  game.seek(0);
  int number = 0;
  for (const std::string_view line : split_lines(trim(*text))) {
    ++number;
    const std::string_view hash = line.substr(0, line.find(' '));
    const Result<Command> command = parse_command(game.query(), line.substr(hash.size()));
    if (!command || !game.follow(*command, true) || hash_digits(game.battle().hash()) != hash)
      return Diagnostic{pin_of(scenario).string(), number, "this command no longer gives its hash",
                        false, std::string(line)};
  }
  std::cout << scenario.string() << ": " << number << " hashes match\n";
  return Done{};
}

}  // namespace

int main(int argc, char** argv) {
  const bool pinning = argc > 1 && std::string_view(argv[1]) == "pin";
  if (pinning) fs::remove_all(folder);
  int failures = 0;
  for (const fs::path& file : scenario_files({"scenarios"})) {
    const LoadedRules rules = load_scenario(file);
    const Status status =
        rules ? (pinning ? pin : replay)(file, Game(*rules)) : rules.diagnostics();
    if (status) continue;
    std::cerr << to_string(status.diagnostics()) << '\n';
    ++failures;
  }
  if (failures > 0 && !pinning) std::cerr << "If a rule was meant to change, run ./dev pin\n";
  return failures > 0 ? 1 : 0;
}
