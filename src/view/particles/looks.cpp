#include "view/particles/looks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <set>

#include "core/text.hpp"
#include "io/xml/fields.hpp"
#include "view/kit/color.hpp"

namespace gridstep::view {
namespace {

constexpr ParticleColor white{255, 255, 255, 0};
constexpr std::size_t most_looks = 1024;

std::optional<ParticleColor> parse_hex(std::string_view word) {
  const std::optional<Color> color = parse_color(word);
  if (!color || color->a != 255) return std::nullopt;
  return ParticleColor{static_cast<float>(color->r), static_cast<float>(color->g),
                       static_cast<float>(color->b), 0};
}

std::vector<ParticleColor> read_colors(XmlFields& fields) {
  std::vector<ParticleColor> colors;
  const std::string words = fold(fields.text("colors"));
  for (const std::string_view word : split_words(words, ",")) {
    if (word == "tint")
      colors.push_back({0, 0, 0, 1});
    else if (word == "light")
      colors.push_back({153, 153, 153, 0.4F});
    else if (word == "shade")
      colors.push_back({0, 0, 0, 0.45F});
    else if (const auto color = parse_hex(word))
      colors.push_back(*color);
    else
      fields.error("colors", fmt::format("'{}' is not #rgb, #rrggbb, tint, light or shade", word));
  }
  if (colors.empty()) colors.push_back({0, 0, 0, 1});
  return colors;
}

Emitter read_emitter(XmlFields& fields) {
  const auto range = [&](std::string_view key, float fallback, float least, float most) {
    const std::vector<float> ends = fields.numbers(key, fallback, least, most, 2);
    return Emitter::Range{ends.front(), ends.back()};
  };
  constexpr float radians = std::numbers::pi_v<float> / 180;
  Emitter emitter;
  emitter.count = fields.integer("count", 1, 0, 1000);
  emitter.rate = fields.number("rate", static_cast<float>(emitter.count), 0, 1000);
  emitter.life = range("life", 400, 1, 60'000);
  emitter.speed = range("speed", 0, -100, 100);
  emitter.radius = range("radius", 0, 0, 16);
  emitter.scale = range("scale", 1, 0, 4);
  emitter.end_speed = fields.number("end-speed", 1, -10, 10);
  emitter.spread = fields.number("spread", 360, 0, 360) * radians;
  emitter.turn = fields.number("turn", 0, -360, 360) * radians;
  emitter.gravity = fields.number("gravity", 0, -100, 100);
  emitter.rise = fields.number("rise", 0, -100, 100);
  emitter.shape = static_cast<ParticleShape>(
      fields.choice("shape", {"glow", "disc", "puff", "ring", "star", "shard", "plus", "streak"}));
  emitter.additive = fields.choice("blend", {"paint", "add"}) == 1;
  emitter.size = fields.numbers("size", 0.2F, 0, 8);
  emitter.alpha = fields.numbers("alpha", 1, 0, 1);
  emitter.colors = read_colors(fields);
  return emitter;
}

ParticleLook read_look(XmlFields& fields, std::set<std::string>& met) {
  ParticleLook look{fold(fields.text("id")), white};
  if (!is_id(look.id, true))
    fields.error("id", "a <look> needs an id of letters, digits and '_'");
  else if (!met.insert(look.id).second)
    fields.error("id", fmt::format("the look '{}' is defined twice", look.id));
  if (const std::string_view word = fields.text("color"); !word.empty()) {
    const auto color = parse_hex(word);
    if (!color) fields.error("color", fmt::format("'{}' is not #rgb or #rrggbb", word));
    look.color = color.value_or(white);
  }
  fields.refuse_the_rest();
  return look;
}

/// Only an earlier look may follow, so that no chain of them can go on for ever.
int read_next(XmlFields& fields, const ParticleLooks& earlier) {
  const std::string_view id = fields.text("next");
  if (id.empty()) return -1;
  if (const ParticleLook* look = earlier.find(id))
    return static_cast<int>(look - earlier.looks.data());
  std::vector<std::string_view> ids;
  ids.reserve(earlier.looks.size());
  for (const ParticleLook& look : earlier.looks) ids.emplace_back(look.id);
  fields.error("next",
               fmt::format("no look '{}' is defined above this one{}", id, suggestion(id, ids)));
  return -1;
}

/// Takes those that have no fault, and returns the faults of the others.
Diagnostics add_looks(ParticleLooks& all, const XmlElement& root, const std::string& file) {
  Diagnostics errors;
  if (!XmlFields(root, file, errors).is("particles")) return errors;
  if (root.children.size() > most_looks)
    return {{file, root.line, fmt::format("over the limit of {} looks", most_looks)}};
  std::set<std::string> met;
  for (const XmlElement& element : root.children) {
    const std::size_t errors_before = errors.size();
    XmlFields look_fields(element, file, errors);
    if (!look_fields.is("look")) continue;
    ParticleLook look = read_look(look_fields, met);
    look.first_emitter = static_cast<int>(all.emitters.size());
    for (const XmlElement& child : element.children) {
      XmlFields fields(child, file, errors);
      if (!fields.is("emitter")) continue;
      all.emitters.push_back(read_emitter(fields));
      all.emitters.back().next = read_next(fields, all);
      fields.refuse_the_rest();
      if (!child.children.empty()) fields.error({}, "an <emitter> holds no elements");
    }
    look.end_emitter = static_cast<int>(all.emitters.size());
    if (errors.size() == errors_before) all.looks.push_back(std::move(look));
  }
  return errors;
}

}  // namespace

/// A game's own come last, and hide shipped ones of the same id.
const ParticleLook* ParticleLooks::find(std::string_view id) const {
  const auto found = std::ranges::find(looks.rbegin(), looks.rend(), fold(id), &ParticleLook::id);
  return found == looks.rend() ? nullptr : &*found;
}

Result<ParticleLooks> parse_particle_looks(const XmlElement& root, const std::string& file) {
  ParticleLooks all;
  if (Diagnostics errors = add_looks(all, root, file); !errors.empty()) return errors;
  return all;
}

Result<ParticleLooks> load_particle_looks(const std::filesystem::path& shipped,
                                          const std::filesystem::path& own) {
  const Result<XmlDocument> document = read_xml(shipped);
  if (!document) return document.diagnostics();
  Result<ParticleLooks> all = parse_particle_looks(document->root, shipped.string());
  if (!all || own.empty()) return all;
  const Result<XmlDocument> over = read_xml(own);
  Diagnostics warnings = over ? add_looks(*all, over->root, own.string()) : over.diagnostics();
  return {std::move(*all), std::move(warnings)};
}

}  // namespace gridstep::view
