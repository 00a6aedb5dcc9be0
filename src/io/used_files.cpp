#include "io/used_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "effects/scenes.hpp"
#include "io/locale/language.hpp"
#include "io/sheets/sheet.hpp"
#include "io/skin_files.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;
using Kind = UsedFile::Kind;

std::vector<std::string> variant_endings(const Asset& asset) {
  if (asset.element == "state") return {std::string(variant::prop)};
  if (asset.element != "terrain" || asset.attribute != "sprite") return {};
  std::vector<std::string> endings{std::string(variant::edge), std::string(variant::side),
                                   std::string(variant::prop)};
  for (const std::string_view ending : variant::scattered) {
    endings.emplace_back(ending);
    endings.push_back(std::string(variant::prop).append(ending));
  }
  return endings;
}

const Source& neighbour_of(const Rules& rules, const Asset& asset) {
  return rules.sources[asset.kind == AssetKind::sound ? 0 : asset.where.source];
}

class FileLister {
 public:
  void add_campaign(const Campaign& campaign) {
    const std::string file = campaign.file.string();
    add({.path = campaign.file});
    add({campaign.map, Kind::picture, file});
    for (const Campaign::Stage& stage : campaign.stages) {
      add({stage.picture, Kind::picture, file, stage.line});
      if (stage.rules) add_battle(*stage.rules, file, stage.line);
      note_expressions(stage.scenes);
    }
    for (const Asset& asset : campaign.assets) {
      if (!asset.is_file()) continue;
      const UsedFile used{campaign.file.parent_path() / asset.name,
                          asset.kind == AssetKind::sound ? Kind::sound : Kind::picture, file,
                          asset.where.line};
      add(used);
      if (asset.attribute == "portrait") portraits_.push_back(used);
    }
  }

  void add_battle(const Rules& rules, const std::string& campaign = {}, int line = 0) {
    const std::string& scenario = rules.sources.front().path;
    add({scenario, Kind::document, campaign, line});
    for (const Source& source : rules.sources) add_source(rules, source);
    for (const std::string& picture : rules.picture_files) add({picture, Kind::picture, scenario});
    for (const Asset& asset : rules.assets)
      if (asset.is_file()) add_asset(rules, asset);
    note_expressions(scenes_of(rules));
  }

  UsedFiles finish() {
    add_expressions();
    if (!files_.empty())
      for (UsedFile& file : skin_files(files_.front().path)) add(std::move(file));
    if (!files_.empty())
      for (UsedFile& file : locale_files(files_.front().path)) add(std::move(file));
    add_title_picture("icon", Kind::icon);
    add_title_picture("cover", Kind::cover);
    return std::move(files_);
  }

 private:
  void add(UsedFile file) {
    if (file.path.empty()) return;
    const auto [known, is_new] = places_.try_emplace(file.path, files_.size());
    if (is_new) {
      files_.push_back(file);
      if (file.kind == Kind::picture && is_sheet(file.path)) add_picture_of(file);
    } else if (UsedFile& first = files_[known->second]; first.optional && !file.optional) {
      first = std::move(file);
    }
  }

  void add_picture_of(const UsedFile& sheet) {
    UsedFile picture{picture_named_by(sheet.path), Kind::picture, sheet.path.string()};
    picture.shipped = sheet.shipped;
    add(std::move(picture));
  }

  void add_source(const Rules& rules, const Source& source) {
    const Location at = source.included_at;
    UsedFile file{source.path, Kind::document, rules.sources[at.source].path, at.line};
    file.shipped = source.shipped;
    add(file);
    // It is read once, but must be at each path by which it is asked for. A shipped book may be
    // the one that asks.
    file.shipped = true;
    for (const std::string& path : source.asked_as) {
      file.path = path;
      if (file.is_there()) add(file);
    }
  }

