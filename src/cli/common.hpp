#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "gridstep/core/result.hpp"
#include "gridstep/io/campaign.hpp"
#include "io/used_files.hpp"

// What subcommands share.
namespace gridstep::cli {

/// Writes to standard error, and gives `failed`.
int report(const Diagnostics& diagnostics);

/// The files among `paths`, and the XML files under the folders among them, in order of name.
Result<std::vector<std::filesystem::path>> xml_files(const std::vector<std::string>& paths);

/// What an output must not replace: the files that a command was given, and all that the games
/// among them use. If `output` is not there yet, nothing is at risk, and no game is loaded.
std::vector<std::filesystem::path> inputs_at_risk(const std::filesystem::path& output,
                                                  const std::vector<std::filesystem::path>& given);

/// Reads a picture or a sound as the window would. A build that has no window passes them all.
Status try_opening(const UsedFile& file);

/// Writes the line `outcome=playing round=3 hash=…`.
void print_outcome(const Battle& battle);

/// The game in a save, or a game of a scenario in which nothing has run yet. Warnings about a save
/// go to standard error.
Result<Game> open_game(const std::string& file, Option::Seed seed = {});

/// The same for anything that a script can play: a campaign or its progress too, which then has a
/// battle in hand.
Result<Playthrough> open_for_script(const std::string& file, Option::Seed seed);

/// Runs the script in a file or a pipe, or on standard input for `-`, or none for an empty name.
/// What it prints goes to standard output. `watch` is given each battle before the script is.
Status run_script_file(Playthrough& played, const std::string& file, Option::Seed seed,
                       const std::function<void(Game&)>& watch = {});

}  // namespace gridstep::cli
