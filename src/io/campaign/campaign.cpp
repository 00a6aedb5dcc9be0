#include "gridstep/io/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/campaign/campaign_elements.hpp"
#include "io/campaign/carry_element.hpp"
#include "io/campaign/draft.hpp"
#include "io/campaign/scene_elements.hpp"
#include "io/locale/language.hpp"
#include "io/locale/translator.hpp"
#include "io/xml/fields.hpp"
#include "platform/files.hpp"
#include "play/campaign/campaign.hpp"

namespace gridstep {
namespace {

constexpr int most_stages = 256;

/// Lines are joined, and a blank line stays as the gap between two paragraphs.
std::string reflow(std::string_view text) {
  std::string flowed;
  std::string_view joint;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).empty())
      flowed.append(std::exchange(joint, " ")).append(trim(line));
    else if (!flowed.empty())
      joint = "\n\n";
  }
  return flowed;
}

Campaign::Landmark read_landmark(XmlFields& fields) {
  const std::string_view text = fields.text("at");
  std::vector<int> shares;
  for (const std::string_view word : split_words(text, ",")) {
    int share = -1;
    const bool is_number = std::from_chars(word.data(), word.data() + word.size(), share).ptr ==
                           word.data() + word.size();
    shares.push_back(is_number && share <= 100 ? share : -1);
  }
  if (shares.size() == 2 && std::ranges::min(shares) >= 0) return {shares[0], shares[1]};
  fields.error(
      "at", fmt::format(
                "'{}' is not a place on the map: give two whole numbers from 0 to 100, as in 40,55",
                shorten(text, 40)));
  return {};
}

class CampaignReader {
 public:
  CampaignReader(const std::filesystem::path& file, const Registry& registry)
      : file_(file.string()), registry_(registry) {
    campaign_.file = file;
  }

  Result<Campaign> read(const XmlDocument& document) {
    read_root(document.root);
    const auto lines =
        split_lines(is_game_root(document.root.name) ? document.text : std::string_view());
    for (Diagnostic& fault : faults_)
      if (fault.file == file_ && fault.line > 0 && fault.line <= std::ssize(lines))
        fault.quote = trim(lines[fault.line - 1]);
    return {std::move(campaign_), faults_};
  }

 private:
  void error(const XmlElement& at, std::string message) {
    faults_.push_back({file_, at.line, std::move(message)});
  }

  XmlFields fields_of(const XmlElement& element) {
    return campaign_fields(element, file_, faults_);
  }

  void read_root(const XmlElement& root) {
    if (!XmlFields(root, file_, faults_).is("campaign")) return;
    XmlFields fields = fields_of(root);
    fields.choice("format", {"1"});
    campaign_.id = fold(trim(fields.text("id")));
    campaign_.name = fields.text("name");
    if (campaign_.name.empty()) campaign_.name = campaign_.file.stem().string();
    campaign_.description = fields.text("description");
    if (const std::string_view code = fields.text("language");
        !code.empty() && language_code(code).empty())
      faults_.push_back({file_, root.line, objection_to_language(code), true});
    if (!fields.text("map").empty()) campaign_.map = read_path(fields, "map", "picture");
    fields.refuse_the_rest();

    for (const XmlElement& child : root.children) {
      if (child.name == "battle" || child.name == "choice" || child.name == "ending")
        elements_.push_back(&child);
      else if (child.name == "test")
        read_test(child);
      else if (child.name == "carry" && &child != root.child("carry"))
        error(child, "a campaign has only one <carry>");
    }
    if (std::ssize(elements_) > most_stages)
      return error(
          *elements_[most_stages],
          fmt::format("the campaign is over the limit of {} battles and endings", most_stages));
    if (root.child("battle") == nullptr)
      return error(root, "a campaign needs at least one <battle>");
    while (elements_[campaign_.first]->name == "ending") ++campaign_.first;

    for (const XmlElement* element : elements_) read_stage(*element);
    for (std::size_t place = 0; place < elements_.size(); ++place) read_branches(place);
    if (const XmlElement* carry = root.child("carry")) {
      const Campaign* const names = known_names();
      campaign_.carry = read_carry_attributes(fields_of(*carry), names);
    }
    for (std::size_t place = 0; place < elements_.size(); ++place)
      read_scenes(*elements_[place], file_, campaign_, place, faults_);
    if (std::ranges::all_of(faults_, &Diagnostic::warning)) warn_of_unreached();
  }

