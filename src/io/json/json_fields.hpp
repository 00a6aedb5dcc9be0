#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "gridstep/model/fields.hpp"

// Any type with `fields`, as JSON. A group is an object, a list an array, a cell `[X, Y]`, and an
// id or a choice its name. What is 0, false, none or empty is left out of an object.
namespace gridstep {

using Json = nlohmann::ordered_json;

class JsonWriter final : public FieldVisitor {
 public:
  using FieldVisitor::FieldVisitor;
  std::string result() const;

  void number(std::string_view name, std::int64_t& value, std::int64_t least,
              std::int64_t most) override;
  void bits(std::string_view name, std::uint64_t& value) override;
  void cell(std::string_view name, Cell& value) override;
  void id(std::string_view name, IdKind kind, int& index) override;
  void choice(std::string_view name, Words choices, int& index) override;
  void text(std::string_view name, std::string& value) override;
  void reference(std::string_view name, Refers to, std::int32_t& value) override;
  void map(std::string_view name, std::vector<TerrainId>& terrain) override;
  void open(std::string_view name) override;
  void open_list(std::string_view name, std::size_t& size) override;
  void close() override;

 private:
  struct Level {
    std::string name;
    Json value = Json::object();
  };
  void add(std::string_view name, Json value, bool is_empty);

  std::vector<Level> levels_ = std::vector<Level>(1);
};

/// Thrown by a `JsonReader`.
struct JsonMisread {
  std::string message;
};

/// It passes over members that it is not asked for, so that a newer sender may add some.
class JsonReader final : public FieldVisitor {
 public:
  JsonReader(const Rules& rules, const Json& root) : FieldVisitor(rules), levels_{{&root}} {}

  void number(std::string_view name, std::int64_t& value, std::int64_t least,
              std::int64_t most) override;
  void bits(std::string_view name, std::uint64_t& value) override;
  void cell(std::string_view name, Cell& value) override;
  void id(std::string_view name, IdKind kind, int& index) override;
  void choice(std::string_view name, Words choices, int& index) override;
  void text(std::string_view name, std::string& value) override;
  void reference(std::string_view name, Refers to, std::int32_t& value) override;
  void map(std::string_view name, std::vector<TerrainId>& terrain) override;
  void open(std::string_view name) override;
  void open_list(std::string_view name, std::size_t& size) override;
  void close() override { levels_.pop_back(); }
  bool takes_added(std::string_view, bool) override { return true; }

 private:
  struct Level {
    const Json* value;
    std::size_t next = 0;  ///< In an array.
  };
  /// Null if it is left out.
  const Json& take(std::string_view name);

  std::vector<Level> levels_;
};

}  // namespace gridstep
