#include "io/exported_game.hpp"

#include <fmt/core.h>

#include "io/xml/fields.hpp"

namespace gridstep {

std::string to_xml(const ExportedGame& game) {
  return fmt::format(
      "<game format=\"1\" id=\"{}\" title=\"{}\" description=\"{}\"\n"
      "      name=\"{}\" former-name=\"{}\" file=\"{}\" icon=\"{}\" cover=\"{}\"/>\n",
      escape_xml(game.id), escape_xml(game.title), escape_xml(game.description),
      escape_xml(game.name), escape_xml(game.former_name), escape_xml(game.file),
      escape_xml(game.icon), escape_xml(game.cover));
}

Result<ExportedGame> read_exported_game(const std::filesystem::path& data_folder) {
  const std::string file = (data_folder / ExportedGame::file_name).string();
  const Result<XmlDocument> document = read_xml(file);
  if (!document) return document.diagnostics();
  Diagnostics faults;
  XmlFields fields(document->root, file, faults);
  if (!fields.is("game")) return faults;
  fields.choice("format", {"1"});
  fields.require({"id", "title", "name", "former-name", "file"});
  const auto text = [&](std::string_view key) { return std::string(fields.text(key)); };
  const ExportedGame game{.id = text("id"),
                          .title = text("title"),
                          .description = text("description"),
                          .name = text("name"),
                          .former_name = text("former-name"),
                          .file = text("file"),
                          .icon = text("icon"),
                          .cover = text("cover")};
  fields.refuse_the_rest();
  if (!faults.empty()) return faults;
  return game;
}

}  // namespace gridstep
