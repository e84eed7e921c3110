#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/text/unicode.hpp"
#include "parser/values.hpp"

namespace adjutant {

/// One set of names, matched however they are spelt. Looking names up is the replay's largest cost, and an
/// open-addressed table does it faster than std::unordered_map; Boost has one only from 1.81.
template <class T>
class NameTable {
 public:
  /// Valid until the next `add`.
  [[nodiscard]] const T* find(const Name& name) const {
    // Nearly every name is a bare ASCII word, whose key is only its lower case and need not be built.
    const Slot* slot = unicode::is_ascii(name.at.front()) && name.at.front() != '"' ? &slots_[probe(name.at)] : nullptr;
    if (slot == nullptr || slot->entry == vacant) slot = &slots_[probe(name.key())];
    return slot->entry == vacant || !values_[slot->entry] ? nullptr : &*values_[slot->entry];
  }

  void add(const Name& name, T value) { at(name.key()) = value; }
  void remove(const Name& name) { at(name.key()).reset(); }
  /// Counts every name that it has ever held.
  [[nodiscard]] std::size_t size() const { return keys_.size(); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;
  static constexpr std::size_t exact_bytes = 7;  ///< Two keys of one size up to this never have the same hash.

  struct Slot {
    std::uint64_t hash = 0;
    std::uint32_t size = 0;
    std::uint32_t entry = vacant;
  };

  static std::uint64_t hash_of(std::string_view key) {
    std::uint64_t hash = 0;
    for (const char c : key) hash = hash * 257 + static_cast<unsigned char>(unicode::lower(c));
    return hash;
  }

  /// The slot that holds the key, or else the one where it would go.
  [[nodiscard]] std::size_t probe(std::string_view key) const {
    const std::uint64_t hash = hash_of(key);
    for (auto index = static_cast<std::size_t>(hash * 0x9E3779B97F4A7C15 >> 32);; ++index) {
      index &= slots_.size() - 1;
      const Slot& slot = slots_[index];
      if (slot.entry == vacant) return index;
      if (slot.hash != hash || slot.size != key.size()) continue;
      if (key.size() <= exact_bytes || std::ranges::equal(key, keys_[slot.entry], {}, unicode::lower)) return index;
    }
  }

  void index(std::size_t entry) {
    const std::string& key = keys_[entry];
    slots_[probe(key)] = {hash_of(key), static_cast<std::uint32_t>(key.size()), static_cast<std::uint32_t>(entry)};
  }

  std::optional<T>& at(std::string key) {
    if (const std::uint32_t entry = slots_[probe(key)].entry; entry != vacant) return values_[entry];
    keys_.push_back(std::move(key));
    index(keys_.size() - 1);
    if (keys_.size() * 3 > slots_.size()) {
      slots_.assign(slots_.size() * 2, {});
      for (std::size_t entry = 0; entry < keys_.size(); ++entry) index(entry);
    }
    return values_.emplace_back();
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::vector<std::string> keys_;
  std::vector<std::optional<T>> values_;
};

}  // namespace adjutant
