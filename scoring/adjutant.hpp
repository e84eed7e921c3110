#pragma once

#include <array>
#include <functional>

#include "parser/gamefiles/set_up.hpp"
#include "parser/text/files.hpp"
#include "scoring/books/clubs.hpp"
#include "scoring/books/ids.hpp"
#include "scoring/report/answer.hpp"
#include "scoring/report/open_question.hpp"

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

/// Whom an answer is for.
struct Audience {
  enum class Kind : std::uint8_t { umpire, everyone, side, player };
  Kind kind = Kind::umpire;
  std::string name;  ///< Of the side or the player.
};

enum class Question : std::uint8_t { other, score, status, explain, find, diff, map, story };
/// Any other pairing is an error, so that the umpire's copy is never taken for somebody else's.
bool serves(Question question, Audience::Kind kind);

/// What a club's table is sorted by.
enum class Ranking : std::uint8_t { wins, rate, points, games };
inline constexpr std::array ranking_words{"wins", "rate", "points", "games"};

/// Two names of one player.
struct SamePlayer {
  std::string name;
  std::string counted_as;
};

/// For `standings`.
struct TableChoices {
  std::optional<Ranking> by;         ///< By default, each club's own order.
  std::optional<std::string> from;   ///< A season's first day, month or year: 2026-03-14, 2026-03 or 2026.
  std::optional<std::string> until;  ///< Its last.
  std::vector<SamePlayer> same;
  std::vector<std::string> rule_sets;  ///< For the rows of a sheet that name no club.
  std::vector<InputFile> members;      ///< Sheets, whatever they are called.
  std::optional<std::string> player;   ///< For his service record, in place of the tables.
  bool with_records = false;           ///< The tables are followed by each member's.
};

/// A question ignores the parts that it has no use for.
struct Request {
  std::optional<TurnNumber> turn;   ///< As things stood when that turn closed.
  std::optional<TurnNumber> since;  ///< With each figure's change since that turn closed.
  std::vector<WhatIf> what_ifs;
  bool in_detail = false;  ///< A score gains charts and all its postings, and a club's table the games behind it.
  Diagnostics notices;     ///< What the front end noticed in finding the files, to be told with the rest.
  Clubs clubs;
  Wording wording;
  Audience audience;
  TableChoices table;
  bool without_fixes = false;     ///< Errors come much sooner, for an editor that asks at each keystroke.
  bool without_postings = false;  ///< A score in detail has only its charts, for a page that explains on demand.
  /// For a forum. No report then has a private note. Of a campaign or a game that still runs, the score is the
  /// public's.
  bool to_post = false;
  /// Finds the game's map. It is given the file name that the log has for it, which may be empty.
  std::function<std::optional<InputFile>(const std::string& name)> terrain;
  tiller_files::Nearby nearby;
};

/// For a side it is a briefing, and for a player his statement.
Answer score(FileReader& files, const InputFile& log, const Request& request);
/// The same in five lines, and always `to_post`.
Answer brief(FileReader& files, const InputFile& log, const Request& request);
Answer audit(FileReader& files, const InputFile& log, const Request& request);
/// Without a name, every account.
Answer explain(FileReader& files, const InputFile& log, const std::optional<std::string>& name, const Request& request);
Answer status(FileReader& files, const InputFile& log, const Request& request);
/// Whatever has all the words in its name, title or formation.
Answer find(FileReader& files, const InputFile& log, const std::vector<std::string>& words, const Request& request);
/// If a log has errors, the answer has the statements that differ as well as those.
Answer diff(FileReader& files, const InputFile& a, const InputFile& b, const Request& request);
/// Among the logs may be a club's sheets of results, members and duties. `progress` hears how many files have been
/// started.
Answer standings(FileReader& files, const std::vector<InputFile>& logs, const Request& request,
                 const std::function<void(std::size_t)>& progress = {});
/// The same games as one sheet of results, which `standings` reads back. A game that a sheet cannot hold gets a
/// warning.
Answer results_sheet(FileReader& files, const std::vector<InputFile>& logs, const Request& request);
/// Whether it is one of a club's sheets, and not a campaign's.
bool is_club_sheet(const InputFile& file);
/// The field after the last turn, as the answer's `image`.
Answer draw_map(FileReader& files, const InputFile& log, const Request& request);
/// Of a game that still runs, there is only a side's own. In detail, it has maps.
Answer after_action_report(FileReader& files, const InputFile& log, const Request& request);

/// A battle's map in layers of SVG, for a front end that zooms it and plays the turns.
struct Atlas {
  /// What is drawn at a size to suit the zoom: the counters' shapes, and the names.
  struct Zoom {
    double units_to_a_pixel = 1;
    std::string svg;
  };
  /// In a frame, a stack has its hex as `data-hex`, and these as `data-pieces`, by their places in the list.
  struct Entry {
    std::string name;
    std::string label;
    std::size_t side = 0;
    bool is_leader = false;
    bool is_unplaced = false;  ///< It is in play, but nowhere yet.
  };
  struct Goal {
    std::string label;
    Hex hex;
    bool is_main = false;
    Origin declared;
  };
  struct Frame {
    TurnNumber turn = 0;
    std::string caption;
    std::string svg;
  };

  std::array<double, 4> box{};    ///< Left, top, width and height.
  std::array<double, 2> steps{};  ///< From a hex to the next column's, and to the next row's.
  bool even_columns_low = true;
  std::string style;
  std::string ground;
  std::string legend;
  std::vector<Zoom> zooms;  ///< The farthest first.
  std::vector<Frame> frames;
  std::string title;
  std::vector<Entry> pieces;
  std::vector<Goal> objectives;
  std::vector<std::string> notes;
  Diagnostics diagnostics;
};

