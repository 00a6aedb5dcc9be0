#include "tools/editing/cookbook.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "tools/editing/contents.hpp"

namespace gridstep::editing {
namespace {

/// `[words](address)` becomes `words`.
std::string without_links(std::string text) {
  for (std::size_t middle = 0; (middle = text.find("](")) != std::string::npos;) {
    text.erase(middle, text.find(')', middle) - middle + 1);
    text.erase(std::min(text.rfind('[', middle), text.size()), 1);
  }
  return text;
}

DocumentPointer example_of(std::string xml) {
  return std::make_shared<const SourceDocument>(SourceDocument::from_text(std::move(xml)));
}

}  // namespace

std::vector<std::string> CookbookRecipe::elements() const {
  std::vector<std::string> names;
  for (const SourceElement& element : xml->root().children)
    if (!is_sample(element) && element.name != "include" &&
        std::ranges::count(names, element.name) == 0)
      names.push_back(element.name);
  return names;
}

Result<Cookbook> read_cookbook() {
  const Result<std::string> page = read_file(data_directory() / "docs" / "cookbook.md");
  if (!page) return page.diagnostics();
  Cookbook book{example_of("")};
  CookbookRecipe next;
  std::optional<std::string> example;
  for (const std::string_view line : split_lines(*page)) {
    if (line == "```xml") {
      example.emplace();
    } else if (example && line != "```") {
      example->append(line.empty() ? "" : "  ").append(line).append("\n");
    } else if (example && next.title.empty()) {
      book.kitchen = example_of(*std::exchange(example, {}));
    } else if (example) {
      next.xml = example_of("<rules>\n" + *std::exchange(example, {}) + "</rules>");
      next.description = without_links(std::string(trim(next.description)));
      book.recipes.push_back(next);
    } else if (line.starts_with("## ")) {
      next.group = line.substr(3);
    } else if (line.starts_with("### ")) {
      const std::string title(line.substr(4));
      next = {fresh_id("recipe", fold(title), {}), title, {}, next.group};
    } else if (!line.empty()) {
      next.description.append(line).append(" ");
    }
  }
  return book;
}

bool is_sample(const SourceElement& element) {
  return element.name == "unit" || element.name == "test" || element.name == "heights";
}

}  // namespace gridstep::editing