  static void check_id(const XmlElement& element, XmlFields& fields, bool is_taken) {
    const std::string id = fold(fields.text("id"));
    if (element.attribute("id") != nullptr && !is_id(id))
      fields.error("id", fmt::format("'{}' is not an id: use letters, digits and _", id));
    else if (!id.empty() && is_taken)
      fields.error("id", fmt::format("the id '{}' is used twice", id));
  }

  /// Empty if there is no such file beside the campaign.
  std::filesystem::path read_path(XmlFields& fields, std::string_view key, std::string_view kind) {
    const std::string_view name = fields.text(key);
    auto path = (campaign_.file.parent_path() / typed_path(name)).lexically_normal();
    if (is_file(path)) return path;
    fields.error(key, name.empty() ? "<battle> needs the attribute 'file'"
                                   : fmt::format("there is no {} file '{}'", kind, name));
    return {};
  }

  void read_stage(const XmlElement& element) {
    XmlFields fields = fields_of(element);
    Campaign::Stage stage{.id = fold(fields.text("id")),
                          .name = std::string(fields.text("name")),
                          .story = reflow(element.text),
                          .line = element.line};
    check_id(element, fields, find_stage(campaign_, stage.id) != nullptr);
    if (element.attribute("at") != nullptr) stage.at = read_landmark(fields);
    if (!fields.text("picture").empty()) stage.picture = read_path(fields, "picture", "picture");

    if (element.name == "battle" && element.attribute("file") != nullptr)
      stage.rules = read_scenario(fields);
    if (stage.name.empty()) stage.name = stage.rules ? stage.rules->looks.name : stage.id;
    if (stage.story.empty() && stage.rules) stage.story = stage.rules->looks.description;
    fields.refuse_the_rest();
    campaign_.stages.push_back(std::move(stage));
  }

  std::shared_ptr<const Rules> read_scenario(XmlFields& fields) {
    const std::filesystem::path path = read_path(fields, "file", "scenario");
    if (path.empty()) return nullptr;
    const auto [known, is_new] = scenarios_.try_emplace(path);
    if (!is_new) return known->second;
    const auto loaded = load_scenario(path, registry_);
    // Battles share their rule books, whose faults are worth reading only once.
    for (const Diagnostic& fault : loaded.diagnostics())
      if (told_.insert(to_string(fault)).second) faults_.push_back(fault);
    return known->second = loaded ? *loaded : nullptr;
  }

  void read_branches(std::size_t place) {
    const XmlElement& element = *elements_[place];
    if (element.name == "ending") return;
    if (element.name == "choice") return read_options(place);
    auto& branches = campaign_.stages[place].branches;
    for (const XmlElement& child : element.children)
      if (child.name == "next")
        branches.push_back(read_branch(child, campaign_.stages[place].rules.get()));
    if (std::ranges::count(branches, on_a_win, &Campaign::Branch::condition) > 0) return;
    if (place + 1 == elements_.size())
      error(element, "a win here leads nowhere: put an <ending> after the last <battle>");
    branches.push_back({std::string(on_a_win), place + 1, element.line});
  }

  Campaign::Branch read_branch(const XmlElement& element, const Rules* rules) {
    XmlFields fields = fields_of(element);
    Campaign::Branch branch{std::string(on_a_win), elements_.size(), element.line};
    if (const XmlAttribute* condition = element.attribute("if"))
      branch = {std::string(fields.text("if")), branch.to, condition->line};
    if (rules != nullptr) {
      const auto compiled = compile_branch(campaign_, branch, *rules);
      faults_.insert(faults_.end(), compiled.diagnostics().begin(), compiled.diagnostics().end());
    }
    if (element.attribute("to") != nullptr) branch.to = read_destination(fields);
    fields.refuse_the_rest();
    return branch;
  }

