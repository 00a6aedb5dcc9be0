#include "platform/paths.hpp"

#include <cstdlib>
#include <optional>

#include "support/catch.hpp"

namespace {

/// Sets a variable of the environment for as long as this lasts.
class Setting {
 public:
  Setting(const char* name, const char* value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value, 1);
  }
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;
  ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

std::string user_folder_with(const char* own, const char* shared) {
  const Setting settings[] = {
      {"HOME", "/home/ada"}, {"GRIDSTEP_HOME", own}, {"XDG_DATA_HOME", shared}};
  return gridstep::user_directory()->string();
}

}  // namespace

TEST_CASE("an empty or relative XDG_DATA_HOME is ignored") {
  CHECK(user_folder_with("", "/data") == "/data/gridstep");
  CHECK(user_folder_with("", "") == "/home/ada/.local/share/gridstep");
  CHECK(user_folder_with("", "data") == "/home/ada/.local/share/gridstep");
  CHECK(user_folder_with("mine", "/data") == "mine");
}
