#include "io/campaign/progress.hpp"

#include <fmt/core.h>

#include <limits>

#include "core/text.hpp"
#include "io/save/checksum.hpp"
#include "io/xml/fields.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

constexpr int progress_format = 2;
constexpr int largest = std::numeric_limits<std::int32_t>::max();

std::string values_text(std::string_view indent, std::string_view tag,
                        const Progress::Values& values) {
  std::string text;
  for (const auto& [id, value] : values)
    text += fmt::format("{}<{} id=\"{}\" value=\"{}\"/>\n", indent, tag, escape_xml(id), value);
  return text;
}

std::string place_attributes(const Progress& progress) {
  return fmt::format(R"(stage="{}" fought="{}")", escape_xml(progress.stage),
                     progress.battles_fought);
}

std::string carried_text(const std::string& indent, const Progress& progress) {
  std::string text;
  for (const auto& [id, veteran] : progress.units)
    text +=
        fmt::format("{0}<unit id=\"{1}\" fallen=\"{2}\">\n{3}{0}</unit>\n", indent, escape_xml(id),
                    veteran.fallen, values_text(indent + "  ", "stat", veteran.stats));
  return text + values_text(indent, "var", progress.vars);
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
        saved.campaign.shipped = flag(fields, "shipped") || trim(root.get("format")) == "1";
        read_place(fields, saved.progress);
      } else if (element.name == "earlier") {
        Progress& start = saved.earlier.emplace_back();
        read_place(fields, start);
        for (const XmlElement& child : element.children) read_carried(child, start);
      } else if (element.name == "battle") {
        saved.battle = element.text;
        saved.battle_line = element.line;
      } else {
        read_carried(element, saved.progress);
      }
    }
    if (!faults_.empty()) return faults_;
    return saved;
  }

 private:
  static bool flag(XmlFields& fields, std::string_view key) {
    return fields.choice(key, {"false", "true"}) == 1;
  }

  static void read_place(XmlFields& fields, Progress& progress) {
    progress.stage = fields.text("stage");
    progress.battles_fought = fields.integer("fought", 0, 0, largest / 2);
    fields.refuse_the_rest();
  }

  void read_carried(const XmlElement& element, Progress& progress) {
    if (element.name != "unit") return read_value(element, "var", progress.vars);
    XmlFields fields(element, file_, faults_);
    Progress::Veteran& veteran = progress.units[std::string(fields.text("id"))];
    veteran.fallen = flag(fields, "fallen");
    for (const XmlElement& stat : element.children) read_value(stat, "stat", veteran.stats);
    fields.refuse_the_rest();
  }

  void read_value(const XmlElement& element, std::string_view tag, Progress::Values& values) {
    XmlFields fields(element, file_, faults_);
    if (!fields.is(tag)) return;
    values[std::string(fields.text("id"))] = fields.integer("value", 0, -largest - 1, largest);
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
  text += carried_text("  ", saved.progress);
  for (const Progress& start : saved.earlier)
    text += fmt::format("  <earlier {}>\n{}  </earlier>\n", place_attributes(start),
                        carried_text("    ", start));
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