/// With the turns from `first` to `last` that the log reaches.
Atlas atlas(FileReader& files, const InputFile& log, TurnNumber first, TurnNumber last, const Request& request);

/// Each setting, as it is by default or as a log leaves it.
Answer rules(const Request& request);
Answer rules(FileReader& files, const InputFile& log, const Request& request);

enum class Adding : std::uint8_t { if_upheld, despite_findings, dry_run };

struct Addition {
  Answer answer;
  std::optional<std::string> bytes;  ///< What the front end is to append to `file`, if anything.
  std::string file;                  ///< The name of the log, or of the part of it that was asked for.
};

/// The file at whose end new statements join the open turn: the log itself, or one that it includes.
InputFile open_turn_file(FileReader& files, const InputFile& log);

/// Checks statements against the end of `part`, which is the log itself or a file that it includes, and tells what they
/// change. If `part` is to be a new file, give it no bytes and, as its identity, the path that it will have, in the
/// same form as the log's.
Addition add(FileReader& files, const InputFile& log, const InputFile& part, const InputFile& statements, Adding adding,
             const Request& request);

struct Sealing {
  /// From the system's source of secrets. Whoever can guess them can test guesses at the log against the code.
  std::array<std::uint8_t, 16> random_bytes{};
  std::optional<std::string> correction;  ///< Why something that was sealed has been changed.
  std::optional<InputFile> part;          ///< As for `add`; by default the log itself.
  bool releases_reason = false;           ///< The correction's may name a secret.
};

/// Closes the books to the last turn. The code is the answer's `seal`. There are no bytes if they are closed already,
/// if a seal is broken and no correction is given, if a file is being skipped, or if a secret would leave.
Addition seal(FileReader& files, const InputFile& log, const Sealing& sealing, const Request& request);
/// Which turn a published code vouches for. The answer is disputed if this is not the log that was sealed.
Answer verify(FileReader& files, const InputFile& log, const std::string& code, const Request& request);

struct Document {
  std::string name;  ///< A path such as `players/ames.html`, in ASCII and safe on any system.
  std::string bytes;
  Audience audience;
};

struct Publication {
  Answer answer;                    ///< For the umpire: what there is, and the log's diagnostics.
  std::vector<Document> documents;  ///< None with an error, a broken seal, a skipped file or a secret let slip.
};

/// The week's mail: the public page, the leaderboard, each side's briefing, each player's statement, and a sheet for
/// mail merge. Without `since`, the week is the last turn.
Publication publish(FileReader& files, const InputFile& log, Format format, const Request& request);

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
  Diagnostics left;         ///< The errors that the log has with that text, or else a broken seal.
  Diagnostics diagnostics;  ///< Why there is no text, if there is none.
};

/// Undoes what email did to `part`, and applies each fix that has no rival and no caveat. `part` is the log itself, a
/// file that it includes, or else lines to follow it.
Mended fix(FileReader& files, const InputFile& log, const InputFile& part, const Request& request);

/// The text of a new log, or of lines to add to one.
struct Draft {
  struct Change {
    std::string heading;  ///< "Moves".
    std::string words;
  };
  /// What cannot be written until the umpire says so.
  struct Query {
    std::string text;
    std::string line;  ///< For a yes.
  };

  std::string log;
  std::string headline;            ///< What was imported.
  std::vector<std::string> notes;  ///< What was guessed or left out.
  Diagnostics diagnostics;
  // Only in updating a log.
  std::vector<Change> changes;
  std::vector<Query> questions;
  std::string before_answers;  ///< The `turn` line that their lines need, if `log` does not have it.
  // Only from saves.
  OpenQuestions open;  ///< These are in the log, and wait there.
  std::vector<std::string> sides;
  bool shows_both_armies = false;  ///< Of a game that still runs.
};

Draft init(const std::vector<std::string>& rule_sets, const Request& request);

struct ScenarioImport {
  std::vector<InputFile> files;  ///< A scenario, saves of it, or both, in any order.
  tiller_files::Nearby nearby;   ///< For whatever else is needed.
  std::optional<InputFile> order_of_battle;
  std::optional<InputFile> terrain;
  std::vector<tiller_files::WantedCamp> sides;
  std::optional<std::string> first;
  std::optional<std::vector<std::string>> rule_sets;  ///< By default, the first that is built in.
  bool is_over = false;                               ///< The game ended with the last save.
  /// How the new log is to name its map. By default, without its folders.
  std::function<std::string(const InputFile& map)> path_from_log;
  std::function<void(std::size_t done, std::size_t all)> progress;
};

/// A scenario's set-up, and then the turns that its saves show.
Draft import_scenario(const ScenarioImport& wanted, const Request& request);
/// Only the lines that the log lacks. Whatever it claims and a save denies is a finding.
Draft update_from_saves(FileReader& files, const InputFile& log, const ScenarioImport& wanted, const Request& request);

struct SheetImport {
  std::vector<InputFile> sheets;                      ///< Of players, cities, units, leaders or battles, in any order.
  std::optional<std::vector<std::string>> rule_sets;  ///< By default, the first that is a campaign's.
  std::optional<std::string> first;
  bool bare = false;                 ///< Only the lines to add to a log, even if the sheets could make a whole one.
  std::optional<std::string> title;  ///< The game's.
};

/// A whole log if the sheets declare all that they name, and otherwise lines to add to one.
Draft import_sheets(const SheetImport& wanted, const Request& request);
/// Only the lines that bring a log to what the sheets say.
Draft update_from_sheets(FileReader& files, const InputFile& log, const std::vector<InputFile>& sheets,
                         const Request& request);

}  // namespace adjutant
