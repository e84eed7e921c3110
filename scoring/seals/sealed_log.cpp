#include "scoring/seals/sealed_log.hpp"

#include <fmt/format.h>
#include <sha2.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "parser/text/unicode.hpp"
#include "parser/text/words.hpp"
#include "scoring/seals/canonical.hpp"

namespace adjutant::seals {
namespace {

constexpr std::size_t code_digits = 32;
/// Closes a seal's checks. Were such a seal taken literally, anything after a `#` could be slipped into a name.
constexpr std::string_view as_scored = "scored";

std::string in_hexadecimal(std::span<const std::uint8_t> bytes) {
  std::string digits;
  for (const std::uint8_t byte : bytes) digits += fmt::format("{:02x}", byte);
  return digits;
}

/// SHA-256 of lines.
class Hash {
 public:
  Hash() { SHA256Init(&context_); }

  void add(std::string line) {
    line += '\n';
    SHA256Update(&context_, reinterpret_cast<const std::uint8_t*>(line.data()), line.size());
  }

  /// Of the lines so far.
  [[nodiscard]] std::string digest() const {
    SHA2_CTX finished = context_;
    std::array<std::uint8_t, SHA256_DIGEST_LENGTH> bytes{};
    SHA256Final(bytes.data(), &finished);
    return in_hexadecimal(bytes);
  }

 private:
  SHA2_CTX context_{};
};

/// Gives the code of each seal in turn. It covers the earlier seal lines, so that no correction can be dropped.
class Chain {
 public:
  Chain() { hash_.add("adjutant seal 1"); }

  std::string next(std::string_view statement, const std::string& digest) {
    const std::string line = Canonical().of(statement);
    Hash own = hash_;
    own.add(line.substr(line.find(' ', line.find(' ') + 1) + 1));
    own.add(digest);
    hash_.add(line);
    return tidy_code(own.digest().substr(0, code_digits));
  }

