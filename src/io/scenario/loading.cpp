#include "io/scenario/loading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace gridstep {
namespace {

constexpr int most_told = 500;

}  // namespace

Loading::Loading(Rules& being_loaded) : rules(being_loaded) {
  for (ElementKind& kind : element_kinds(*rules.registry))
    kinds_.emplace(kind.name, std::move(kind));
}

void Loading::error(Location where, std::string message) {
  if (blamed_call) {
    message = fmt::format("with these arguments, at {}: {}", place_of(rules, where, *blamed_call),
                          message);
    where = *blamed_call;
  }
  report({rules.sources[where.source].path, where.line, std::move(message)});
}

void Loading::warn(Location where, std::string message) {
  if (blamed_call) return;
  report({rules.sources[where.source].path, where.line, std::move(message), true});
}

bool Loading::takes_warnings() const { return std::ssize(diagnostics_) - errors_ < most_told; }

void Loading::report(Diagnostic diagnostic) {
  if (diagnostic.warning && !takes_warnings()) return;
  if (!diagnostic.warning) ++faults_;
  if (!told_.emplace(diagnostic.file, diagnostic.line, diagnostic.message).second) return;
  if (!diagnostic.warning && ++errors_ > most_told) {
    diagnostic.message = fmt::format("stopping here, after {} errors", most_told);
    diagnostics_.push_back(std::move(diagnostic));
    throw GiveUp();
  }
  diagnostics_.push_back(std::move(diagnostic));
}

Diagnostics Loading::take_diagnostics() {
  const auto source_of = [&](const Diagnostic& diagnostic) {
    return std::ranges::find(rules.sources, diagnostic.file, &Source::path) - rules.sources.begin();
  };
  std::ranges::stable_sort(diagnostics_, {}, [&](const Diagnostic& each) {
    return std::pair(source_of(each), each.line);
  });
  std::ptrdiff_t quoted = -1;
  std::vector<std::string_view> lines;
  for (Diagnostic& diagnostic : diagnostics_) {
    const std::ptrdiff_t source = source_of(diagnostic);
    if (source == std::ssize(rules.sources)) break;
    if (std::exchange(quoted, source) != source) lines = split_lines(rules.sources[source].text);
    if (diagnostic.line > 0 && diagnostic.line <= std::ssize(lines))
      diagnostic.quote = quote_line(lines[diagnostic.line - 1]);
  }
  return std::move(diagnostics_);
}

const ElementKind* Loading::kind(std::string_view name) const {
  const auto found = kinds_.find(name);
  return found == kinds_.end() ? nullptr : &found->second;
}

bool Loading::fits(const XmlElement& parent, std::string_view child) const {
  const ElementKind *outer = kind(parent.name), *inner = kind(child);
  if (outer == nullptr || inner == nullptr) return false;
  return inner->effect != nullptr ? outer->declaration.holds_effects
                                  : std::ranges::count(outer->children, child) > 0;
}

std::vector<Piece> Loading::children(Piece parent) {
  std::vector<Piece> fitting;
  for (const XmlElement& child : parent->children)
    if (fits(*parent.xml, child.name))
      fitting.push_back(parent.child(child));
    else
      error(parent.child(child).where(), misplaced(*parent.xml, child.name));
  return fitting;
}

std::optional<Piece> Loading::sole(const std::vector<Piece>& pieces, std::string_view name) {
  std::optional<Piece> first;
  for (const Piece piece : pieces) {
    if (piece->name != name) continue;
    if (first)
      error(piece.where(), fmt::format("there is already a <{}>, at {}", name,
                                       place_of(rules, first->where(), piece.where())));
    else
      first = piece;
  }
  return first;
}

std::string Loading::misplaced(const XmlElement& parent, std::string_view child) const {
  std::vector<std::string_view> allowed;
  std::vector<std::string> homes;
  for (const auto& [name, other] : kinds_) {
    if (fits(parent, name)) allowed.push_back(name);
    if (std::ranges::count(other.children, child) > 0) homes.push_back(tag_of(name));
  }
  const ElementKind* known = kind(child);
  if (known == nullptr)
    return fmt::format("unknown element {} in <{}>{}", tag_of(child), parent.name,
                       suggestion(child, allowed));
  if (known->effect != nullptr)
    homes = {"<ability>", "<on>", "<procedure>", "<element>", "<emission>"};
  const std::vector<std::string_view> places(homes.begin(), homes.end());
  return fmt::format("<{}> cannot stand in <{}>{}", child, parent.name,
                     places.empty() ? "" : "; it belongs in " + one_of(places));
}

void Loading::refuse_text(Piece piece) {
  const std::string_view whole = piece->text, text = trim(whole);
  if (text.empty()) return;
  const auto lines_before = static_cast<std::int32_t>(std::count(whole.data(), text.data(), '\n'));
  error({piece.source, piece->text_line + lines_before},
        fmt::format("<{}> holds no text, but has '{}'", piece->name,
                    shorten(trim(split_lines(text).front()), 40)));
}

std::string tag_of(std::string_view element) { return "<" + shorten(element, 60) + ">"; }

std::string place_of(const Rules& rules, Location where, Location from) {
  if (where.source == from.source) return fmt::format("line {}", where.line);
  return fmt::format("{}:{}", rules.sources[where.source].path, where.line);
}

}  // namespace gridstep
