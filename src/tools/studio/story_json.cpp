#include "tools/studio/story_json.hpp"

#include <cstddef>
#include <string>
#include <utility>

#include "io/campaign/draft.hpp"
#include "io/xml/xml.hpp"
#include "platform/paths.hpp"
#include "tools/language/grammar.hpp"

namespace gridstep::lsp {
namespace {

std::string label_of(const Campaign::Branch& branch) {
  if (branch.condition == on_a_win) return "Win";
  if (branch.condition == "outcome == 'lost'") return "Loss";
  return branch.condition == "outcome == 'draw'" ? "Draw" : branch.condition;
}

/// Pairs what the reader made of a campaign with the elements that it was made from.
class StoryWriter {
 public:
  StoryWriter(const Workspace& workspace, const Campaign& campaign)
      : workspace_(workspace), campaign_(campaign) {}

  Json write(const XmlElement& root) && {
    const Grammar& grammar = Grammar::of_root("campaign");
    for (int at = 0; at < std::ssize(root.children); ++at) {
      const ElementKind* kind = grammar.find(root.children[at].name);
      if (kind != nullptr && kind->defines == "stage" && stages_.size() < campaign_.stages.size())
        add_stage(root.children[at], at);
    }
    return {{"stages", std::move(stages_)}, {"ways", std::move(ways_)}};
  }

 private:
  Json ref(const ElementPath& path) const {
    return {{"file", name_of(workspace_, campaign_.file)}, {"path", path}};
  }

  void add_stage(const XmlElement& element, int at) {
    const std::size_t place = stages_.size();
    const Campaign::Stage& stage = campaign_.stages[place];
    Json& written = stages_.emplace_back(Json{{"element", ref({at})},
                                              {"kind", element.name},
                                              {"id", stage.id},
                                              {"title", stage.name},
                                              {"first", place == campaign_.first}});
    if (const std::string_view file = element.get("file"); !file.empty())
      written["battle"] =
          name_of(workspace_, (campaign_.file.parent_path() / typed_path(file)).lexically_normal());

    auto branch = stage.branches.begin();
    auto option = stage.options.begin();
    for (int inner = 0; inner < std::ssize(element.children); ++inner) {
      const XmlElement& child = element.children[inner];
      if (child.name == "next" && branch != stage.branches.end()) {
        add_way(place, branch->to, label_of(*branch), false)["element"] = ref({at, inner});
        ++branch;
      } else if (child.name == "option" && option != stage.options.end()) {
        add_way(place, option->to, option->name, child.attribute("to") == nullptr)["element"] =
            ref({at, inner});
        ++option;
      }
    }
    if (branch != stage.branches.end()) add_way(place, branch->to, label_of(*branch), true);
  }

  Json& add_way(std::size_t from, std::size_t to, const std::string& label, bool follows_order) {
    Json& way =
        ways_.emplace_back(Json{{"from", from}, {"label", label}, {"followsOrder", follows_order}});
    if (to < campaign_.stages.size()) way["to"] = to;
    return way;
  }

  const Workspace& workspace_;
  const Campaign& campaign_;
  Json stages_ = Json::array();
  Json ways_ = Json::array();
};

}  // namespace

Result<Json> story_json(const Workspace& workspace, const std::filesystem::path& file) {
  const Result<XmlDocument> document = read_xml(file);
  if (!document) return document.diagnostics();
  const Result<Campaign> draft = read_campaign_draft(file);
  if (!draft) return draft.diagnostics();
  return StoryWriter(workspace, *draft).write(document->root);
}

}  // namespace gridstep::lsp
