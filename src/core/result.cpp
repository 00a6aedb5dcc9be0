#include "gridstep/core/result.hpp"

namespace gridstep {

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = diagnostic.file;
  if (diagnostic.line > 0) text += ":" + std::to_string(diagnostic.line);
  if (!text.empty()) text += ": ";
  text += diagnostic.warning ? "warning: " : "error: ";
  text += diagnostic.message;
  if (!diagnostic.quote.empty()) text += "\n    | " + diagnostic.quote;
  return text;
}

std::string to_string(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!text.empty()) text += '\n';
    text += to_string(diagnostic);
  }
  return text;
}

}  // namespace gridstep