 private:
  Hash hash_;
};

SealLine read_seal_line(const event::Seal& e, const Statement& statement) {
  SealLine seal{statement,
                or_else(tidy_code(e.code.text()), e.code.text()),
                {static_cast<TurnNumber>(e.turn.value), e.ended},
                e.serial.value};
  if (e.old_code)
    seal.correction = Correction{seal.stage.turn, static_cast<TurnNumber>(e.changed_from.value), e.why.text(),
                                 e.old_code->key(), seal.code};
  for (const Name& check : e.checks) seal.checks.push_back(check.key());
  seal.is_as_scored = std::erase(seal.checks, as_scored) > 0;
  return seal;
}

/// "3/0a1b2c3d" is of turn 3, and "end/0a1b2c3d" of the ending.
Stage stage_of(const std::string& check, const SealLine& seal) {
  if (check.starts_with("end/")) return {seal.stage.turn, true};
  Stage stage;
  std::from_chars(check.data(), check.data() + check.size(), stage.turn);
  return {std::max(stage.turn, 0)};
}

}  // namespace

std::string tidy_code(std::string_view typed) {
  // It may come with the words around it, and a word or a turn's number may look like part of it.
  const std::vector<std::string> words = plain_words(typed);
  std::vector<std::string> runs(1);
  for (const std::string& word : words) {
    const bool is_part = word.size() % 4 == 0 && word.find_first_not_of("0123456789abcdef") == std::string::npos;
    is_part ? runs.back() += word : runs.emplace_back();
  }
  runs.push_back(joined(words, ""));
  const auto found = std::ranges::find(runs, code_digits, &std::string::size);
  if (found == runs.end() || found->find_first_not_of("0123456789abcdef") != std::string::npos) return {};
  std::string code;
  for (std::size_t at = 0; at < code_digits; at += 4) code += (at > 0 ? "-" : "") + found->substr(at, 4);
  return code;
}

SealedLog::SealedLog(const std::vector<InputFile>& parts, FileReader& files)
    : SealedLog(parts, files, LogReading::as_meant) {
  if (was_literal_ || std::ranges::all_of(seals_, &SealLine::holds)) return;
  try {
    const SealedLog literal(parts, files, LogReading::literal);
    for (SealLine& seal : seals_) {
      const auto twin = std::ranges::find(literal.seals_, seal.code, &SealLine::true_code);
      seal.is_literal = !seal.holds() && twin != literal.seals_.end() && !twin->is_as_scored;
      if (seal.is_literal) seal.true_code = seal.code;
    }
  } catch (const Failure&) {
    return;  // No seal was ever made of a log that cannot be read so.
  }
}

SealedLog::SealedLog(const std::vector<InputFile>& parts, FileReader& files, LogReading reading) {
  Diagnostics diagnostics;
  Canonical canonical;
  Hash hash;
  Stage stage;
  bool has_gap = false;
  for (const InputFile& part : parts) {
    LogReader reader(part, files, diagnostics, reading);
    while (const Event* event = reader.next()) {
      if (const auto* seal = std::get_if<event::Seal>(event))
        seals_.push_back(read_seal_line(*seal, reader.statement()));
      if (timing_of(*event).in_no_turn) continue;
      const auto* turn = std::get_if<event::Turn>(event);
      const Stage next = turn != nullptr ? Stage{static_cast<TurnNumber>(turn->number.value)}
                                         : Stage{stage.turn, std::holds_alternative<event::End>(*event)};
      if (next > stage) periods_.push_back({std::exchange(stage, next), hash.digest()});
      hash.add(canonical.of(reader.statement().text()));
      const auto* unread = std::get_if<event::Unreadable>(event);
      has_gap = has_gap || (unread != nullptr && unread->keyword == "include");
    }
    was_literal_ = was_literal_ && reader.was_literal();
  }
  periods_.push_back({stage, hash.digest()});
  has_unreadable_lines = diagnostics.has_errors();
  if (has_gap) gaps = std::move(diagnostics);
  std::ranges::stable_sort(seals_, {}, &SealLine::serial);
  Chain chain;
  for (SealLine& seal : seals_) seal.true_code = chain.next(seal.statement.text(), digest_at(seal.stage));
}

std::vector<SealedLog::Period>::const_iterator SealedLog::period_after(Stage stage) const {
  return std::ranges::upper_bound(periods_, stage, {}, &Period::stage);
}

std::string SealedLog::check_at(Stage stage) const {
  return fmt::format("{}/{}", stage.ended ? "end" : std::to_string(stage.turn), digest_at(stage).substr(0, 8));
}

std::vector<std::string> SealedLog::checks_after(std::optional<Stage> stage) const {
  // They have to fit in one statement.
  constexpr std::ptrdiff_t most = 1000;
  const std::ptrdiff_t count = periods_.end() - (stage ? period_after(*stage) : periods_.begin());
  const std::ptrdiff_t stride = (count + most - 1) / most;
  std::vector<std::string> checks;
  for (std::ptrdiff_t left = count; left > 0; --left) {
    if ((left - 1) % stride == 0) checks.push_back(check_at((periods_.end() - left)->stage));
  }
  return checks;
}

std::size_t SealedLog::first_standing() const {
  std::size_t first = 0;
  for (std::size_t i = 0; i < seals_.size(); ++i) {
    if (seals_[i].correction) first = i;
  }
  return first;
}

std::optional<Breach> SealedLog::breach_from(std::size_t seal) const {
  while (seal < seals_.size() && seals_[seal].holds()) ++seal;
  if (seal >= seals_.size()) return std::nullopt;
  const SealLine& broken = seals_[seal];
  if (std::ranges::count(broken.checks, check_at(broken.stage)) > 0) return Breach{seal};
  auto suspect = seal > 0 && !broken.correction ? period_after(seals_[seal - 1].stage) : periods_.begin();
  for (const std::string& check : broken.checks) {
    const Stage stage = stage_of(check, broken);
    if (check == check_at(stage)) {
      suspect = period_after(stage);
    } else {
      const bool has_unchecked = suspect != periods_.end() && suspect->stage < stage;
      return has_unchecked ? Breach{seal, suspect->stage, stage} : Breach{seal, stage};
    }
  }
  return Breach{seal};
}

std::vector<std::string> SealedLog::next_seal(std::span<const std::uint8_t, 16> salt,
                                              const std::optional<std::string>& reason) const {
  const Stage stage = last_stage();
  std::string rest = fmt::format("turn {}{} serial {} salt {}", stage.turn, stage.ended ? " ended" : "",
                                 seals_.empty() ? 1 : seals_.back().serial + 1, tidy_code(in_hexadecimal(salt)));
  if (reason) {
    const Breach breach = breach_from(first_standing()).value();
    rest += fmt::format(" corrects {} from {} {}", typed_name(seals_.back().code),
                        breach.first.value_or(seals_[breach.seal].stage).turn, in_quotes(*reason));
  }
  // A correction takes over from all the earlier seals, and so needs all their checks.
  const std::vector<std::string> checks = checks_after(
      reason || seals_.empty() || seals_.back().is_literal ? std::nullopt : std::optional(seals_.back().stage));
  Chain chain;
  for (const SealLine& seal : seals_) chain.next(seal.statement.text(), "");
  const std::string code =
      chain.next(fmt::format("seal CODE {} checks {}, {}", rest, joined(checks, ", "), as_scored), digest_at(stage));

  constexpr std::size_t checks_a_line = 6;
  std::vector<std::string> lines{fmt::format("seal {} {} checks", code, rest)};
  for (std::size_t i = 0; i < checks.size(); ++i) {
    if (i % checks_a_line == 2) lines.emplace_back(" ");
    lines.back() += fmt::format(" {},", checks[i]);
  }
  lines.back() += fmt::format(" {}", as_scored);
  return lines;
}

}  // namespace adjutant::seals
