#include "platform/tasks.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <vector>

#include "support/catch.hpp"

using namespace gridstep;

namespace {

struct WithoutThreads {
  WithoutThreads() { use_threads(false); }
  WithoutThreads(const WithoutThreads&) = delete;
  WithoutThreads& operator=(const WithoutThreads&) = delete;
  ~WithoutThreads() { use_threads(true); }
};

}  // namespace

TEST_CASE("with no threads, tasks run only when the host runs them or they are needed") {
  const WithoutThreads host;
  int runs = 0;
  const auto count = [&] { return ++runs; };
  Task<int> first(count);
  Task<int> dropped(count);
  Task<int> needed(count);
  dropped = {};
  CHECK(runs == 0);
  CHECK(run_waiting_task());
  CHECK(first.done());
  CHECK_FALSE(needed.done());
  CHECK(needed.take() == 2);
  CHECK(first.take() == 1);
  CHECK_FALSE(run_waiting_task());
}

TEST_CASE("a parallel loop visits each index once, with threads or without") {
  const auto visits_each_once = [] {
    std::vector<std::atomic<int>> visits(500);
    const auto made = parallel_for(500, 3, [&](int, std::int64_t index) { ++visits[index]; });
    return made == 500 && std::ranges::all_of(visits, [](const auto& one) { return one == 1; });
  };
  CHECK(visits_each_once());
  const WithoutThreads host;
  CHECK(visits_each_once());
}

TEST_CASE("a parallel loop that is stopped has made the first so many calls") {
  std::atomic<std::int64_t> highest = -1;
  const auto body = [&](int, std::int64_t index) { highest = index; };
  const auto made = parallel_for(1LL << 60, 1, body, [](std::int64_t) { return false; });
  CHECK(made == highest + 1);
  const auto fail = [](int, std::int64_t) { throw std::runtime_error("no"); };
  CHECK_THROWS_AS(parallel_for(9, 2, fail), std::runtime_error);
}
