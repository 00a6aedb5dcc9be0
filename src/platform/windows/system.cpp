#include "platform/system.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <cstdint>
#include <string>
#include <system_error>

#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// As a thread ends, MinGW frees its `thread_local`s and destroys them in whichever order the two
/// were first asked for. Asking for a destructor before any such variable is used puts that first.
__attribute__((constructor(101))) void destroy_thread_locals_before_freeing() {
  abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

void set_errno_to_last_error() {
  const auto error = static_cast<int>(GetLastError());
  errno = std::system_category().default_error_condition(error).value();
}

/// A virus scanner or an indexer may have the old file open for a moment.
bool move_over(const fs::path& from, const fs::path& to) {
  constexpr int most_tries = 10;
  constexpr DWORD between_tries_ms = 30;
  for (int tries = 0; tries < most_tries; ++tries) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
      return true;
    set_errno_to_last_error();
    Sleep(between_tries_ms);
  }
  return false;
}

}  // namespace

fs::path program_path() {
  constexpr DWORD longest_path = 32'768;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

/// Unlike `_wopen`, it lets a draft be renamed or deleted while it is open.
int native::open_file(const fs::path& path, int flags) {
  const DWORD access = (flags & O_WRONLY) != 0 ? GENERIC_WRITE : GENERIC_READ;
  const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const DWORD creation = (flags & O_CREAT) != 0 ? CREATE_NEW : OPEN_EXISTING;
  const HANDLE file =
      CreateFileW(path.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file != INVALID_HANDLE_VALUE)
    return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), 0);
  set_errno_to_last_error();
  return -1;
}

bool native::exists(const fs::path& path) { return _waccess(path.c_str(), F_OK) == 0; }
bool native::may_write(const fs::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

bool native::fill_draft(const fs::path& /*file*/, const Descriptor& draft, std::string_view bytes) {
  return draft.write_all(bytes) && _commit(draft.number()) == 0;
}

bool native::replace_by_draft(const fs::path& file, const fs::path& draft_path,
                              std::string_view /*bytes*/) {
  return move_over(draft_path, file);
}

fs::path native::path_in_environment(const char* variable) {
  const wchar_t* value = _wgetenv(fs::path(variable).c_str());
  return value != nullptr ? value : L"";
}

fs::path native::application_data() { return path_in_environment("APPDATA"); }

}  // namespace gridstep
