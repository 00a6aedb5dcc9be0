#include "tools/language/rename.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "core/text.hpp"
#include "io/scenario/naming.hpp"
#include "model/compiler.hpp"
#include "model/vocabulary.hpp"
#include "tools/language/kept_pictures.hpp"
#include "tools/language/references.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Thrown with the reason, and caught before it leaves this file.
struct RenameRefusal {
  std::string why;
};

template <class... Arguments>
[[noreturn]] void refuse_rename(fmt::format_string<Arguments...> why, Arguments&&... arguments) {
  throw RenameRefusal{fmt::format(why, std::forward<Arguments>(arguments)...)};
}

/// The size of the `max_` that a stat's id begins with, however many times.
std::size_t cap_prefix(std::string_view id) {
  std::size_t size = 0;
  while (fold(id.substr(size, 4)) == "max_") size += 4;
  return size;
}

bool is_engines_stat(const Rules& rules, std::string_view id) {
  const auto stat = rules.find<StatId>(id);
  return stat && rules.stats[stat].is_read_by_engine;
}

class Renamer {
 public:
  Renamer(Workspace& workspace, const fs::path& file, std::size_t offset)
      : workspace_(workspace), file_(file), found_(workspace, file, offset) {
    if (found_.subject() == nullptr) refuse_rename("there is no id here to rename");
    old_ = found_.subject()->text;
    kind_ = found_.subject()->kinds.front();
    for (const References::Name& name : found_.names())
      if (!word_kinds::is_tag(name.kind)) kind_ = name.kind;
    for (const References::Name& name : found_.names()) check_is_authors(name);
    check_words();
  }

  Span span() const { return found_.subject()->span; }

  Changes rename(std::string_view id) {
    new_ = trim(id);
    check_new_id();
    Changes changes;
    for (const auto& [place, word] : found_.words())
      if (std::string text = renamed(word->text); text != word->text)
        changes[place.file].push_back({place.span, std::move(text)});
    if (fold(new_) == fold(old_)) return changes;
    for (const References::Name& name : found_.names()) check_is_free(name);
    check_meanings(changes);
    keep_pictures(found_, changes);
    return changes;
  }

 private:
  std::string place_of(const FileSpan& place) const {
    const int line = (*workspace_.document(place.file))->position_of(place.span.begin).line;
    return fmt::format("line {} of {}", line + 1, place.file.filename().string());
  }

  void check_is_authors(const References::Name& name) const {
    const Rules& rules = *found_.battles()[name.battle].rules;
    const bool is_tag = name.kind == word_kinds::tag || name.kind == word_kinds::cast_tag;
    if ((is_tag && is_built_in_tag(rules, name.id)) ||
        (name.kind == noun(IdKind::stat) && is_engines_stat(rules, name.id)))
      refuse_rename("the {} '{}' is built in", name.kind, name.id);
    // Only Tiled's files have text here.
    for (const Source& source : rules.sources)
      if (std::ranges::any_of(split_words(source.text, "\"',<>"),
                              [&](std::string_view word) { return fold(word) == name.id; }))
        refuse_rename("'{}' is also named in {}, which is Tiled's to change", name.id,
                      fs::path(source.path).filename().string());
  }

  bool is_of_namesake(std::string_view kind) const {
    return found_.has_namesake() &&
           (kind == noun(IdKind::unit_type) || kind == noun(IdKind::item_type));
  }

  void check_words() const {
    bool is_defined = false;
    for (const auto& [place, word] : found_.words()) {
      if (workspace_.is_read_only(place.file))
        refuse_rename("'{}' belongs to the shipped rule book {}, which cannot be changed",
                      word->text, place.file.filename().string());
      for (const std::string_view kind : word->kinds)
        if (kind != kind_ && !word_kinds::is_tag(kind) && !is_of_namesake(kind))
          refuse_rename("{} means both the {} and the {} '{}', so neither can be renamed alone",
                        place_of(place), kind_, kind, word->text);
      is_defined |=
          word->role != Word::Role::use && (word->kinds.size() == 1 || word_kinds::is_tag(kind_));
    }
    if (!is_defined) refuse_rename("the {} '{}' is built in", kind_, old_);
  }

  bool has_partners() const {
    return std::ranges::any_of(found_.names(), [&](auto& name) { return name.id != fold(old_); });
  }

  void check_new_id() const {
    // Stages and locals are spelled as abilities are.
    IdKind like = word_kinds::is_tag(kind_) ? IdKind::tag : IdKind::ability;
    for (const IdKind kind : named_kinds())
      if (noun(kind) == kind_) like = kind;
    if (const std::string why = objection_to_id(like, new_); !why.empty()) refuse_rename("{}", why);
    if (const std::string why = objection_to_local(fold(new_), {});
        kind_ == word_kinds::local && !why.empty())
      refuse_rename("{}", why);
    if (kind_ == noun(IdKind::option) && fold(new_) == "none")
      refuse_rename("'none' is reserved: `choose none` declines to answer");
    if (kind_ == noun(IdKind::stat) && has_partners() && cap_prefix(new_) != cap_prefix(old_))
      refuse_rename("'{}' and its partner differ by 'max_', so the new id must {}begin with that",
                    old_, cap_prefix(old_) > 0 ? "" : "not ");
  }

