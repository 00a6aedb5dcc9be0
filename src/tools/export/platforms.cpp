// How each platform's runtime and the game's data are put together.
#include <fmt/core.h>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"
#include "tools/export/export.hpp"
#include "tools/export/keys.hpp"
#include "tools/export/portability.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// A browser fetches a larger font only once it meets a character that the others lack.
constexpr std::size_t largest_preloaded_font = std::size_t{1} << 20U;

/// Takes a runtime's files by their places in the export. One that is there already stays.
Result<Bundle> with_runtime(Bundle bundle, const fs::path& runtime,
                            std::initializer_list<std::pair<std::string, const char*>> files) {
  Bundle taken;
  for (const auto& [place, name] : files)
    if (const Status added = add_to_bundle(taken, place, runtime / name); !added)
      return added.diagnostics();
  bundle.merge(taken);
  if (const Status named = check_names(bundle); !named) return named.diagnostics();
  return bundle;
}

Result<Bundle> bundle_for_desktop(const GameData& data, const fs::path& runtime, const char* player,
                                  const std::string& program) {
  Bundle files;
  for (const auto& [place, file] : data.files) files["data/" + place] = file;
  Result<Bundle> bundle =
      with_runtime(std::move(files), runtime,
                   {{program, player}, {"data/ui/fonts", "fonts"}, {"licences", "licences"}});
  if (bundle) (*bundle)[program].program = true;
  return bundle;
}

/// The runtime has a blank icon of a fixed size, so no resource need move.
bool paint_icon(std::string& program, std::string_view pixels) {
  // The start of its BITMAPINFOHEADER: 40 bytes, 256 by twice 256, one plane of 32 bits.
  constexpr auto header = "\x28\0\0\0\0\1\0\0\0\2\0\0\1\0\x20\0"sv;
  constexpr std::size_t header_size = 40;
  constexpr std::size_t row = std::size_t{4} * windows_icon_side;
  const std::size_t found = program.rfind(header);
  if (found == std::string::npos || found + header_size + pixels.size() > program.size())
    return false;
  for (std::size_t top = 0; top < pixels.size(); top += row)
    program.replace(found + header_size + pixels.size() - top - row, row, pixels.substr(top, row));
  return true;
}

/// Puts each value for its `{{NAME}}`. The values are never searched for further names.
std::string fill_page(std::string_view page,
                      const std::map<std::string_view, std::string>& values) {
  std::string filled;
  for (std::size_t open = 0; (open = page.find("{{")) != std::string_view::npos;) {
    const std::size_t close = page.find("}}", open);
    const auto value = values.find(page.substr(open + 2, close - open - 2));
    if (value == values.end()) break;
    filled.append(page.substr(0, open)).append(escape_xml(value->second));
    page.remove_prefix(close + 2);
  }
  return filled.append(page);
}

}  // namespace

Result<fs::path> find_runtime(const std::string& platform, std::string_view version) {
  const std::string how =
      fmt::format("Run './dev {}' in a checkout of Gridstep {}, or install a package that has it",
                  platform, version);
  std::vector<fs::path> places{program_path().parent_path() / "runtimes",
                               data_directory() / "runtimes"};
  if (const fs::path chosen = chosen_runtimes(); !chosen.empty()) places = {chosen};
  for (const fs::path& place : places) {
    const Result<std::string> built = read_file(place / platform / "version");
    if (!built) continue;
    if (trim(*built) == version) return place / platform;
    return failure(
        fmt::format("the runtime for {} is of release {}. {}", platform, trim(*built), how));
  }
  return failure(fmt::format("the runtime for {} has not been built. {}", platform, how));
}

Result<Bundle> bundle_for_linux(const GameData& data, const fs::path& runtime) {
  return bundle_for_desktop(data, runtime, "player", data.game.name);
}

Result<Bundle> bundle_for_windows(const GameData& data, const fs::path& runtime,
                                  std::string_view icon) {
  const std::string program = data.game.name + ".exe";
  Result<Bundle> bundle = bundle_for_desktop(data, runtime, "player.exe", program);
  if (bundle && !paint_icon((*bundle)[program].bytes, icon))
    return Diagnostic{(runtime / "player.exe").string(), 0, "this runtime has no room for an icon"};
  return bundle;
}

Result<Bundle> bundle_for_web(const GameData& data, const fs::path& runtime) {
  Result<Bundle> packed = with_runtime(data.files, runtime, {{"ui/fonts", "fonts"}});
  if (!packed) return packed;
  if (const Status dropped = drop_browsers_keys(*packed); !dropped) return dropped.diagnostics();
  Bundle beside{{data.game.icon, data.files.at(data.game.icon)}};
  std::string spare_fonts;
  for (const auto& [place, file] : *packed) {
    const std::string name = fs::path(place).filename().string();
    const bool spare = place.starts_with("ui/fonts/") && !name.starts_with("DejaVu");
    if (!spare || file.bytes.size() <= largest_preloaded_font) continue;
    beside["fonts/" + name] = file;
    spare_fonts += name + '/';
  }
  std::erase_if(*packed, [&](const auto& file) {
    return file.first.starts_with("ui/") && beside.contains(file.first.substr("ui/"sv.size()));
  });
  beside["game.data"].bytes = zip_of(*packed);

  Result<Bundle> bundle = with_runtime(std::move(beside), runtime,
                                       {{"index.html", "index.html"},
                                        {"page.js", "page.js"},
                                        {"storage.js", "storage.js"},
                                        {"player.js", "player.js"},
                                        {"player.wasm", "player.wasm"},
                                        {"licences", "licences"}});
  if (!bundle) return bundle;
  const std::string& wasm = (*bundle)["player.wasm"].bytes;
  const std::string& files = (*bundle)["game.data"].bytes;
  std::string& page = (*bundle)["index.html"].bytes;
  page = fill_page(page, {{"title", data.game.title},
                          {"description", data.game.description},
                          {"id", data.game.id},
                          {"name", data.game.former_name},
                          {"icon", data.game.icon},
                          {"fonts", spare_fonts},
                          {"bytes", std::to_string(wasm.size() + files.size())},
                          {"stamp", fmt::format("{:x}", hash_text(wasm) ^ hash_text(files))}});
  if (const Status fits = check_itch_limits(*bundle); !fits) return fits.diagnostics();
  return bundle;
}

Status write_export(const Bundle& bundle, const GameData& data, const fs::path& out) {
  std::vector<fs::path> inputs;
  inputs.reserve(data.sources.size());
  for (const auto& entry : data.sources) inputs.push_back(entry.second);
  if (!fold(out.string()).ends_with(".zip")) return write_folder(bundle, out, inputs);
  const Status claimed =
      claim_output(out, {"an exported game as export left it", is_own_zip}, inputs);
  return claimed ? write_file(out, zip_of(bundle)) : claimed;
}

}  // namespace gridstep
