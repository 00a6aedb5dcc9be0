// The Hungarian method, by shortest augmenting paths over sparse bids.
#include "core/assignment.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <utility>

namespace gridstep {
namespace {

class Assigner {
 public:
  Assigner(const std::vector<std::vector<Bid>>& bids, int things)
      : bids_(bids), won_(bids.size(), -1), things_(things) {}

  /// Serves one more claimant, by the chain of exchanges that loses the least.
  void serve(int claimant) {
    open_.clear();
    settled_.clear();
    offer(claimant, claimant, 0);
    int last = cheapest();
    for (; things_[last].owner >= 0; last = cheapest()) {
      const Thing& taken = things_[last];
      offer(claimant, taken.owner,
            taken.loss + bids_[taken.owner][won_[taken.owner]].worth - taken.price);
    }
    for (const int thing : settled_)
      things_[thing].price += things_[last].loss - things_[thing].loss;
    for (int thing = last; thing >= 0;) {
      const int taker = things_[thing].owner = things_[thing].taker;
      const int given_up = std::exchange(won_[taker], things_[thing].bid);
      thing = given_up < 0 ? -1 : bids_[taker][given_up].thing;
    }
  }

  const std::vector<int>& won() const { return won_; }

 private:
  struct Thing {
    std::int64_t price = 0;
    int owner = -1;
    // The best chain to it that this claimant's search has found:
    int search = -1;
    bool settled = false;
    std::int64_t loss = 0;
    int taker = -1;
    int bid = -1;
  };

  void offer(int search, int taker, std::int64_t loss_so_far) {
    for (int at = 0; at < std::ssize(bids_[taker]); ++at) {
      const Bid& bid = bids_[taker][at];
      Thing& thing = things_[bid.thing];
      const std::int64_t loss = loss_so_far - bid.worth + thing.price;
      if (thing.search == search && (thing.settled || thing.loss <= loss)) continue;
      thing = {thing.price, thing.owner, search, false, loss, taker, at};
      open_.emplace_back(loss, bid.thing);
      std::ranges::push_heap(open_, std::greater<>());
    }
  }

  int cheapest() {
    for (;;) {
      assert(!open_.empty());
      std::ranges::pop_heap(open_, std::greater<>());
      const int thing = open_.back().second;
      open_.pop_back();
      if (!std::exchange(things_[thing].settled, true)) return settled_.emplace_back(thing);
    }
  }

  const std::vector<std::vector<Bid>>& bids_;
  std::vector<int> won_;
  std::vector<Thing> things_;
  std::vector<std::pair<std::int64_t, int>> open_;
  std::vector<int> settled_;
};

}  // namespace

std::vector<int> assign(const std::vector<std::vector<Bid>>& bids, int things) {
  Assigner assigner(bids, things);
  for (int claimant = 0; claimant < std::ssize(bids); ++claimant) assigner.serve(claimant);
  return assigner.won();
}

}  // namespace gridstep
