#pragma once

#include <functional>

#include "parser/files.hpp"
#include "parser/import/set_up.hpp"
#include "scoring/clubs.hpp"
#include "scoring/report/answer.hpp"
#include "scoring/state/ids.hpp"

/// The one door for front ends: files and a request in, an answer out. Nothing behind it touches a disk or a terminal,
/// and nothing throws past it: whatever goes wrong comes back among the diagnostics. `render` lays an answer out.
namespace adjutant {

/// Another value for a setting, which overrides the log's own.
struct WhatIf {
  std::string key;
  std::string value;
};

/// A statement of fact, and the advice that goes with it.
struct Message {
  std::string text;
  std::string remedy;
  std::vector<std::string> to_copy;  ///< The lines of a command that the remedy names, for a report to set apart.
};

/// A front end's own words for a message that has a next step. It is given the core's, which name no command.
using Wording = std::function<Message(Message plain, const NextStep& next_step)>;

/// A question ignores the parts that it has no use for.
struct Request {
  std::optional<TurnNumber> turn;   ///< As things stood when that turn closed.
  std::optional<TurnNumber> since;  ///< With each figure's change since that turn closed.
  std::optional<std::string> side;  ///< That side's copy, which tells nothing of the other.
  std::vector<WhatIf> what_ifs;
  bool in_detail = false;  ///< A score gains charts and all its postings, and a club's table the games behind it.
  Diagnostics notices;     ///< What the front end noticed in finding the files, to be told with the rest.
  Clubs clubs;
  Wording wording;
};

Answer score(FileReader& files, const InputFile& log, const Request& request);
Answer audit(FileReader& files, const InputFile& log, const Request& request);
/// Without a name, every account.
Answer explain(FileReader& files, const InputFile& log, const std::optional<std::string>& name, const Request& request);
Answer status(FileReader& files, const InputFile& log, const Request& request);
/// Whatever has all the words in its name, title or formation.
Answer find(FileReader& files, const InputFile& log, const std::vector<std::string>& words, const Request& request);
Answer diff(FileReader& files, const InputFile& a, const InputFile& b, const Request& request);
/// `progress` hears how many logs have been started.
Answer standings(FileReader& files, const std::vector<InputFile>& logs, const Request& request,
                 const std::function<void(std::size_t)>& progress = {});
/// Each setting, as it is by default or as a log leaves it.
Answer rules(const Request& request);
Answer rules(FileReader& files, const InputFile& log, const Request& request);

enum class Adding : std::uint8_t { if_upheld, despite_findings, dry_run };

struct Addition {
  Answer answer;
  std::optional<std::string> bytes;  ///< What the front end is to append to the log, if anything.
};

/// Checks statements against the end of a log, and tells what they change.
Addition add(FileReader& files, const InputFile& log, const InputFile& statements, Adding adding,
             const Request& request);

/// The lines are those of the file as it was given.
struct Change {
  std::uint32_t first_line = 0;
  std::uint32_t last_line = 0;
  std::string what;     ///< The statement as it was typed, or the harm that was undone.
  std::string written;  ///< The statement that takes its place.
};

struct Mended {
  std::string text;
  std::vector<Change> changes;
  Diagnostics left;         ///< The errors that the log has with that text.
  Diagnostics diagnostics;  ///< Why there is no text, if there is none.
};

/// Undoes what email did to `part`, and applies each fix that has no rival. `part` is the log itself, a file that it
/// includes, or else lines to follow it.
Mended fix(FileReader& files, const InputFile& log, const InputFile& part, const Request& request);

/// The text of a new log.
struct Draft {
  std::string log;
  std::string headline;            ///< What was imported.
  std::vector<std::string> notes;  ///< What was guessed or left out.
  Diagnostics diagnostics;
};

Draft init(const std::vector<std::string>& rule_sets, const Request& request);

struct ScenarioImport {
  InputFile scenario;
  /// Is given the file name that the scenario has for it. Nothing if it cannot be found.
  std::function<std::optional<InputFile>(const std::string& name)> order_of_battle;
  std::vector<tiller_files::WantedCamp> sides;
  std::optional<std::string> first;
  std::optional<std::vector<std::string>> rule_sets;  ///< By default, the first that is built in.
};

Draft import_scenario(const ScenarioImport& wanted, const Request& request);

struct SheetImport {
  std::vector<InputFile> sheets;                      ///< Of players, cities, units, leaders or battles, in any order.
  std::optional<std::vector<std::string>> rule_sets;  ///< By default, the first that is a campaign's.
  std::optional<std::string> first;
  bool bare = false;  ///< Only the lines to add to a log, even if the sheets could make a whole one.
};

/// A whole log if the sheets declare all that they name, and otherwise lines to add to one.
Draft import_sheets(const SheetImport& wanted, const Request& request);

/// Whether replacing the file could destroy somebody's record of a game.
bool may_be_log(const InputFile& file);

}  // namespace adjutant
