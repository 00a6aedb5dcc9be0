// Grows a battle into a campaign, or a campaign by a battle, with one rule book for them all.
#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/game_id.hpp"
#include "io/source/values.hpp"
#include "model/words.hpp"
#include "tools/editing/operations.hpp"
#include "tools/editing/placing.hpp"

namespace gridstep::editing {
namespace {

namespace fs = std::filesystem;

/// What a battle starts with, which a new one copies.
bool is_setting(const Found& found) {
  return std::ranges::count(word_list<"map heights edge cell unit heap deploy">, found->name) > 0;
}

/// What happens in one battle alone.
bool is_plot(const Found& found) {
  return std::ranges::count(word_list<"on win lose objective test">, found->name) > 0;
}

bool is_rule(const Found& found) {
  return !is_setting(found) && !is_plot(found) && found->name != "include";
}

fs::path unused_path(Draft& draft, const fs::path& folder, std::string_view stem) {
  fs::path file = folder / fmt::format("{}.xml", stem);
  for (int number = 2; draft.exists(file); ++number)
    file = folder / fmt::format("{}-{}.xml", stem, number);
  return file;
}

std::string path_from(const fs::path& naming, const fs::path& named) {
  return named.lexically_relative(naming.parent_path()).generic_string();
}

/// The text of a new file, with the line ends of another.
std::string new_file_text(const SourceDocument& like, std::string_view body) {
  std::string text = R"(<?xml version="1.0" encoding="UTF-8"?>)";
  for (const std::string_view line : split_lines(body)) text.append(like.line_end()).append(line);
  return text.append(like.line_end());
}

void remove_with_comments(Draft& draft, const Ref& element) {
  const Found found = draft.find(element);
  draft.apply(element.file, {remove_span(*found.document, with_comments(*found.document, *found))});
}

void copy_to_book(Draft& draft, const std::vector<Found>& elements, const fs::path& book) {
  for (const Found& each : elements)
    draft.insert({book, {}}, draft.root(book)->children.size(),
                 Snippet::of(*each.document, with_comments(*each.document, *each)));
}

std::size_t errors_in(const fs::path& scenario) {
  const LoadedRules rules = load_scenario(scenario);
  return std::ranges::count(rules.diagnostics(), false, &Diagnostic::warning);
}

/// Whether a book can take these rules with no change to the other battles that include it.
bool can_take(Draft& draft, const fs::path& book, const fs::path& battle,
              const std::vector<Found>& rules) {
  // Pictures are named from the folder of the file that names them.
  if (book.parent_path() != battle.parent_path()) return false;
  Files others = draft.includers(book);
  std::erase(others, battle);
  if (others.empty()) return true;
  const auto only_defines = [](const Found& one) {
    return !one.defines().empty() && one.defines() != "team";
  };
  if (!std::ranges::all_of(rules, only_defines)) return false;
  const auto errors = [&] {
    std::size_t count = 0;
    for (const fs::path& other : others) count += errors_in(other);
    return count;
  };
  const std::size_t before = errors();
  Draft trial(draft.workspace(), book);
  copy_to_book(trial, rules, book);
  return errors() <= before;
}

/// Moves a battle's rules into the book that it has, or else into a new one with its includes.
void share_rules(Draft& draft, const fs::path& battle, bool needs_book) {
  const Found root = draft.open({battle, {}});
  const Files books = own_books(draft, battle);
  std::vector<Found> moved = root.children();
  std::erase_if(moved, [](const Found& one) { return is_setting(one) || is_plot(one); });
  const auto includes = std::ranges::count_if(moved, std::not_fn(is_rule));
  if (includes == std::ssize(moved) && !(needs_book && books.empty())) return;

  std::vector<Found> rules = moved;
  std::erase_if(rules, std::not_fn(is_rule));
  const bool keeps_book =
      includes == 1 && books.size() == 1 && can_take(draft, books[0], battle, rules);
  const fs::path book = keeps_book ? books[0] : unused_path(draft, battle.parent_path(), "rules");
  if (keeps_book) moved = std::move(rules);
  const char quote = usual_quote(*root.document, *root);
  if (!keeps_book) {
    draft.add_file(
        book, new_file_text(*root.document,
                            fmt::format("<!-- What the battles share. -->\n<rules{}>\n</rules>",
                                        written_attribute("format", "1", quote))));
  }
  copy_to_book(draft, moved, book);
  for (auto each = moved.rbegin(); each != moved.rend(); ++each)
    remove_with_comments(draft, each->ref);
  if (!keeps_book)
    place(draft, root.ref,
          {fmt::format("<include{}/>", written_attribute("file", path_from(battle, book), quote))},
          0);
}

void copy_battle(Draft& draft, const fs::path& like, const fs::path& file, std::string_view name) {
  const Found original = draft.root(like);
  draft.add_file(file, new_file_text(*original.document, original.document->text(original->whole)));
  for (const std::string_view attribute : {"id", "description"}) {
    const Found root = draft.root(file);
    draft.apply(file, remove_attribute(*root.document, *root, attribute));
  }
  draft.set({file, {}}, "name", name);

  // A trigger stays only if the rules need it, as when it alone names a stat that they read.
  const std::vector<Found> children = draft.root(file).children();
  for (auto each = children.rbegin(); each != children.rend(); ++each)
    if (is_plot(*each) && (*each)->name != "on") remove_with_comments(draft, each->ref);
  const std::size_t errors = errors_in(file);
  const auto is_needed = [&](const Ref& trigger) {
    Draft trial(draft.workspace(), file);
    trial.remove(trigger);
    return errors_in(file) > errors;
  };
  for (bool has_removed = true; std::exchange(has_removed, false);) {
    const std::vector<Found> rest = draft.root(file).children();
    for (auto each = rest.rbegin(); each != rest.rend(); ++each) {
      if (!is_plot(*each) || is_needed(each->ref)) continue;
      remove_with_comments(draft, each->ref);
      has_removed = true;
    }
  }
}

std::string battle_stage(const Found& campaign, std::string_view name, const fs::path& file) {
  std::set<std::string> taken;
  for (const Found& stage : campaign.children()) taken.insert(stage.id());
  const char quote = usual_quote(*campaign.document, *campaign);
  return fmt::format("<battle{}{}/>",
                     written_attribute("id", fresh_id("battle", fold(name), taken), quote),
                     written_attribute("file", path_from(campaign.ref.file, file), quote));
}

fs::path make_campaign(Draft& draft, const fs::path& battle) {
  const Found root = draft.root(battle);
  const std::string name =
      trim(root->get("name")).empty() ? battle.stem().string() : std::string(root->get("name"));
  fs::path file = unused_path(draft, battle.parent_path(), "campaign");
  draft.add_file(
      file, new_file_text(
                *root.document,
                fmt::format(
                    "<campaign format=\"1\"{}{}>\n"
                    "  <ending id=\"victory\" name=\"Victory\">The last battle is won.</ending>\n"
                    "</campaign>",
                    written_attribute("name", name), written_attribute("id", new_game_id(name)))));
  draft.insert({file, {}}, 0, {battle_stage(draft.root(file), name, battle)});
  return file;
}

std::optional<fs::path> campaign_of(Draft& draft) {
  Workspace& workspace = draft.workspace();
  if (workspace.root_of(draft.file()) == "campaign") return draft.file();
  for (const fs::path& user : workspace.users_of(draft.file()))
    if (workspace.root_of(user) == "campaign") return user;
  return std::nullopt;
}

/// After the last stage that is not an ending.
int place_for_battle(const Found& campaign) {
  int index = static_cast<int>(campaign->children.size());
  while (index > 0 && (campaign.child(index - 1).defines() != "stage" ||
                       campaign->children[index - 1].name == "ending"))
    --index;
  return index;
}

}  // namespace

void perform(Draft& draft, const AddBattle& edit) {
  if (draft.open({edit.like, {}})->name != "scenario")
    throw Refusal{fmt::format("{} is not a battle.", edit.like.filename().string())};
  const std::optional<fs::path> known = campaign_of(draft);
  const Found campaign = draft.open({known ? *known : make_campaign(draft, edit.like), {}});
  share_rules(draft, edit.like, !known);

  const auto number = std::ranges::count(campaign->children, "battle", &SourceElement::name) + 1;
  const std::string name =
      trim(edit.name).empty() ? fmt::format("Battle {}", number) : std::string(trim(edit.name));
  std::string stem = fmt::format("{}-{}", number, fresh_id("battle", fold(name), {}));
  std::ranges::replace(stem, '_', '-');
  const fs::path file = unused_path(draft, edit.like.parent_path(), stem);
  copy_battle(draft, edit.like, file, name);
  draft.point_to(
      place(draft, campaign.ref, {battle_stage(campaign, name, file)}, place_for_battle(campaign)));
}

}  // namespace gridstep::editing
