#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs what <windows.h> declares.
#include <shellapi.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace gridstep {
namespace {

std::atomic<bool> caught = false;

/// A second Ctrl-C is left to the system, which ends the process.
BOOL WINAPI on_interrupt(DWORD event) { return event == CTRL_C_EVENT && !caught.exchange(true); }

/// The console outlasts this program, so it is put back as it was.
void write_utf8_to_console() {
  static const UINT before = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8))
    std::atexit([] { std::fflush(stdout), SetConsoleOutputCP(before); });
}

}  // namespace

std::vector<std::string> begin_program(int /*argc*/, char** /*argv*/) {
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), O_BINARY);
  write_utf8_to_console();
  // `argv` is in the local code page, which has lost every other letter.
  int count = 0;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int place = 1; place < count; ++place)
    arguments.push_back(std::filesystem::path(wide[place]).string());
  LocalFree(wide);
  return arguments;
}

void survive_file_size_limit() {}

void catch_interrupts() { SetConsoleCtrlHandler(on_interrupt, TRUE); }

bool interrupted() { return caught; }

void end_if_interrupted() {
  if (interrupted()) ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool open_in_browser(const std::string& address) {
  constexpr INT_PTR last_error = 32;
  return reinterpret_cast<INT_PTR>(ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr,
                                                 SW_SHOWNORMAL)) > last_error;
}

std::optional<int> terminal_columns() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console)) return std::nullopt;
  return console.srWindow.Right - console.srWindow.Left + 1;
}

}  // namespace gridstep
