#include "scoring/report/writer.hpp"

#include <fmt/format.h>

namespace adjutant {
namespace {

constexpr std::size_t checksum_digits = 8;

/// Of all that stands before the digits, which `sum` has seen, and after them.
std::string checksum_with(boost::crc_32_type sum, std::string_view rest) {
  sum.process_bytes(rest.data(), rest.size());
  return fmt::format("{:0{}x}", sum.checksum(), checksum_digits);
}

}  // namespace

Writer& Writer::operator+=(std::string_view text) {
  constexpr std::size_t piece = std::size_t{64} * 1024;
  if (signs_) sum_.process_bytes(text.data(), text.size());
  waiting_ += text;
  if (waiting_.size() >= piece) flush();
  return *this;
}

void Writer::sign_off(std::string_view before, std::string_view after, std::string_view closing) {
  if (signs_) {
    *this += fmt::format("{}{}", before, signature);
    *this += checksum_with(sum_, fmt::format("{}{}", after, closing)).append(after);
  }
  *this += closing;
}

void Writer::flush() {
  if (!waiting_.empty()) sink_(waiting_);
  waiting_.clear();
}

bool is_as_signed(std::string_view document) {
  const std::size_t start = document.rfind(Writer::signature);
  if (start == std::string_view::npos) return false;
  const std::size_t digits = start + Writer::signature.size();
  if (digits + checksum_digits > document.size()) return false;
  boost::crc_32_type sum;
  sum.process_bytes(document.data(), digits);
  return document.substr(digits, checksum_digits) == checksum_with(sum, document.substr(digits + checksum_digits));
}

}  // namespace adjutant
