#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tools/language/word.hpp"
#include "tools/language/workspace.hpp"

// What an editor asks about the place of its cursor.
namespace gridstep {

/// With a `game`, the names are that scenario's or campaign's. Otherwise a book has those of all
/// the scenarios that include it.
Completions complete_at(Workspace& workspace, const std::filesystem::path& file, std::size_t offset,
                        const std::filesystem::path& game = {});

struct Hover {
  Span span;
  std::string markdown;
};
std::optional<Hover> hover_at(Workspace& workspace, const std::filesystem::path& file,
                              std::size_t offset);

struct FileSpan {
  std::filesystem::path file;
  Span span;
  auto operator<=>(const FileSpan&) const = default;
};
/// A name that has no definition is defined where it is first mentioned.
std::vector<FileSpan> definitions_at(Workspace& workspace, const std::filesystem::path& file,
                                     std::size_t offset);

/// What an author has said of a definition, with their text escaped for Markdown.
std::string describe_definition(const SourceElement& element);

}  // namespace gridstep
