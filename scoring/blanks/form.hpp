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
};

using Lists = std::map<std::string, std::vector<Choice>>;

struct Blank {
  /// A `pick` is from a long list, and so is searched. `names` are parted by commas.
  enum class Kind : std::uint8_t { pick, menu, count, amount, name, names, text, tick };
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
  std::string hint;     ///< What it means to leave it empty.
  std::string initial;  ///< What an entry without it has.
};

struct Group {
  std::string key;
  std::string label;
  std::string lead;  ///< The words before its rows.
  std::vector<Blank> blanks;
  std::string more;  ///< If it can have many rows, the words for adding one.
  bool optional = false;
  std::string help;
};

struct Form {
  std::string key;
  std::string title;
  std::vector<Group> groups;
  std::string indent = "  ";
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
};

struct Forms {
  std::vector<Form> forms;
  Lists lists;
};

/// The statement for a form. `add` tells whether it holds.
Written write_statement(const Form& form, const Lists& lists, const Entry& entry);

}  // namespace adjutant::editor
