#include <set>

#include "cli/web/binding/forms.hpp"
#include "parser/log/log_reader.hpp"
#include "parser/log/skipped_files.hpp"

namespace adjutant::web {
namespace {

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

struct Contents {
  bool has_rules = false;  ///< As a log has, and a file of turns has not.
  bool is_from_saves = false;
  bool is_over = false;
  std::string terrain;
};

Contents read_through(const InputFile& file, FileReader& includes) {
  Contents found;
  Diagnostics unheard;
  try {
    LogReader reader(file, includes, unheard);
    while (const Event* event = reader.next()) {
      found.has_rules = found.has_rules || std::holds_alternative<event::Rules>(*event);
      found.is_over = found.is_over || std::holds_alternative<event::End>(*event);
      if (const auto* e = std::get_if<event::Totals>(event); e != nullptr && e->saved) found.is_from_saves = true;
      if (const auto* e = std::get_if<event::Scenario>(event); e != nullptr && e->terrain)
        found.terrain = base_name(e->terrain->text());
    }
    if (found.has_rules) skipped_files(reader.reach(), includes);
  } catch (const Failure&) {
    return found;  // If it is opened, scoring it says what is wrong.
  }
  return found;
}

}  // namespace

void add_starting(Commands& commands) {
  commands["survey"] = [](Call& call) -> Json {
    Json list = Json::array();
    for (const InputFile& file : call.files("logs")) {
      Surveyor surveyor;
      const Contents contents = read_through(file, surveyor);
      Json parts = Json::array();
      for (const std::string& identity : surveyor.includes.found()) parts.push_back(page_name(identity));
      list.push_back({{"name", file.name},
                      {"has_rules", contents.has_rules},
                      {"shows_both_armies", contents.is_from_saves && !contents.is_over},
                      {"terrain", contents.terrain},
                      {"parts", std::move(parts)},
                      {"beside", surveyor.beside}});
    }
    return list;
  };
  commands["clubs"] = [](Call& call) -> Json { return editor::battle_clubs(call.request); };
  commands["close"] = [](Call& call) -> Json {
    return editor::close_game(call["entry"].get<editor::Entry>(), call.settings("rulings"), call.request);
  };
  commands["rulings"] = [](Call& call) -> Json {
    const editor::Rulings rulings = editor::read_rulings(call.file("part"), call.request);
    return {{"settings", rulings.settings}, {"text", rulings.file}, {"messages", messages_of(rulings.diagnostics)}};
  };
  commands["rule"] = [](Call& call) -> Json {
    return editor::with_rulings(call.text("lines"), call.settings("rulings"));
  };
  commands["clubSheets"] = [](Call& call) -> Json { return mapped(call.files("names"), is_club_sheet); };
  commands["update"] = [](Call& call) -> Json {
    return reply_with_log(update_from_sheets(call.includes, call.file("log"), call.files("sheets"), call.request));
  };
  commands["sheets"] = [](Call& call) -> Json {
    return reply_with_log(import_sheets({.sheets = call.files("sheets"), .title = call.maybe("title")}, call.request));
  };
}

}  // namespace adjutant::web
