#pragma once

#include <array>

#include "parser/language/values.hpp"
#include "parser/text/files.hpp"

/// A club's own sheets: its results, its members, and the points that it gives for duties.
namespace adjutant::seasons {

struct Camp {
  std::string side;
  std::vector<std::string> players;
  std::optional<Amount> bonus;  ///< None if the sheet has no such column.
};

/// A game, or one front of it.
struct Bout {
  Origin origin;
  std::optional<std::string> date;
  std::string scenario;
  std::string id;
  std::string club;
  std::string front;
  std::array<Camp, 2> camps;
  std::int64_t turns = 0;        ///< Completed.
  std::optional<Result> result;  ///< None while it is being played.
  std::optional<std::size_t> winner;
  bool is_maneuver = false;
};

struct Enrolment {
  Origin origin;
  std::string name;
  std::string side;
  std::optional<Amount> opening;
};

struct Duty {
  Origin origin;
  std::string member;
  std::string what;
  std::optional<std::string> date;
  Amount points;
};

struct Season {
  std::vector<Bout> bouts;
  std::vector<Enrolment> members;
  std::vector<Duty> duties;
  std::vector<std::string> notes;  ///< What was not read.
};

/// By its name alone.
bool is_spreadsheet(const InputFile& file);
/// Whether it has the headings of results or of duties, or opening points. A campaign's sheets have none of those.
bool has_season(const InputFile& file);
/// Adds what a CSV file or a workbook's tabs hold.
void read_season(const InputFile& file, Season& season, Diagnostics& diagnostics);

/// A result in words that `read_season` reads back.
std::string result_in_words(const Bout& bout);

}  // namespace adjutant::seasons
