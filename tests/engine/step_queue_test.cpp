#include "gridstep/core/step_queue.hpp"

#include <string>

#include "support/catch.hpp"

namespace {

/// Writes its letter on each of so many runs, and on the first inserts a step for each child.
struct Say {
  char letter;
  int runs = 1;
  std::string children;

  bool operator()(gridstep::StepQueue<Say>& queue, std::string& said) {
    said += letter;
    for (const char child : std::exchange(children, {})) queue.insert({child});
    return --runs == 0;
  }
};
using Queue = gridstep::StepQueue<Say>;

std::string run_out(Queue queue) {
  std::string said;
  while (!queue.empty()) queue.update(queue, said);
  return said;
}

}  // namespace

TEST_CASE("a queue runs a step on each update, until that returns true") {
  Queue queue;
  queue.push_back({'a', 2});
  queue.push_back({'b'});
  std::string said;
  CHECK_FALSE(queue.update(queue, said));
  CHECK(queue.size() == 2);
  CHECK(queue.update(queue, said));
  CHECK(queue.front().letter == 'b');
  CHECK(said == "aa");
}

TEST_CASE("inserted steps run next, in the order inserted") {
  Queue queue;
  queue.push_back({'a', 1, "xyz"});
  queue.push_back({'b'});
  CHECK(run_out(queue) == "axyzb");
}

TEST_CASE("an unfinished step runs again after those that it inserted") {
  Queue queue;
  queue.push_back({'b'});
  queue.push_front({'a', 2, "xy"});
  CHECK(run_out(queue) == "axyab");
}

TEST_CASE("a step survives inserting enough to move the queue") {
  Queue queue;
  queue.push_back({'a', 2, std::string(1000, 'x')});
  CHECK(run_out(queue) == "a" + std::string(1000, 'x') + "a");
}

TEST_CASE("a copy of a queue goes on from the same place, by itself") {
  Queue queue;
  queue.push_back({'a', 3, "x"});
  std::string said;
  queue.update(queue, said);
  const Queue copy = queue;
  queue.clear();
  CHECK(run_out(copy) == "xaa");
  CHECK(copy.begin()->letter == 'x');
}
