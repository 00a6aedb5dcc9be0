#include "io/campaign/progress.hpp"

#include <fmt/core.h>

#include <limits>

#include "core/text.hpp"
#include "io/campaign/carried_xml.hpp"
#include "io/save/checksum.hpp"
#include "io/xml/fields.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

constexpr int progress_format = 3;
constexpr int largest = std::numeric_limits<std::int32_t>::max();

std::string place_attributes(const Progress& progress) {
  return fmt::format(R"(stage="{}" fought="{}")", escape_xml(progress.stage),
                     progress.battles_fought);
}

class ProgressReader {
 public:
  explicit ProgressReader(const std::string& file) : file_(file) {}

  Result<SavedProgress> read(const XmlElement& root) {
    SavedProgress saved;
    for (const XmlElement& element : root.children) {
      XmlFields fields(element, file_, faults_);
      if (element.name == "place") {
        saved.campaign.path = fields.text("campaign");
        // In format 1, every relative path was from the data folder.
        saved.campaign.shipped = fields.flag("shipped") || trim(root.get("format")) == "1";
        read_place(fields, saved.progress);
      } else if (element.name == "game") {
        saved.game_id = fields.text("id");
        saved.title = fields.text("name");
        fields.refuse_the_rest();
      } else if (element.name == "stage") {
        saved.clues[std::string(fields.text("id"))] = {.file = std::string(fields.text("file")),
                                                       .name = std::string(fields.text("name"))};
        fields.refuse_the_rest();
      } else if (element.name == "earlier") {
        Progress& start = saved.earlier.emplace_back();
        read_place(fields, start);
        for (const XmlElement& child : element.children) read_carried(child, file_, start, faults_);
      } else if (element.name == "battle") {
        saved.battle = element.text;
        saved.battle_line = element.line;
      } else {
        read_carried(element, file_, saved.progress, faults_);
      }
    }
    if (!faults_.empty()) return faults_;
    return saved;
  }

 private:
  static void read_place(XmlFields& fields, Progress& progress) {
    progress.stage = fields.text("stage");
    progress.battles_fought = fields.integer("fought", 0, 0, largest / 2);
    fields.refuse_the_rest();
  }

  const std::string& file_;
  Diagnostics faults_;
};

}  // namespace

std::string progress_text(const SavedProgress& saved) {
  std::string text = fmt::format("<progress format=\"{}\" checksum=\"\">\n", progress_format);
  text += fmt::format("  <place {} {}/>\n", path_attributes("campaign", saved.campaign),
                      place_attributes(saved.progress));
  text += fmt::format("  <game id=\"{}\" name=\"{}\"/>\n", escape_xml(saved.game_id),
                      escape_xml(saved.title));
  for (const auto& [id, clues] : saved.clues)
    text += fmt::format("  <stage id=\"{}\" file=\"{}\" name=\"{}\"/>\n", escape_xml(id),
                        escape_xml(clues.file), escape_xml(clues.name));
  text += carried_text(saved.progress, "  ");
  for (const Progress& start : saved.earlier)
    text += fmt::format("  <earlier {}>\n{}  </earlier>\n", place_attributes(start),
                        carried_text(start, "    "));
  if (!saved.battle.empty()) text += "  <battle>" + escape_xml(saved.battle) + "</battle>\n";
  return with_checksum(text + "</progress>\n");
}

Result<SavedProgress> parse_progress(std::string_view bytes, const std::string& file) {
  const auto document = parse_checksummed(bytes, file, "progress", progress_format);
  if (!document) return document.diagnostics();
  return ProgressReader(file).read(document->root);
}

Result<SavedProgress> read_progress(const std::filesystem::path& file) {
  const Result<std::string> bytes = read_file(file, most_save_bytes);
  return bytes ? parse_progress(*bytes, file.string()) : bytes.diagnostics();
}

Result<SavedGame> battle_in(const SavedProgress& saved, const std::string& file,
                            const Registry& registry, const Relocation& relocation) {
  if (saved.battle.empty())
    return Diagnostic{file, 1, "this campaign was saved between battles, so it holds none"};
  const int above = saved.battle_line - 1;
  Result<SavedGame> battle = parse_saved_game(saved.battle, file, registry, relocation);
  if (!battle) {
    Diagnostics faults = battle.diagnostics();
    for (Diagnostic& fault : faults)
      if (fault.file == file) fault.line += above;
    return faults;
  }
  for (SavedGame::Entry& entry : battle->entries) entry.line += above;
  for (SavedGame::Snapshot& snapshot : battle->snapshots) snapshot.line += above;
  return battle;
}

}  // namespace gridstep
