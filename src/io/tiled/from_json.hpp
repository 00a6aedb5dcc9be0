#pragma once

#include <string>

#include "io/tiled/json.hpp"
#include "io/xml/xml.hpp"

namespace gridstep::tiled {

/// `map`, `tileset`, `template` or `project`; or nothing, if the JSON is not Tiled's.
std::string_view root_name_of(const JsonValue& root);

/// The elements that Tiled would have written in XML, with the lines of the JSON. A project, which
/// has no form in XML, becomes a `<class>` with `<properties>` for each of its classes.
Result<XmlElement> from_json(const JsonValue& root, const std::string& file);

}  // namespace gridstep::tiled
