#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gridstep {

/// Something wrong with a file, a script or a command, in words for its author.
struct Diagnostic {
  std::string file;  ///< Empty when no file is to blame.
  int line = 0;      ///< From 1; 0 when the whole file is meant.
  std::string message;
  bool warning = false;
  std::string quote;  ///< The text of that line, where it is known.
};
using Diagnostics = std::vector<Diagnostic>;

/// `FILE:LINE: error: MESSAGE`, and the quoted line below it.
std::string to_string(const Diagnostic& diagnostic);
std::string to_string(const Diagnostics& diagnostics);

/// A value, or the reasons why there is none. A value may come with warnings.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value, Diagnostics warnings = {})
      : value_(std::move(value)), diagnostics_(std::move(warnings)) {}
  Result(Diagnostics errors) : diagnostics_(std::move(errors)) {}
  Result(Diagnostic error) : diagnostics_{std::move(error)} {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return value_.value(); }
  const T& operator*() const { return value_.value(); }
  T* operator->() { return &value_.value(); }
  const T* operator->() const { return &value_.value(); }
  const Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  std::optional<T> value_;
  Diagnostics diagnostics_;
};

/// The result of something that makes no value.
struct Done {};
using Status = Result<Done>;

/// A failure that no file is to blame for.
inline Diagnostic failure(std::string message) { return {{}, 0, std::move(message), false, {}}; }

}  // namespace gridstep
