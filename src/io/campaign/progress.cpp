#include "io/campaign/progress.hpp"

#include <fmt/core.h>

#include <limits>

#include "io/save/checksum.hpp"
#include "io/xml/fields.hpp"

namespace gridstep {
namespace {

constexpr int progress_format = 1;
constexpr int largest = std::numeric_limits<std::int32_t>::max();

std::string values_text(std::string_view indent, std::string_view tag,
                        const Progress::Values& values) {
  std::string text;
  for (const auto& [id, value] : values)
    text += fmt::format("{}<{} id=\"{}\" value=\"{}\"/>\n", indent, tag, escape_xml(id), value);
  return text;
}

class ProgressReader {
 public:
  explicit ProgressReader(const std::string& file) : file_(file) {}

  void read_part(const XmlElement& element) {
    XmlFields fields(element, file_, faults);
    if (element.name == "var") return read_value(element, "var", saved.progress.vars);
    if (element.name == "place") {
      saved.campaign = fields.text("campaign");
      saved.progress.stage = fields.text("stage");
      saved.progress.battles_fought = fields.integer("fought", 0, 0, largest / 2);
    } else if (element.name == "unit") {
      Progress::Veteran& veteran = saved.progress.units[std::string(fields.text("id"))];
      veteran.fallen = fields.choice("fallen", {"false", "true"}) == 1;
      for (const XmlElement& stat : element.children) read_value(stat, "stat", veteran.stats);
    } else if (fields.is("battle")) {
      saved.battle = element.text;
      saved.battle_line = element.line;
    }
    fields.refuse_the_rest();
  }

  SavedProgress saved;
  Diagnostics faults;

 private:
  void read_value(const XmlElement& element, std::string_view tag, Progress::Values& values) {
    XmlFields fields(element, file_, faults);
    if (!fields.is(tag)) return;
    values[std::string(fields.text("id"))] = fields.integer("value", 0, -largest - 1, largest);
    fields.refuse_the_rest();
  }

  const std::string& file_;
};

}  // namespace

std::string progress_text(const SavedProgress& saved) {
  const Progress& progress = saved.progress;
  std::string text = fmt::format("<progress format=\"{}\" checksum=\"\">\n", progress_format);
  text +=
      fmt::format("  <place campaign=\"{}\" stage=\"{}\" fought=\"{}\"/>\n",
                  escape_xml(saved.campaign), escape_xml(progress.stage), progress.battles_fought);
  for (const auto& [id, veteran] : progress.units)
    text += fmt::format("  <unit id=\"{}\" fallen=\"{}\">\n{}  </unit>\n", escape_xml(id),
                        veteran.fallen, values_text("    ", "stat", veteran.stats));
  text += values_text("  ", "var", progress.vars);
  if (!saved.battle.empty()) text += "  <battle>" + escape_xml(saved.battle) + "</battle>\n";
  return with_checksum(text + "</progress>\n");
}

Result<SavedProgress> parse_progress(std::string_view bytes, const std::string& file) {
  const auto document = parse_checksummed(bytes, file, "progress", progress_format);
  if (!document) return document.diagnostics();
  ProgressReader reader(file);
  for (const XmlElement& element : document->root.children) reader.read_part(element);
  if (!reader.faults.empty()) return reader.faults;
  return reader.saved;
}

Result<SavedGame> battle_in(const SavedProgress& saved, const std::string& file,
                            const Registry& registry) {
  if (saved.battle.empty())
    return Diagnostic{file, 1, "this campaign was saved between battles, so it holds none"};
  const int above = saved.battle_line - 1;
  Result<SavedGame> battle = parse_saved_game(saved.battle, file, registry);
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
