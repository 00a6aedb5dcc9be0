#include "view/kit/font_set.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "platform/files.hpp"
#include "view/kit/bidi.hpp"
#include "view/kit/segments.hpp"
#include "view/kit/typeface.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

constexpr std::array dejavu_files{"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"};
/// Those that DejaVu and the font for Chinese and Japanese serve. Signs pass for Latin.
constexpr std::array<std::string_view, 17> shipped_scripts{
    "Latn", "Grek", "Cyrl", "Armn", "Geor", "Hebr", "Arab", "Nkoo", "Laoo",
    "Cans", "Ogam", "Tfng", "Brai", "Hani", "Hira", "Kana", "Bopo"};

bool is_wide_font(const std::unique_ptr<Typeface>& typeface) {
  return typeface->file().filename() == "DroidSansFallbackFull.ttf";
}

std::vector<fs::path> font_files_in(const fs::path& folder) {
  std::vector<fs::path> files = files_under(folder);
  std::erase_if(files, [](const fs::path& file) {
    const std::string ending = fold(file.extension().string());
    return ending != ".ttf" && ending != ".otf" && ending != ".ttc";
  });
  return files;
}

/// Null, with a warning, if it is no font.
std::unique_ptr<Typeface> open_or_warn(const FaceFile& face, Diagnostics& warnings) {
  auto opened = Typeface::open(face.file, face.pixels);
  if (opened) return std::move(*opened);
  for (const Diagnostic& fault : opened.diagnostics()) warnings.emplace_back(fault).warning = true;
  return nullptr;
}

const Typeface* first_with(const std::vector<const Typeface*>& typefaces, std::string_view text) {
  const auto found = std::ranges::find_if(typefaces, [&](auto* one) { return one->has(text); });
  return found == typefaces.end() ? nullptr : *found;
}

}  // namespace

FontSet::FontSet(const fs::path& folder) {
  for (const char* name : dejavu_files) {
    const fs::path file = (is_file(folder / name) ? folder : GRIDSTEP_FONT_DIR) / name;
    dejavu_.push_back(open_or_warn({file}, faults_));
  }
  for (Diagnostic& fault : faults_) fault.warning = false;
  for (const fs::path& file : font_files_in(folder)) {
    if (std::ranges::count(dejavu_files, file.filename().string()) == 0) add_spare(file);
  }
  if (is_file(GRIDSTEP_WIDE_FONT)) add_spare(GRIDSTEP_WIDE_FONT);
}

FontSet::~FontSet() = default;

Status FontSet::check() const {
  if (!std::ranges::all_of(faults_, &Diagnostic::warning)) return faults_;
  return {Done{}, faults_};
}

Diagnostics FontSet::set_faces(const std::vector<FaceFile>& faces,
                               const std::vector<fs::path>& spare_folders) {
  Diagnostics warnings;
  own_.clear();
  game_spares_.clear();
  for (const FaceFile& face : faces)
    own_.push_back(face.file.empty() ? nullptr : open_or_warn(face, warnings));
  for (const fs::path& folder : spare_folders) {
    for (const fs::path& file : font_files_in(folder)) {
      const auto is_it = [&](const FaceFile& face) {
        return face.file.lexically_normal() == file.lexically_normal();
      };
      if (std::ranges::any_of(faces, is_it)) continue;
      if (auto spare = open_or_warn({file}, warnings)) game_spares_.push_back(std::move(spare));
    }
  }
  return warnings;
}

void FontSet::add_spare(const fs::path& file) {
  if (auto spare = open_or_warn({file}, faults_)) spares_.push_back(std::move(spare));
  // The order must not depend on which of them a browser fetched first.
  std::ranges::stable_sort(spares_, {}, [](const std::unique_ptr<Typeface>& spare) {
    return std::tuple(is_wide_font(spare), spare->file().filename());
  });
}

const Typeface* FontSet::own(Face face) const {
  const auto index = static_cast<std::size_t>(face);
  return index < own_.size() ? own_[index].get() : nullptr;
}

std::vector<const Typeface*> FontSet::candidates(Face face) const {
  const auto index = static_cast<std::size_t>(face);
  std::vector<const Typeface*> order;
  const auto add = [&](const Typeface* typeface) {
    if (typeface != nullptr && std::ranges::count(order, typeface) == 0) order.push_back(typeface);
  };
  add(own(face));
  if (index < dejavu_.size()) add(dejavu_[index].get());
  for (const Typefaces* group : {&dejavu_, &own_, &game_spares_, &spares_}) {
    for (const auto& typeface : *group) add(typeface.get());
  }
  return order;
}

std::vector<FontSet::Choice> FontSet::choose(Face face, const TextItem& item) const {
  std::vector<const Typeface*> order = candidates(face);
  if (order.empty()) return {};
  const Typeface* const usual = order.front();
  if (usual->has(item.text)) return {{item.text, usual}};

  const std::vector<std::string_view> pieces = words_and_signs(item.text);
  if (item.script != "Latn") {
    // DejaVu has some words of Urdu, but a sentence reads better in the font that has them all.
    std::string letters;
    for (const std::string_view piece : pieces) letters += begins_with_letter(piece) ? piece : " ";
    if (const Typeface* const whole = first_with(order, letters))
      order.insert(order.begin() + (usual == own(face) ? 1 : 0), whole);
  }

  std::vector<Choice> choices;
  const auto add = [&](Choice next) {
    if (choices.empty() || choices.back().typeface != next.typeface) return choices.push_back(next);
    Choice& last = choices.back();
    last.text = {last.text.data(), last.text.size() + next.text.size()};
    last.lacking |= next.lacking;
  };
  for (const std::string_view piece : pieces) {
    const bool is_usual_sign = !begins_with_letter(piece) && usual->has(piece);
    if (const Typeface* const whole = is_usual_sign ? usual : first_with(order, piece)) {
      add({piece, whole});
      continue;
    }
    for (const std::string_view cluster : clusters(piece)) {
      const Typeface* const whole = first_with(order, cluster);
      const Typeface* const best =
          whole ? whole : first_with(order, cluster.substr(0, first_code_point(cluster).size));
      add({cluster, best ? best : usual, whole == nullptr});
    }
  }
  return choices;
}

std::vector<std::string> FontSet::missing(std::string_view text) const {
  const std::vector<const Typeface*> order = candidates(Face::regular);
  const bool all_at_hand = dejavu_.front() && std::ranges::any_of(spares_, is_wide_font);
  const std::string visible = without_direction_marks(text);
  std::set<std::string_view> seen;
  std::vector<std::string> found;
  for (const std::string_view cluster : clusters(visible)) {
    if (first_code_point(cluster).value <= ' ' || !seen.insert(cluster).second) continue;
    const bool presumed =
        !all_at_hand && std::ranges::count(shipped_scripts, script_runs(cluster)[0].script) > 0;
    if (!presumed && first_with(order, cluster) == nullptr) found.emplace_back(cluster);
  }
  return found;
}

}  // namespace gridstep::view
