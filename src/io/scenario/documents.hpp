#pragma once

#include <deque>
#include <filesystem>
#include <optional>

#include "io/scenario/loading.hpp"

namespace gridstep {

class Translator;

/// The files of one scenario. Each is read once, and its text is kept in the rules, so that a save
/// can open without it.
class Documents {
 public:
  /// With `kept`, files come from there and not from the disk.
  /// With a `translator`, their elements are given in its words.
  Documents(Loading& loading, const std::vector<Source>* kept, Translator* translator)
      : loading_(loading), kept_(kept), translator_(translator) {}

  Piece add(std::string path, XmlDocument document);
  /// Keeps an element that stands for a part of a file that is not a scenario.
  Piece add(XmlElement element, std::int32_t source);
  /// The root of the file that was asked for by that path. If nothing is there, `elsewhere` is
  /// tried.
  Result<Piece> open(const std::filesystem::path& path,
                     const std::vector<std::filesystem::path>& elsewhere = {},
                     decltype(&parse_xml) parse = parse_xml);
  /// A path as the file that holds `piece` means it.
  std::filesystem::path beside(Piece piece, std::string_view file) const;

  /// A root's children in order, with those of each rule book in place of its first `<include>`.
  std::vector<Piece> contents(Piece root);

 private:
  void gather(Piece root, std::vector<Piece>& pieces);
  void include(Piece piece, std::vector<Piece>& pieces);

  Loading& loading_;
  const std::vector<Source>* kept_;
  Translator* translator_;
  std::deque<XmlElement> elements_;
  std::map<std::string, Piece> by_identity_;
  std::vector<bool> gathered_;
};

/// Where an `<include>` in `includer` finds that file; or, if nowhere, where it looks first.
std::filesystem::path included_file(const std::filesystem::path& includer, std::string_view file);

/// Gives up on a root whose format is newer than this program's, as nothing in it can be trusted.
void check_format(Loading& loading, Piece root);

}  // namespace gridstep
