#include "gridstep/ai/batch.hpp"

#include <algorithm>

#include "ai/balance/battle_counter.hpp"
#include "model/compiler.hpp"

namespace gridstep::ai {

Result<Expression> compile_measure(const Rules& rules, const Measure& measure) {
  return compile(rules, measure.expression, {.wanted = CompileOptions::Wanted::number});
}

Tally play_batch(const Batch& batch, int jobs, const std::function<bool(std::int64_t)>& progress) {
  jobs = static_cast<int>(std::clamp<std::int64_t>(batch.seeds.count, 1, std::max(jobs, 1)));
  std::vector<BattleCounter> counters(jobs, BattleCounter(batch));
  std::vector<Tally> sums(jobs);
  Tally all;
  all.seeds = for_each_seed(batch.seeds, jobs, progress,
                            [&](int worker, std::uint64_t seed, std::atomic<bool>& stop) {
                              Battle battle(batch.rules, seed);
                              const Tally one = counters[worker].play(battle, stop);
                              sums[worker].add(one);
                              return one.battles() > 0;
                            });
  for (const Tally& sum : sums) all.add(sum);
  return all;
}

}  // namespace gridstep::ai
