#include <set>

#include "cli/web/binding/forms.hpp"
#include "parser/log/log_reader.hpp"
#include "parser/log/skipped_files.hpp"
#include "parser/text/unicode.hpp"

namespace adjutant::web {
namespace {

Json reply_with_log(const Draft& draft) {
  const auto change = [](const Draft::Change& each) { return Json{{"heading", each.heading}, {"words", each.words}}; };
  const auto question = [](const Draft::Query& each) { return Json{{"text", each.text}, {"line", each.line}}; };
  return {{"log", draft.diagnostics.has_errors() ? "" : draft.log},
          {"changes", mapped(draft.changes, change)},
          {"questions", mapped(draft.questions, question)},
          {"before_answers", draft.before_answers},
          {"headline", draft.headline},
          {"notes", draft.notes},
          {"messages", messages_of(draft.diagnostics)}};
}

/// Notes the files beside a log's own that are looked into, as those that might be a skipped turn are.
class Surveyor : public FileReader {
 public:
  std::vector<InputFile> find(const SourceFile& from, const std::string& pattern) override {
    return includes.find(from, pattern);
  }
  std::vector<InputFile> look_in(const SourceFile& from, const std::string& folders) override {
    std::vector<InputFile> found = includes.look_in(from, folders);
    for (InputFile& file : found) {
      file.open = [this, plain = file] {
        beside.insert(page_name(plain.identity));
        return plain.open();
      };
    }
    return found;
  }

  cli::Includes includes{{}};
  std::set<std::string> beside;
};

/// Whether it names its rules, as a log does and a file of turns does not.
bool read_through(const InputFile& file, FileReader& includes) {
  bool has_rules = false;
  Diagnostics unheard;
  try {
    LogReader reader(file, includes, unheard);
    while (const Event* event = reader.next()) has_rules = has_rules || std::holds_alternative<event::Rules>(*event);
    if (has_rules) skipped_files(reader.reach(), includes);
  } catch (const Failure&) {
    return has_rules;  // If it is opened, scoring it says what is wrong.
  }
  return has_rules;
}

}  // namespace

void add_starting(Commands& commands) {
  commands["survey"] = [](Call& call) -> Json {
    Json list = Json::array();
    for (const InputFile& file : call.files("logs")) {
      Surveyor surveyor;
      const bool has_rules = read_through(file, surveyor);
      Json parts = Json::array();
      for (const std::string& identity : surveyor.includes.found()) parts.push_back(page_name(identity));
      list.push_back(
          {{"name", file.name}, {"has_rules", has_rules}, {"parts", std::move(parts)}, {"beside", surveyor.beside}});
    }
    return list;
  };
  commands["clubs"] = [](Call& call) -> Json { return editor::battle_clubs(call.request); };
  commands["close"] = [](Call& call) -> Json {
    return editor::close_game(call["entry"].get<editor::Entry>(), call.request);
  };
  commands["scenario"] = [](Call& call) -> Json {
    ScenarioImport wanted{.scenario = call.file("scenario"), .first = call.maybe("first")};
    wanted.order_of_battle = [&](const std::string& name) -> std::optional<InputFile> {
      const std::vector<InputFile> given = call.files("orders");
      for (const InputFile& file : given) {
        if (unicode::folded(base_name(file.name)) == unicode::folded(name)) return file;
      }
      // A player who gives just one means that one, whatever it is called now.
      return given.size() == 1 ? std::optional(given.front()) : std::nullopt;
    };
    for (const Json& side : call["sides"])
      wanted.sides.push_back({side.at(0), split(side.at(1).get<std::string>(), ',')});
    if (const auto rules = call.maybe("rules")) wanted.rule_sets = split(*rules, ' ');
    return reply_with_log(import_scenario(wanted, call.request));
  };
  commands["update"] = [](Call& call) -> Json {
    return reply_with_log(update_from_sheets(call.includes, call.file("log"), call.files("sheets"), call.request));
  };
  commands["sheets"] = [](Call& call) -> Json {
    return reply_with_log(import_sheets({.sheets = call.files("sheets"), .title = call.maybe("title")}, call.request));
  };
}

}  // namespace adjutant::web
