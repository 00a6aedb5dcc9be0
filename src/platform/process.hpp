#pragma once

#include <optional>
#include <string>
#include <vector>

// The signals and the terminal of a program that is run from a shell.
namespace gridstep {

/// Gives the arguments after the program's name in UTF-8, and has the standard streams carry their
/// bytes unchanged. Call it first in `main`.
std::vector<std::string> begin_program(int argc, char** argv);

/// A write past the limit on file sizes then fails, and can be reported, as on a full disk.
void survive_file_size_limit();

/// From now on, Ctrl-C and `kill` only make `interrupted` true. Another, a second later, ends the
/// process at once.
void catch_interrupts();
bool interrupted();
/// Ends the process by the signal that it caught, if any, so that a shell's loop stops too.
void end_if_interrupted();

/// Has the user's browser open an address, and does not wait for it. False if none can be started.
bool open_in_browser(const std::string& address);

/// The columns of the terminal that standard error goes to; nothing if it goes elsewhere.
std::optional<int> terminal_columns();

}  // namespace gridstep
