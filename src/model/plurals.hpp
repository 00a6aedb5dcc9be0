#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/model/expression.hpp"

namespace gridstep {

/// Which form of a text goes with a number. It is English's unless another is parsed.
class PluralRule {
 public:
  /// From gettext's `Plural-Forms`, as in `nplurals=2; plural=n != 1;`.
  static Result<PluralRule> parse(std::string_view header);

  std::size_t forms() const { return uses_.size(); }
  std::size_t form_for(std::int64_t count) const;
  /// The form that most numbers take.
  std::size_t common_form() const;
  /// So few numbers take it that it can do without showing one, as "an arrow" does.
  bool is_rare(std::size_t form) const { return uses_[form] <= 5; }

 private:
  std::string formula_ = "n != 1";
  std::vector<int> uses_{1, 999};  ///< Of each form, by the numbers below 1000.
};

/// The translation of a text that shows a number.
struct PluralText {
  std::string original;
  PluralRule rule;
  std::vector<std::string> forms;
};

/// Rules hold the common form of each such text, and find the rest by it when they show it.
struct PluralTexts {
  std::map<std::string, PluralText, std::less<>> by_common_form;
};

struct Template::Plural {
  PluralRule rule;
  std::shared_ptr<const Expression> count;
  std::vector<Template> forms;
};

/// The number that a text's words agree with: its first that is no percentage. It may have none.
std::shared_ptr<const Expression> count_in(const Template& text);

}  // namespace gridstep