  std::size_t read_destination(XmlFields& fields) const {
    const std::string_view to = fields.text("to");
    if (find_stage(campaign_, to) != nullptr) return place_of(campaign_, to);
    std::vector<std::string_view> ids;
    for (const Campaign::Stage& other : campaign_.stages) ids.emplace_back(other.id);
    fields.error("to", fmt::format("there is no battle or ending '{}'{}", to, suggestion(to, ids)));
    return elements_.size();
  }

  void read_options(std::size_t place) {
    const XmlElement& choice = *elements_[place];
    for (const XmlElement& child : choice.children)
      if (child.name == "option")
        campaign_.stages[place].options.push_back(read_option(child, place));
    if (choice.child("option") == nullptr) error(choice, "a <choice> needs an <option>");
  }

  Campaign::Alternative read_option(const XmlElement& element, std::size_t place) {
    XmlFields fields = fields_of(element);
    Campaign::Alternative option{.id = fold(fields.text("id")),
                                 .name = std::string(fields.text("name")),
                                 .description = reflow(element.text),
                                 .to = place + 1};
    const auto& others = campaign_.stages[place].options;
    check_id(element, fields,
             std::ranges::count(others, option.id, &Campaign::Alternative::id) > 0);
    if (option.name.empty()) option.name = option.id;
    if (element.attribute("to") != nullptr)
      option.to = read_destination(fields);
    else if (option.to == elements_.size())
      error(element, "this option leads nowhere: give it 'to', or put a stage after the <choice>");
    fields.refuse_the_rest();
    for (const XmlElement& child : element.children) {
      const Campaign* const names = known_names();
      if (child.name == "set") read_setting(fields_of(child), names, option.vars);
    }
    return option;
  }

  void read_test(const XmlElement& element) {
    XmlFields fields = fields_of(element);
    const std::string name(fields.text("name"));
    fields.refuse_the_rest();
    if (std::ranges::count(campaign_.tests, name, &ScriptTest::name) > 0)
      faults_.push_back(
          {file_, element.line, fmt::format("another test is named '{}'", name), true});
    campaign_.tests.push_back({.name = name,
                               .script = element.text,
                               .where = {.line = element.line},
                               .first_line = element.text_line});
  }

  /// A battle that could not be read might have had any name.
  const Campaign* known_names() const {
    return std::ranges::all_of(faults_, &Diagnostic::warning) ? &campaign_ : nullptr;
  }

  void warn_of_unreached() {
    const std::vector<std::size_t> reached = stages_from(campaign_, campaign_.first);
    for (std::size_t place = 0; place < elements_.size(); ++place)
      if (std::ranges::count(reached, place) == 0)
        faults_.push_back({file_, elements_[place]->line,
                           fmt::format("nothing leads to '{}'", campaign_.stages[place].id), true});
  }

  std::string file_;
  const Registry& registry_;
  Campaign campaign_;
  std::vector<const XmlElement*> elements_;  ///< One for each stage.
  std::map<std::filesystem::path, std::shared_ptr<const Rules>> scenarios_;
  std::set<std::string> told_;
  Diagnostics faults_;
};

}  // namespace

Result<Campaign> read_campaign_draft(const std::filesystem::path& file, const Registry& registry) {
  Result<XmlDocument> document = read_xml(file);
  if (!document) return document.diagnostics();
  if (registry.translation)
    Translator(*registry.translation, campaign_element_kinds(), nullptr)
        .translate(document->root, file.string());
  return CampaignReader(file, registry).read(*document);
}

LoadedCampaign load_campaign(const std::filesystem::path& file, const Registry& registry) {
  Result<Campaign> draft = read_campaign_draft(file, registry);
  if (!std::ranges::all_of(draft.diagnostics(), &Diagnostic::warning)) return draft.diagnostics();
  return {std::make_shared<const Campaign>(std::move(*draft)), draft.diagnostics()};
}

}  // namespace gridstep
