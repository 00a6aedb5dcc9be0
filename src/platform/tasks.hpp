#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

// Work that is done beside the caller. This is the only code that knows threads.
namespace gridstep {

/// With `false`, as in a browser, no thread is ever started. A task then waits until it is needed,
/// or until the host calls `run_waiting_task`. Set it before any task begins.
void use_threads(bool allowed);
bool has_threads();
/// Runs the oldest task that is waiting for the host, and says whether there was one.
bool run_waiting_task();
/// How many tasks can run at once: at least 1.
int worker_count();

/// A function that runs in the background. Destroying it waits for it, if it has begun.
class Job {
 public:
  explicit Job(std::function<void()> work);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  bool done() const;
  /// Returns once it is done, and throws what it threw. Call it only once.
  void finish();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// A value that is being worked out in the background. It is false when there is none.
template <class T>
class Task {
 public:
  Task() = default;
  explicit Task(std::function<T()> work) : running_(std::make_unique<Running>(std::move(work))) {}

  explicit operator bool() const { return running_ != nullptr; }
  bool done() const { return running_->job.done(); }
  /// Waits for the value if it must, and leaves the task empty.
  T take() {
    const std::unique_ptr<Running> running = std::move(running_);
    running->job.finish();
    return std::move(running->value.value());
  }

 private:
  struct Running {
    explicit Running(std::function<T()> work)
        : job([this, run = std::move(work)] { value.emplace(run()); }) {}

    std::optional<T> value;
    Job job;
  };

  std::unique_ptr<Running> running_;
};

/// Calls `body(worker, index)` once for each index below `count`, taking them in order, on at most
/// `workers` threads. `worker` is below `workers`, and no two calls with the same one overlap.
///
/// `go_on` is called on the caller's thread about ten times a second, with how many calls are over.
/// Once it says false no more begin, so the calls made are always the first so many. Returns how
/// many that was, and throws what `body` threw.
std::int64_t parallel_for(std::int64_t count, int workers,
                          const std::function<void(int worker, std::int64_t index)>& body,
                          const std::function<bool(std::int64_t over)>& go_on = {});

}  // namespace gridstep
