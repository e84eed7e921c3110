#pragma once

#include <set>

#include "parser/text/files.hpp"
#include "scoring/books/settings.hpp"

/// Finds what a refused statement was meant to be.
namespace adjutant::mending {

struct Mending {
  Origin origin;
  std::string typed;
  std::vector<Fix> fixes;  ///< Empty if it seems to be meant as a statement, but there is none to offer.
};

/// Whether these are one fix with no caveat, which is all that is ever applied.
bool is_sure(const std::vector<Fix>& fixes);

struct Conditions {
  std::size_t most_refusals = SIZE_MAX;
  /// To try a reading that is not kept, it must replay the log so far. After replaying this many statements, it tries
  /// only a reading that has no rival and no caveat.
  std::size_t most_replayed = 2'000'000;
  /// The lines that may be the end of a wrapped comment, each with its file's identity.
  std::set<std::pair<std::string, std::uint32_t>> under_comments;
};

struct Mendings {
  std::vector<Mending> list;
  std::size_t replayed = 0;  ///< The statements that were played again after starting over.
};

/// Reads the files as one log, and judges each line in the game that the sure fixes above it leave. It stops quietly
/// at a mistake that stops the reading.
Mendings find_fixes(FileReader& files, const std::vector<InputFile>& log, const Settings& settings,
                    const Conditions& conditions);

/// Gives a log's errors their fixes. Where a mail program caused a crowd of them, one message takes their place.
void offer_fixes(Diagnostics& diagnostics, FileReader& files, const InputFile& log, const Settings& settings);

void attach_fixes(Diagnostics& diagnostics, const Mendings& mendings);

/// The lines of that file that are refused, but seem to be meant as statements.
std::set<std::uint32_t> lines_meant_as_statements(const Mendings& mendings, const InputFile& file);

}  // namespace adjutant::mending
