#include "view/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <numbers>
#include <span>

namespace gridstep::view {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
/// Pitch, filters and envelope change slowly, so they are worked out once in this many samples.
constexpr std::size_t block = 32;

std::size_t samples_in(float seconds) { return static_cast<std::size_t>(seconds * sample_rate); }

/// Glides between frequencies by equal ratios, which the ear hears as an even slope.
float sweep(const std::vector<float>& stops, float progress) {
  const float place = progress * static_cast<float>(stops.size() - 1);
  const auto before = static_cast<std::size_t>(place);
  const float after = stops[std::min(before + 1, stops.size() - 1)];
  return stops[before] * std::pow(after / stops[before], place - static_cast<float>(before));
}

float envelope(const SoundLayer& layer, float time) {
  // However slow the decay, a note fades at its end, since a sudden stop clicks.
  constexpr float release = 0.005F;
  const float left = std::max(layer.length - time, 0.0F);
  const float level =
      time < layer.attack
          ? time / layer.attack
          : std::pow(left / std::max(layer.length - layer.attack, release), layer.decay);
  return layer.gain * level * std::min(left / release, 1.0F);
}

class Oscillator {
 public:
  explicit Oscillator(std::uint32_t seed) : random_(seed) {}

  /// `step` is the part of a cycle that one sample takes.
  float next(Wave wave, float step) {
    phase_ += step;
    phase_ -= std::floor(phase_);
    switch (wave) {
      case Wave::sine: return std::sin(2 * pi * phase_);
      case Wave::triangle: return 4 * std::abs(phase_ - 0.5F) - 1;
      case Wave::square:
        return saw(phase_, step) - saw(phase_ + (phase_ < 0.5F ? 0.5F : -0.5F), step);
      case Wave::saw: return saw(phase_, step);
      case Wave::bell:
        // A second wave at no whole multiple of the first gives the overtones of struck metal.
        overtone_ += step * 3.5F;
        overtone_ -= std::floor(overtone_);
        return std::sin(2 * pi * phase_ + 0.7F * std::sin(2 * pi * overtone_));
      case Wave::noise: return noise();
      case Wave::crackle: pop_ = std::abs(noise()) < step ? 1 : pop_ * 0.98F; return pop_ * noise();
    }
    return 0;
  }

 private:
  /// With its jump rounded off over two samples, which keeps high notes from aliasing.
  static float saw(float phase, float step) {
    const float after = std::max(1 - phase / step, 0.0F);
    const float before = std::max(1 - (1 - phase) / step, 0.0F);
    return 2 * phase - 1 + after * after - before * before;
  }

  float noise() {
    random_ = random_ * 1'664'525U + 1'013'904'223U;
    return static_cast<float>(random_ >> 8U) / (1U << 23U) - 1;
  }

  float phase_ = 0, overtone_ = 0, pop_ = 0;
  std::uint32_t random_;
};

/// Two poles, integrated by the trapezoid rule, which stays stable however the cutoff moves.
class Filter {
 public:
  struct Output {
    float low, high;
  };

  void tune(float cutoff, float resonance) {
    gain_ = std::tan(pi * cutoff / sample_rate);
    feedback_ = 1 / resonance + gain_;
    scale_ = 1 / (1 + gain_ * feedback_);
  }

  Output next(float input) {
    const float high = (input - feedback_ * first_ - second_) * scale_;
    const float band = gain_ * high + first_;
    const float low = gain_ * band + second_;
    first_ = gain_ * high + band;
    second_ = gain_ * band + low;
    return {low, high};
  }

 private:
  float gain_ = 0, feedback_ = 0, scale_ = 0, first_ = 0, second_ = 0;
};

void add_note(const SoundLayer& layer, float note, std::uint32_t seed, std::span<float> out) {
  Oscillator oscillator(seed);
  Filter lowpass;
  Filter highpass;
  for (std::size_t start = 0; start < out.size(); start += block) {
    const std::size_t end = std::min(start + block, out.size());
    const float time = static_cast<float>(start) / sample_rate;
    const float progress = time / layer.length;
    const float semitones = layer.vibrato * std::sin(2 * pi * layer.vibrato_rate * time);
    const float step =
        note * sweep(layer.pitch, progress) * std::exp2(semitones / 12) / sample_rate;
    lowpass.tune(sweep(layer.lowpass, progress), layer.resonance);
    highpass.tune(sweep(layer.highpass, progress), 0.7F);
    float level = envelope(layer, time);
    const float slope = (envelope(layer, static_cast<float>(end) / sample_rate) - level) /
                        static_cast<float>(end - start);
    for (std::size_t i = start; i < end; ++i) {
      out[i] += level * highpass.next(lowpass.next(oscillator.next(layer.wave, step)).low).high;
      level += slope;
    }
  }
}

void add_echoes(std::vector<float>& samples, float strength, std::size_t gap) {
  constexpr int repeats = 4;

  const std::vector<float> dry = samples;
  samples.resize(dry.size() + gap * repeats);
  float level = 1;
  for (int repeat = 1; repeat <= repeats; ++repeat) {
    level *= strength;
    for (std::size_t i = 0; i < dry.size(); ++i) samples[i + gap * repeat] += dry[i] * level;
  }
}

void set_peak(std::vector<float>& samples, float volume) {
  float peak = 1e-6F;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  for (float& sample : samples) sample *= volume / peak;
}

/// Each pitch is made only once, which is what makes a long piece quick.
void add_to_loop(const SoundLayer& layer, float echo, std::vector<float>& loop) {
  constexpr float hall_seconds = 0.19F;
  std::map<float, std::vector<float>> voices;
  const auto count = std::lround((layer.until - layer.delay) / layer.step);
  for (int beat = 0; beat < count; ++beat) {
    const float note = layer.notes[beat % layer.notes.size()];
    if (note == 0) continue;
    std::vector<float>& voice = voices[note];
    if (voice.empty()) {
      voice.resize(samples_in(layer.length));
      add_note(layer, note, static_cast<std::uint32_t>(beat) + 1, voice);
      if (echo > 0) add_echoes(voice, echo, samples_in(hall_seconds));
    }
    std::size_t at = samples_in(layer.delay + layer.step * static_cast<float>(beat));
    for (const float sample : voice) loop[at++ % loop.size()] += sample;
  }
}

}  // namespace

std::vector<float> synthesise_loop(const SoundRecipe& track) {
  std::vector<float> samples(samples_in(track.loop));
  for (const SoundLayer& layer : track.layers) add_to_loop(layer, track.echo, samples);
  set_peak(samples, track.volume);
  return samples;
}

std::vector<float> synthesise(const SoundRecipe& recipe) {
  constexpr float room_seconds = 0.087F;
  std::vector<float> samples(1);
  std::uint32_t seed = 0;
  for (const SoundLayer& layer : recipe.layers) {
    for (std::size_t i = 0; i < layer.notes.size(); ++i) {
      const std::size_t start = samples_in(layer.delay + layer.step * static_cast<float>(i));
      const std::size_t length = samples_in(layer.length);
      samples.resize(std::max(samples.size(), start + length + 1));
      if (layer.notes[i] > 0)
        add_note(layer, layer.notes[i], ++seed, std::span(samples).subspan(start, length));
    }
  }
  if (recipe.echo > 0) add_echoes(samples, recipe.echo, samples_in(room_seconds));
  set_peak(samples, recipe.volume);
  return samples;
}

}  // namespace gridstep::view
