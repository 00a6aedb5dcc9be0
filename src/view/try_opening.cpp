#include "view/try_opening.hpp"

#include "platform/paths.hpp"
#include "view/audio/try_sound.hpp"
#include "view/kit/icon.hpp"
#include "view/missing_characters.hpp"
#include "view/skin_faults.hpp"

namespace gridstep::view {

Status try_opening(const UsedFile& file) {
  if (file.kind == UsedFile::Kind::document || file.kind == UsedFile::Kind::translation ||
      file.kind == UsedFile::Kind::licence)
    return Done{};
  if (file.kind == UsedFile::Kind::texts) return {Done{}, missing_characters(file.path)};
  if (file.kind == UsedFile::Kind::font) return Fonts::try_file(file.path);
  if (file.kind == UsedFile::Kind::skin)
    return {Done{}, faults_of(Skin::load(data_directory() / "ui", file.path))};
  return file.kind == UsedFile::Kind::sound ? try_sound(file.path) : try_picture(file.path);
}

}  // namespace gridstep::view