  /// The new id of the subject, or of one of its family.
  std::string renamed(std::string_view id) const {
    if (fold(id) == fold(old_)) return new_;
    if (kind_ != noun(IdKind::stat)) return new_ + std::string(id.substr(old_.size()));
    return std::string(id.substr(0, cap_prefix(id))) + new_.substr(cap_prefix(new_));
  }

  void check_is_free(const References::Name& name) {
    const std::string id = fold(renamed(name.id));
    const auto is_taken = [&](std::string_view kind, const std::string& other) {
      const References::Name rival{name.battle, kind, other};
      return !found_.names().contains(rival) && found_.exists(rival);
    };
    if (is_taken(name.kind, id) || !found_.carried_to(name, id).empty())
      refuse_rename("'{}' is taken by another {}", id, name.kind);
    if (name.kind == noun(IdKind::stat) &&
        (is_taken(name.kind, "max_" + id) ||
         (cap_prefix(id) > 0 && is_taken(name.kind, id.substr(4)))))
      refuse_rename("as '{}', it would be paired by 'max_' with another stat", id);
    if (name.kind == word_kinds::tag && is_built_in_tag(*found_.battles()[name.battle].rules, id))
      refuse_rename("the tag '{}' is built in", id);
    std::set<std::string_view> kinds;
    for (const auto& [place, word] : found_.words()) kinds.insert(word->kinds.back());
    for (const std::string_view kind : kinds)
      if (word_kinds::is_tag(kind) && is_taken(kind, id))
        refuse_rename("'{}' is taken by a {}", id, kind);
  }

  /// Reads the files again as they would be. That finds an id that would hide a local, a function
  /// or anything else, or be hidden by it.
  void check_meanings(const Changes& changes) {
    std::vector<Sketch> after;
    {
      const Supposing changed(workspace_, changes);
      after = sketches_linked_to(workspace_, file_);
    }
    for (std::size_t battle = 0; battle < std::min(after.size(), found_.battles().size());
         ++battle) {
      const Sketch &was = found_.battles()[battle], &now = after[battle];
      if (std::ranges::none_of(was.files, [&](auto& file) { return changes.contains(file.path); }))
        continue;
      if (now.faults.size() > was.faults.size())
        for (const Diagnostic& fault : now.faults)
          if (std::ranges::count(was.faults, fault.message, &Diagnostic::message) == 0)
            refuse_rename("{}", fault.message);
      for (const References::Name& name : found_.names())
        if (name.kind == noun(IdKind::stat) && is_engines_stat(*now.rules, renamed(name.id)))
          refuse_rename("the stat '{}' is built in", renamed(name.id));
      for (std::size_t at = 0; at < std::min(was.files.size(), now.files.size()); ++at)
        compare(was.files[at].path, found_.words_in(battle, was.files[at]),
                read_words(now, now.files[at]).words);
    }
  }

  void compare(const fs::path& file, const std::vector<Word>& was,
               const std::vector<Word>& now) const {
    const auto binder_in = [](const std::vector<Word>& words, const Word& word) {
      return std::ranges::lower_bound(words, Span{word.binder, 0}, {}, &Word::span) - words.begin();
    };
    // A tag is known for as long as anything at all has its spelling.
    const auto is_same = [&](const Word& before, const Word& after) {
      const bool is_tag = !before.kinds.empty() && word_kinds::is_tag(before.kinds.front());
      return (after.is_known || is_tag) && after.kinds == before.kinds &&
             binder_in(now, after) == binder_in(was, before);
    };
    for (std::size_t at = 0; at < was.size(); ++at)
      if (was[at].is_known && (at >= now.size() || !is_same(was[at], now[at])))
        refuse_rename("'{}' is taken: it would change what '{}' means on {}", new_, was[at].text,
                      place_of({file, was[at].span}));
  }

  Workspace& workspace_;
  fs::path file_;
  References found_;
  std::string_view kind_;
  std::string old_, new_;
};

}  // namespace

Result<Span> renamable_at(Workspace& workspace, const fs::path& file, std::size_t offset) {
  try {
    return Renamer(workspace, file, offset).span();
  } catch (const RenameRefusal& refusal) {
    return failure(refusal.why);
  }
}

Result<Changes> rename_at(Workspace& workspace, const fs::path& file, std::size_t offset,
                          std::string_view id) {
  try {
    return Renamer(workspace, file, offset).rename(id);
  } catch (const RenameRefusal& refusal) {
    return failure(refusal.why);
  }
}

}  // namespace gridstep
