#include "view/try_opening.hpp"

#include "view/audio/try_sound.hpp"
#include "view/kit/icon.hpp"

namespace gridstep::view {

Status try_opening(const UsedFile& file) {
  if (file.kind == UsedFile::Kind::document) return Done{};
  return file.kind == UsedFile::Kind::sound ? try_sound(file.path) : try_picture(file.path);
}

}  // namespace gridstep::view
