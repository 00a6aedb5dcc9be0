#include "platform/encoding.hpp"

#include <filesystem>
#include <stdexcept>

namespace gridstep {
namespace {

/// `high` is the place of the high byte in each pair.
std::optional<std::string> from_utf16(std::string_view bytes, std::size_t high) {
  if (bytes.size() % 2 != 0) return std::nullopt;
  std::u16string units;
  for (std::size_t at = 0; at < bytes.size(); at += 2)
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) * 256 +
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  try {
    // This is the standard library's only conversion that is not deprecated.
    const std::u8string text = std::filesystem::path(units).u8string();
    return std::string(text.begin(), text.end());
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  std::optional<std::string> text;
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0'))
    text = from_utf16(bytes, 0);
  else if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0'))
    text = from_utf16(bytes, 1);
  else
    text = bytes;
  if (!text || text->find('\0') != std::string::npos) return std::nullopt;
  constexpr std::string_view bom = "\uFEFF";
  if (text->starts_with(bom)) text->erase(0, bom.size());
  return text;
}

}  // namespace gridstep