  void add_asset(const Rules& rules, const Asset& asset) {
    const fs::path path = file_of(rules, asset);
    UsedFile file{path, asset.kind == AssetKind::sound ? Kind::sound : Kind::picture,
                  rules.sources[asset.where.source].path, asset.where.line};
    file.shipped = neighbour_of(rules, asset).shipped;
    add(file);
    if (asset.attribute == "portrait") portraits_.push_back(file);
    file.optional = true;
    for (const std::string& ending : variant_endings(asset)) {
      for (const fs::path& variant : variant_files(path, ending)) {
        file.path = variant;
        add(file);
      }
    }
  }

  void note_expressions(const std::vector<Cutscene>& scenes) {
    for (const Cutscene& scene : scenes)
      for (const StageDirection& direction : scene.directions)
        if (!direction.expression.empty()) expressions_.insert(direction.expression);
  }

  /// Who speaks a line may be known only in play, so any portrait may be asked for any of them.
  void add_expressions() {
    for (const UsedFile& portrait : portraits_) {
      UsedFile file = portrait;
      file.optional = true;
      for (const std::string& expression : expressions_) {
        for (const fs::path& variant : variant_files(portrait.path, '-' + expression)) {
          file.path = variant;
          add(file);
        }
      }
    }
  }

  /// It has its own entry even if a sprite is the same file.
  void add_title_picture(const std::string& name, Kind kind) {
    if (files_.empty()) return;
    const fs::path game = files_.front().path;
    for (const char* format : {".svg", ".png"}) {
      files_.push_back({.path = game.parent_path() / (name + format),
                        .kind = kind,
                        .named_in = game.string(),
                        .optional = true});
      if (files_.back().is_there()) return;
    }
  }

  UsedFiles files_;
  UsedFiles portraits_;
  std::set<std::string> expressions_;
  std::map<fs::path, std::size_t> places_;
};

}  // namespace

fs::path with_ending(const fs::path& picture, std::string_view ending) {
  return picture.parent_path() /
         picture.stem().string().append(ending).append(picture.extension().string());
}

std::vector<fs::path> variant_files(const fs::path& picture, std::string_view ending) {
  const fs::path own = with_ending(picture, ending);
  const auto as = [&](const char* extension) { return fs::path(own).replace_extension(extension); };
  if (is_sheet(picture)) return {as(".sheet"), as(".json"), as(".png"), as(".svg")};
  return {as(".sheet"), as(".json"), own};
}

fs::path file_of(const Rules& rules, const Asset& asset) {
  return fs::path(neighbour_of(rules, asset).path).parent_path() / asset.name;
}

bool UsedFile::is_there() const { return is_file(path); }

Diagnostic UsedFile::fault(std::string message) const {
  return {named_in.empty() ? path.string() : named_in, line, std::move(message)};
}

UsedFiles used_files(const Rules& rules) {
  FileLister lister;
  lister.add_battle(rules);
  return lister.finish();
}

UsedFiles used_files(const Campaign& campaign) {
  FileLister lister;
  lister.add_campaign(campaign);
  return lister.finish();
}

UsedFiles used_files(const Playthrough& played) {
  FileLister lister;
  if (played.journey) lister.add_campaign(*played.journey->campaign);
  if (played.game) lister.add_battle(played.game->rules());
  return lister.finish();
}

std::vector<fs::path> paths_of(const UsedFiles& files) {
  std::vector<fs::path> paths;
  paths.reserve(files.size());
  for (const UsedFile& file : files) paths.push_back(file.path);
  return paths;
}

Diagnostics sheet_faults(const UsedFiles& files) {
  Diagnostics faults;
  for (const UsedFile& file : files) {
    if (file.kind != Kind::picture || !is_sheet(file.path) || !file.is_there()) continue;
    const Result<Sheet> sheet = read_sheet(file.path);
    if (sheet) continue;
    // A `.sheet` fails with the JSON that it adds to, which has its own entry.
    const Diagnostic& fault = sheet.diagnostics().front();
    if (fs::path(fault.file) == file.path) faults.emplace_back(fault).warning = true;
  }
  return faults;
}

}  // namespace gridstep
