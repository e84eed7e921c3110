#pragma once

#include <boost/crc.hpp>

#include "scoring/report/answer.hpp"

namespace adjutant {

/// Passes a document on in pieces as it is laid out, so that a large one is never held whole.
class Writer {
 public:
  /// What stands before the checksum of a signed document.
  static constexpr std::string_view signature = "Written by adjutant, checksum ";

  Writer(const Sink& sink, bool signs) : sink_(sink), signs_(signs) {}

  Writer& operator+=(std::string_view text);
  /// Ends the document with `closing`. If it is to be signed, the signature comes first, between `before` and `after`.
  void sign_off(std::string_view before, std::string_view after, std::string_view closing = {});
  void flush();

 private:
  const Sink& sink_;
  bool signs_;
  std::string waiting_;
  boost::crc_32_type sum_;
};

/// Whether the document's last signature is true of all the rest of it.
bool is_as_signed(std::string_view document);

}  // namespace adjutant
