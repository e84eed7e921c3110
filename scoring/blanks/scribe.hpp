#pragma once

#include "parser/language/values.hpp"
#include "scoring/blanks/form.hpp"

namespace adjutant::editor {

/// Puts an entry into the language's words. Whatever was typed into a blank stays a value, and never becomes syntax.
class Scribe {
 public:
  /// A row's blanks, each as its part of a statement. Those left empty are absent.
  struct Row {
    std::map<std::string, std::string> parts;
    std::map<std::string, std::int64_t> counts;
    std::string all;
    std::size_t index = 0;  ///< Among the entry's rows, the empty ones too.

    [[nodiscard]] std::string operator[](const std::string& blank) const;
    [[nodiscard]] std::optional<std::int64_t> count(const std::string& blank) const;
  };

  Scribe(const Lists& lists, const Entry& entry) : lists_(lists), entry_(entry) {}

  /// Without the empty ones, unless the group needs one.
  std::vector<Row> rows(const Group& group);
  /// Its lacks are in the order of the form's groups.
  [[nodiscard]] Written finish(const Form& form, std::string text);
  [[nodiscard]] const Choice* choice(const std::string& list, const std::string& value) const;
  void lack(Lack what) { lacks_.push_back(std::move(what)); }

 private:
  using Values = std::map<std::string, std::string>;

  Row row(const Group& group, std::size_t index, const Values& values);

  const Lists& lists_;
  const Entry& entry_;
  std::vector<Lack> lacks_;
};

/// A blank of the first row, as it was filled in.
std::string value_in(const Entry& entry, const std::string& group, const std::string& blank);

/// Whether anything in the group has been filled in.
bool is_begun(const Entry& entry, const std::string& group);

/// The whole number that all of the text is, if it is one.
std::optional<std::int64_t> count_in(const std::string& typed);

/// The entry with each stack's loss shared out among its units. `remark` gains the working.
Entry with_losses_split(const Form& form, Entry entry, Scribe& scribe, std::string& remark);

/// A fixed word of the language.
Choice keyword_choice(std::string_view keyword, std::string label = {});
/// The kinds and ranks that `capture N` counts.
std::vector<Choice> captive_kinds();
std::vector<Choice> ways_of_capture();
/// A draw, and each victory that `end` can state. Their values do not change with the sides' names.
std::vector<Choice> endings(const std::array<std::string, 2>& sides, bool with_fronts);

}  // namespace adjutant::editor
