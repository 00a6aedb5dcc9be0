#pragma once

#include <string>
#include <vector>

#include "tools/language/workspace.hpp"

// The recipes of `docs/cookbook.md`, read from that page.
namespace gridstep::editing {

struct CookbookRecipe {
  std::string id;
  std::string title;
  std::string description;  ///< Markdown, with nothing but `code` in it.
  std::string group;
  DocumentPointer xml;  ///< Its example, inside a root.

  /// The names of the elements that it adds to a game, the chief one first.
  std::vector<std::string> elements() const;
};

struct Cookbook {
  DocumentPointer kitchen;  ///< The scenario that the examples are written for.
  std::vector<CookbookRecipe> recipes;
};

Result<Cookbook> read_cookbook();
/// Whether an element of an example is there only to show the recipe at work in the kitchen.
bool is_sample(const SourceElement& element);

}  // namespace gridstep::editing
