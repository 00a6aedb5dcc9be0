#pragma once

#include <memory>
#include <utility>

namespace gridstep {

/// The thread's spare `T`, whose buffers are used again; or a new one while that is out on loan, as
/// when a search runs a rule that searches. It holds whatever its last user left in it.
template <class T>
class Borrowed {
 public:
  Borrowed() : loan_(std::move(spare())) {
    if (!loan_) loan_ = std::make_unique<T>();
  }
  Borrowed(const Borrowed&) = delete;
  ~Borrowed() { spare() = std::move(loan_); }
  T* operator->() const { return loan_.get(); }
  T& operator*() const { return *loan_; }

 private:
  /// MinGW cannot link a `thread_local` that is an inline member.
  static std::unique_ptr<T>& spare() {
    thread_local std::unique_ptr<T> kept;
    return kept;
  }

  std::unique_ptr<T> loan_;
};

}  // namespace gridstep
