#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

#include "play/trial/meter.hpp"

// Long work that a frame need not wait for, with no threads. It is written as plain loops, in
// coroutines that return a `Sliced`:
//
//     co_yield meter.lap();               // It has done so much more, and the slice may end here.
//     const int worth = co_await part();  // Does other such work, in the same slices.
//
// Where the slices end never changes the result. Keep each `co_await` out of any larger expression,
// as g++ 12 may destroy the temporaries around one twice.
namespace gridstep {

/// A slice ends once it has taken this, which is a few milliseconds.
constexpr Effort slice_effort = 1500;

/// The part of a coroutine's promise that does not depend on its result.
class SlicedFrame {
 public:
  struct Pause : std::suspend_always {
    bool goes_on;
    bool await_ready() const { return goes_on; }
  };

  std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() { fault_ = std::current_exception(); }
  Pause yield_value(Effort spent) { return {{}, (*left_ -= spent) > 0}; }

  void wait_for(SlicedFrame& part) { awaited_ = &part; }
  /// Runs until `left` is used up or it is done, and says whether it is done.
  bool run(Effort& left) {
    left_ = &left;
    while (!handle_.done()) {
      if (awaited_ != nullptr && !awaited_->run(left)) return false;
      awaited_ = nullptr;
      handle_.resume();
      if (!handle_.done() && awaited_ == nullptr) return false;
    }
    return true;
  }

 protected:
  void rethrow() const {
    if (fault_) std::rethrow_exception(fault_);
  }

  std::coroutine_handle<> handle_;

 private:
  SlicedFrame* awaited_ = nullptr;
  Effort* left_ = nullptr;
  std::exception_ptr fault_;
};

template <class T>
class SlicedResult : public SlicedFrame {
 public:
  void return_value(T value) { value_.emplace(std::move(value)); }
  T take() {
    rethrow();
    return std::move(value_.value());
  }

 private:
  std::optional<T> value_;
};

template <>
class SlicedResult<void> : public SlicedFrame {
 public:
  void return_void() {}
  void take() { rethrow(); }
};

/// Work that gives a `T`. None of it is done until that is asked for, and whatever it was handed by
/// reference must last until then. It is false when there is none. Destroying it abandons the work.
template <class T = void>
class [[nodiscard]] Sliced {
 public:
  struct promise_type : SlicedResult<T> {
    Sliced get_return_object() {
      const auto handle = std::coroutine_handle<promise_type>::from_promise(*this);
      this->handle_ = handle;
      return Sliced(handle);
    }
  };

  Sliced() = default;
  Sliced(Sliced&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Sliced& operator=(Sliced other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Sliced() {
    if (handle_) handle_.destroy();
  }

  explicit operator bool() const { return static_cast<bool>(handle_); }
  /// Does one slice, and says whether the work is then done.
  bool advance(Effort allowance = slice_effort) { return handle_.promise().run(allowance); }
  /// Does all that is left, and gives the result or throws what the work threw. It is then empty.
  T finish() {
    Sliced work = std::move(*this);
    while (!work.advance()) continue;
    return work.await_resume();
  }

  // For `co_await`.
  bool await_ready() const { return false; }
  template <class Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    caller.promise().wait_for(handle_.promise());
  }
  T await_resume() { return handle_.promise().take(); }

 private:
  explicit Sliced(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace gridstep
