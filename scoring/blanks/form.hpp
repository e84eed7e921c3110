#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scoring/books/ids.hpp"

/// Statements as forms, so that a front end can take them down without knowing the language.
namespace adjutant::editor {

struct Choice {
  std::string value;  ///< What stands for it in an entry.
  std::string words;  ///< What a statement says for it.
  std::string label;
  std::string detail;
  std::optional<SideId> side;
  bool is_leader = false;
  std::int64_t men = -1;  ///< Of a unit that is counted in men, or 0 if it has no stated strength.
};

using Lists = std::map<std::string, std::vector<Choice>>;

struct Blank {
  /// A `pick` is from a long list, and so is searched. `names` are as `people_in` parts them. A `place` may be one of
  /// its list.
  enum class Kind : std::uint8_t { pick, menu, count, amount, name, names, text, tick, place, hex, date };
  /// Which it applies to, going by the first choice in its row.
  enum class For : std::uint8_t { any, unit, leader };

  std::string key;
  std::string label;
  Kind kind{};
  std::string pattern = "{}";  ///< Its part of the statement.
  bool required = false;
  std::string list;
  std::string with;     ///< It offers only the side of the first choice in that group,
  std::string against;  ///< or only the other.
  For only_for = For::any;
  std::string hint;             ///< What it means to leave it empty.
  std::string initial;          ///< What an entry without it has.
  bool is_alternative = false;  ///< At least one such blank of its form must be filled in.
  std::string answers;          ///< The code of an error that it is the place to mend, even while it is empty.
};

struct Group {
  std::string key;
  std::string label;
  std::string lead;  ///< The words before its rows.
  std::vector<Blank> blanks;
  std::string more;  ///< If it can have many rows, the words for adding one.
  bool optional = false;
  std::string help;
  std::string between = ", ";  ///< Its rows.
  std::string splits;  ///< Its one figure is no part of the statement, but is shared out as the losses in that group.
};

struct Form {
  std::string key;
  std::string title;
  std::vector<Group> groups;
  std::string lead;    ///< The statement's indentation and first words.
  std::string family;  ///< "Fighting".
  std::string needs;   ///< A sentence, if it cannot be used as things stand.
  bool is_common = false;
  bool is_on_desk = false;  ///< It is offered for whatever its first blank can name.
};

/// What was filled in: by group, then row, then blank. A tick is any text but none.
using Entry = std::map<std::string, std::vector<std::map<std::string, std::string>>>;

/// Why an entry cannot be written yet.
struct Lack {
  std::string group;
  std::size_t row = 0;
  std::string blank;
  std::string message;
};

struct Written {
  std::string text;  ///< Empty if anything is lacking.
  std::vector<Lack> lacks;
  std::string remark;  ///< What was worked out from the entry.
};

/// Something that waits for the umpire, and the form or the explanation that it leads to.
struct Task {
  std::string heading;
  std::string label;
  std::string id;
  std::string form;
  Entry entry;
  std::string subject;
};

struct Forms {
  std::vector<Form> forms;
  Lists lists;
};

/// The statement for a form. `add` tells whether it holds.
Written write_statement(const Form& form, const Lists& lists, const Entry& given);

}  // namespace adjutant::editor
