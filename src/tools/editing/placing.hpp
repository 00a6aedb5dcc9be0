#pragma once

#include <optional>
#include <string_view>

#include "tools/editing/contents.hpp"

// Where an element may stand, and where it goes if nobody says.
namespace gridstep::editing {

/// The kind of an element that could stand in a parent of that kind.
const ElementKind& fitting_kind(const Found& file, const ElementKind* parent,
                                std::string_view child);
/// Refuses a child that cannot stand in this parent, beside what that has.
const ElementKind& check_fit(Draft& draft, const Found& parent, std::string_view child);
/// Refuses an attribute that such an element cannot have.
void check_attribute(const ElementKind& kind, std::string_view name);
/// The index that was asked for or the usual one, but never after an `<else>`.
std::size_t index_for(const Found& parent, const ElementKind& child, std::optional<int> index);

/// Puts an element in a parent, spaced like its neighbours, and gives its place.
Ref place(Draft& draft, const Ref& parent, Snippet snippet, std::optional<int> index = {});

}  // namespace gridstep::editing
