#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/source/markup.hpp"

namespace gridstep {
namespace {

std::string tag_name(std::string_view text, const Markup& tag) {
  return fold(text.substr(tag.inside.begin, tag.inside.size()));
}

struct TagPairs {
  std::vector<std::optional<std::size_t>> partner;  ///< For each piece of markup.
  bool is_complete = true;
};

/// An end tag closes the nearest open element of its name or, `by_column`, one in its own column.
TagPairs pair_tags(std::string_view text, const std::vector<Markup>& markup, bool by_column) {
  TagPairs pairs{std::vector<std::optional<std::size_t>>(markup.size())};
  std::map<std::string, std::vector<std::size_t>> open_by_name;
  std::vector<std::vector<std::size_t>*> open;
  for (std::size_t index = 0; index < markup.size(); ++index) {
    const Markup& tag = markup[index];
    const bool is_start = tag.kind == Markup::Kind::start_tag;
    if ((!is_start && tag.kind != Markup::Kind::end_tag) || tag.inside.size() == 0) continue;
    std::vector<std::size_t>& namesakes = open_by_name[tag_name(text, tag)];
    if (is_start) {
      namesakes.push_back(index);
      open.push_back(&namesakes);
    } else if (!namesakes.empty()) {
      const auto far =
          namesakes.rbegin() + std::min<std::size_t>(namesakes.size(), limits::nesting);
      const auto aligned = std::find_if(namesakes.rbegin(), far, [&](std::size_t start) {
        return markup[start].column == tag.column;
      });
      const std::size_t start = by_column && aligned != far ? *aligned : namesakes.back();
      pairs.partner[start] = index;
      pairs.partner[index] = start;
      for (bool is_closed = false; !is_closed; open.pop_back()) {
        is_closed = open.back()->back() == start;
        pairs.is_complete &= is_closed;
        open.back()->pop_back();
      }
    }
  }
  pairs.is_complete &= open.empty();
  return pairs;
}

class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, std::vector<Markup> markup)
      : text_(text), markup_(std::move(markup)), pairs_(pair_tags(text, markup_, false)) {
    if (!pairs_.is_complete) pairs_ = pair_tags(text, markup_, true);
  }

  /// Stray tags may stand beside the root, which is taken to be the largest.
  SourceElement root() {
    SourceElement largest;
    largest.text.offsets.push_back(0);
    while (next_ < markup_.size()) {
      if (!begins_element(markup_[next_])) {
        ++next_;
      } else if (SourceElement read = element(1, 0); read.whole.size() > largest.whole.size()) {
        largest = std::move(read);
      }
    }
    return largest;
  }

 private:
  static bool begins_element(const Markup& markup) {
    return markup.kind == Markup::Kind::start_tag || markup.kind == Markup::Kind::empty_tag;
  }

  SourceElement element(int depth, std::size_t parent_column) {
    const std::optional<std::size_t> end = pairs_.partner[next_];
    Markup& tag = markup_[next_++];
    SourceElement read{.name = tag_name(text_, tag),
                       .attributes = std::move(tag.attributes),
                       .name_span = tag.inside,
                       .start_tag = tag.span};
    std::size_t stop = tag.span.end;
    if (end || (tag.kind == Markup::Kind::start_tag && tag.is_finished)) {
      // With no end tag, it holds what is indented under it, if it is indented at all.
      const auto holds = [&](const Markup& inner) {
        return end || depth == 1 || (inner.column > tag.column && tag.column > parent_column);
      };
      stop = content(read, depth, tag.column, end, holds);
    }
    read.text.offsets.push_back(static_cast<std::uint32_t>(stop));
    read.end_tag = end ? markup_[next_++].span : Span{stop, stop};
    read.whole = {tag.span.begin, read.end_tag.end};
    return read;
  }

  /// Reads as far as the element's end tag or what it does not hold, and says where that is.
  std::size_t content(SourceElement& parent, int depth, std::size_t column,
                      std::optional<std::size_t> end, const auto& holds) {
    std::size_t at = parent.start_tag.end;
    while (next_ < markup_.size() && next_ != end) {
      const Markup& inner = markup_[next_];
      const bool closes_outer = inner.kind == Markup::Kind::end_tag && pairs_.partner[next_];
      if (closes_outer || (begins_element(inner) && !holds(inner))) break;
      add_text(parent, {at, inner.span.begin});
      if (!begins_element(inner) || depth == limits::nesting) {
        next_ = pairs_.partner[next_].value_or(next_);
        at = markup_[next_++].span.end;
      } else {
        at = parent.children.emplace_back(element(depth + 1, column)).whole.end;
      }
      if (inner.kind == Markup::Kind::cdata)
        append_characters(parent.text, text_, inner.inside, false);
      else if (spans_lines({inner.span.begin, at}))
        add_unwritten_line_end(parent.text, at);
    }
    std::size_t stop = text_.size();
    if (next_ < markup_.size()) {
      const Markup& following = markup_[next_];
      stop = following.span.begin;
      // The indent of what follows is not this element's.
      if (!end && stop - following.column > at) stop -= following.column + 1;
      if (!end && stop > at && text_.substr(stop - 1).starts_with("\r\n")) --stop;
    }
    append_characters(parent.text, text_, {at, stop}, true);
    return stop;
  }

  /// The loader sees no spaces that have markup on both sides of them.
  void add_text(SourceElement& parent, Span span) const {
    const std::string_view text = text_.substr(span.begin, span.size());
    if (text.find_first_not_of(" \t") != std::string_view::npos)
      append_characters(parent.text, text_, span, true);
  }

  bool spans_lines(Span span) const {
    return text_.substr(span.begin, span.size()).find_first_of("\r\n") != std::string_view::npos;
  }

  static void add_unwritten_line_end(SourceText& text, std::size_t at) {
    text.value += '\n';
    text.offsets.push_back(static_cast<std::uint32_t>(at));
    text.ends.push_back(static_cast<std::uint32_t>(at));
  }

  std::string_view text_;
  std::vector<Markup> markup_;
  TagPairs pairs_;
  std::size_t next_ = 0;
};

}  // namespace

SourceElement nest_elements(std::string_view text, std::vector<Markup> markup) {
  return TreeBuilder(text, std::move(markup)).root();
}

}  // namespace gridstep
