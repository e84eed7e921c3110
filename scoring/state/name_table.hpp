#pragma once

#include <string>
#include <unordered_map>

#include "parser/text/unicode.hpp"
#include "parser/values.hpp"

namespace adjutant {

/// One set of names, matched however they are spelt.
template <class T>
class NameTable {
 public:
  [[nodiscard]] const T* find(const Name& name) const {
    // Nearly every name is a bare ASCII word, whose key is only its lower case and need not be built.
    auto found = unicode::is_ascii(name.at.front()) && name.at.front() != '"' ? entries_.find(name.at) : entries_.end();
    if (found == entries_.end()) found = entries_.find(name.key());
    return found == entries_.end() ? nullptr : &found->second;
  }
  void add(const Name& name, T value) { entries_.insert_or_assign(name.key(), value); }
  void remove(const Name& name) { entries_.erase(name.key()); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  struct AnyCase {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const {
      std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
      for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c | 0x20)) * 0x100000001B3;
      return static_cast<std::size_t>(hash);
    }
    bool operator()(std::string_view a, std::string_view b) const {
      return std::ranges::equal(a, b, {}, unicode::lower, unicode::lower);
    }
  };

  std::unordered_map<std::string, T, AnyCase, AnyCase> entries_;
};

}  // namespace adjutant
