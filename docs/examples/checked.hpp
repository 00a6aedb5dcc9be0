#pragma once

#include <gridstep/core/result.hpp>
#include <stdexcept>
#include <utility>

/// The value of a result, or an exception that says why there is none.
template <class T>
T checked(gridstep::Result<T> result) {
  if (!result) throw std::runtime_error(to_string(result.diagnostics()));
  return std::move(*result);
}
