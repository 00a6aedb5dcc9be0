#include "platform/tasks.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace gridstep {
namespace {

using Body = std::function<void(int, std::int64_t)>;
using GoOn = std::function<bool(std::int64_t)>;

/// Often enough for a progress line to look alive, and for Ctrl-C to feel prompt.
constexpr std::chrono::milliseconds between_reports(100);

#ifdef __EMSCRIPTEN__
bool threads_allowed = false;
#else
bool threads_allowed = true;
#endif

/// Oldest first. It is used only when there are no threads, and so needs no lock.
std::vector<std::future<void>*>& waiting_jobs() {
  static std::vector<std::future<void>*> waiting;
  return waiting;
}

std::int64_t loop_here(std::int64_t count, const Body& body, const GoOn& go_on) {
  auto reported = std::chrono::steady_clock::now();
  for (std::int64_t index = 0; index < count; ++index) {
    const auto now = std::chrono::steady_clock::now();
    if (go_on && now - reported >= between_reports) {
      reported = now;
      if (!go_on(index)) return index;
    }
    body(0, index);
  }
  return count;
}

}  // namespace

void use_threads(bool allowed) { threads_allowed = allowed; }

bool run_waiting_task() {
  auto& waiting = waiting_jobs();
  if (waiting.empty()) return false;
  const std::future<void>* const oldest = waiting.front();
  waiting.erase(waiting.begin());
  oldest->wait();
  return true;
}

bool has_threads() { return threads_allowed; }

int worker_count() {
  return threads_allowed ? std::max(1, static_cast<int>(std::thread::hardware_concurrency())) : 1;
}

struct Job::Parts {
  std::future<void> future;
  bool deferred = false;
};

Job::Job(std::function<void()> work) : parts_(std::make_unique<Parts>()) {
  parts_->deferred = !threads_allowed;
  parts_->future =
      std::async(parts_->deferred ? std::launch::deferred : std::launch::async, std::move(work));
  if (parts_->deferred) waiting_jobs().push_back(&parts_->future);
}

Job::~Job() {
  if (parts_->deferred) std::erase(waiting_jobs(), &parts_->future);
}

bool Job::done() const {
  return parts_->future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Job::finish() {
  if (parts_->deferred) std::erase(waiting_jobs(), &parts_->future);
  parts_->future.get();
}

std::int64_t parallel_for(std::int64_t count, int workers, const Body& body, const GoOn& go_on) {
  if (!threads_allowed) return loop_here(count, body, go_on);

  std::atomic<std::int64_t> next = 0;
  std::atomic<std::int64_t> over = 0;
  const auto stop = [&] { next = count; };
  const auto work = [&](int worker) {
    try {
      for (std::int64_t index = next++; index < count; index = next++) {
        body(worker, index);
        ++over;
      }
    } catch (...) {
      stop();
      throw;
    }
  };
  std::vector<std::future<void>> running;
  for (int worker = 0; worker < std::min<std::int64_t>(std::max(workers, 1), count); ++worker)
    running.push_back(std::async(std::launch::async, work, worker));
  for (std::future<void>& one : running) {
    while (go_on && one.wait_for(between_reports) != std::future_status::ready) {
      if (!go_on(over)) stop();
    }
    one.get();
  }
  return over;
}

}  // namespace gridstep
