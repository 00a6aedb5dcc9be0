// Prints how the program's time grows with its job, for docs/performance.md.
//   growth_table GRIDSTEP SPAWNS
#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <regex>
#include <stdexcept>

#include "meters.hpp"

namespace {

constexpr int most_growth = 15;

/// The best CPU time of three runs of a subcommand on a scenario.
double seconds_for(std::vector<std::string> command, const std::string& scenario) {
  const std::filesystem::path file = "growth_table.xml";
  std::ofstream(file) << scenario;
  command.push_back(file.string());
  double best = std::numeric_limits<double>::max();
  for (int run = 0; run < 3; ++run) best = std::min(best, run_child(command).cpu_seconds);
  std::filesystem::remove(file);
  return best;
}

void row(std::string_view what, int size, const std::function<double(int)>& seconds) {
  const double small = seconds(size);
  const double large = seconds(10 * size);
  fmt::print(
      "| {} | under {} times the time | {:.1f} times: {:.2f} s for {}, {:.2f} s for {} | {} |\n",
      what, most_growth, large / small, small, size, large, 10 * size,
      large < most_growth * small ? "yes" : "**no**");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: growth_table GRIDSTEP SPAWNS");
  const std::string program = argv[1];
  std::ifstream file(argv[2]);
  const std::string spawns(std::istreambuf_iterator<char>(file), {});

  fmt::print("| on `spawns.xml` | target | measured | met |\n|---|---|---|---|\n");
  row("ten times the `<test>`s", 500, [&](int count) {
    std::string tests;
    for (int test = 0; test < count; ++test)
      tests += fmt::format("<test name='t{}'>end\nexpect round == 2</test>\n", test);
    return seconds_for({program, "test"}, std::string(spawns).insert(spawns.rfind("</"), tests));
  });
  row("ten times the rounds", 200, [&](int rounds) {
    return seconds_for({program, "sim", "--battles", "1", "--jobs", "1"},
                       std::regex_replace(spawns, std::regex(R"(max-rounds="\d+")"),
                                          fmt::format(R"(max-rounds="{}")", rounds)));
  });
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}
