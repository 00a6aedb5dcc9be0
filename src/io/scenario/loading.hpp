#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "io/scenario/elements.hpp"
#include "io/xml/xml.hpp"
#include "model/compiler.hpp"

namespace gridstep {

/// An element, and the file that it is in.
struct Piece {
  const XmlElement* xml;
  std::int32_t source;

  const XmlElement* operator->() const { return xml; }
  Piece child(const XmlElement& element) const { return {&element, source}; }
  Location where() const { return {source, xml->line}; }
  /// The line of an attribute; or the element's, if it has no such attribute.
  Location where(std::string_view attribute) const {
    const XmlAttribute* found = xml->attribute(attribute);
    return {source, found != nullptr ? found->line : xml->line};
  }
};

/// A procedure's element, which is read again for each tree that calls it.
struct ProcedureSource {
  Piece piece;
  enum class Check : std::uint8_t { not_yet, under_way, sound, faulty } check{};
  int depth = 1;  ///< Of the calls nested in it, and itself.
};

/// Thrown when there is no use in reading on.
struct GiveUp {};

/// The rules so far, and the faults so far. A fault is noted and loading goes on, so that one run
/// reports them all.
class Loading {
 public:
  explicit Loading(Rules& being_loaded);

  Rules& rules;
  /// A rule book is being checked alone, so it may name what only a scenario defines.
  bool book_alone = false;
  /// Units, heaps, edges and cells may stand anywhere, since nothing is to be played.
  bool is_draft = false;
  /// Gathers the ids in the attributes that are declared as `brought_about`.
  std::vector<AnyId> brought_about;
  /// What the expressions that are being read can see.
  std::vector<LocalName> locals;
  /// They may read `to`, since they are, or may be called from, a trigger on `leaving`.
  bool knows_next_cell = false;
  bool may_set_cell_stats = false;
  FormulaBodies formula_bodies;
  /// The `<call>` for which a procedure is being read again, with its arguments' kinds. An error is
  /// then that call's.
  std::optional<Location> blamed_call;
  Table<ProcedureId, ProcedureSource> procedures;
  std::vector<Piece> unplaced;  ///< The `<unit>`s that have no `at`.
  int checks_under_way = 0;     ///< Of procedures, each inside the last.

  void error(Location where, std::string message);
  void warn(Location where, std::string message);
  void report(Diagnostic diagnostic);
  bool takes_warnings() const;
  /// Counts those that repeat an earlier one, too.
  int errors() const { return faults_; }
  /// In order of file and line, each with its line quoted.
  Diagnostics take_diagnostics();

  const ElementKind* kind(std::string_view name) const;
  /// Whether an element of that name may stand inside `parent`.
  bool fits(const XmlElement& parent, std::string_view child) const;
  /// The children that may stand there. The others are reported.
  std::vector<Piece> children(Piece parent);

  /// The one element of that name, if there is any. A second is reported.
  std::optional<Piece> sole(const std::vector<Piece>& pieces, std::string_view name);

  /// Reads an element's attributes and text into the slots of a declaration.
  void read(Piece piece, const Declaration& declaration);
  template <class T>
  T read(Piece piece) {
    T value{};
    Declaration declaration;
    declare(declaration, value);
    read(piece, declaration);
    return value;
  }
  /// The same for an element that holds no others.
  template <class T>
  T read_leaf(Piece piece) {
    children(piece);
    return read<T>(piece);
  }
  /// Compiles an expression into the rules, or reports why it cannot.
  Expr compile_expression(std::string_view text, CompileOptions options, Location where);
  /// The same for text with `{EXPR}`s in it, whose faults are only warnings.
  Template compile_text(std::string_view text, Location where);
  /// Reports each at that place.
  void pass_on(const Diagnostics& diagnostics, Location where);
  /// Reports any text of an element's own.
  void refuse_text(Piece piece);

 private:
  /// Lists the name in the rules, and gives its path the form that every system reads.
  void record_asset(Piece piece, const Attribute& attribute, std::string& name);
  std::string misplaced(const XmlElement& parent, std::string_view child) const;

  std::map<std::string_view, ElementKind> kinds_;
  Diagnostics diagnostics_;
  int errors_ = 0;
  std::set<std::tuple<std::string, int, std::string>> told_;
  int faults_ = 0;
  /// A procedure's are read once for each call.
  std::set<const XmlAttribute*> recorded_assets_;
};

/// `<terrain>`.
std::string tag_of(std::string_view element);
/// `line 3`, or `other.xml:3` for one in another file than `from`.
std::string place_of(const Rules& rules, Location where, Location from);

}  // namespace gridstep
