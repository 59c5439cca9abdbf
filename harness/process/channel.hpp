// Values over a socket, between flipcheck and a supervisor. Both ends are the same program.
#pragma once

#include <sys/socket.h>

#include <cstring>
#include <string>
#include <type_traits>

#include "harness/base/descriptor.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

class Channel {
 public:
  struct Closed {};

  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}

  [[nodiscard]] int number() const { return socket_.number(); }

  template <class... Values>
  void send(const Values&... values) {
    std::string message;
    (put(message, values), ...);
    for (std::string_view rest = message; !rest.empty();) {
      const ssize_t sent = ::send(number(), rest.data(), rest.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) throw Closed();
      if (sent > 0) rest.remove_prefix(sent);
    }
  }

  template <class... Values>
  void receive(Values&... values) {
    (get(values), ...);
    std::string().swap(arrived_);
    taken_ = 0;
  }

 private:
  /// The one list of each record's fields, for both directions.
  template <class Record, class Visit>
  static void each_field(Record& it, const Visit& visit) {
    if constexpr (std::is_same_v<std::remove_const_t<Record>, Launch>) {
      visit(it.words, it.limits, it.folder, it.environment, it.input_pipe, it.output_pipe,
            it.terminal, it.fixed_addresses, it.server, it.arguments, it.reusable);
    } else {
      visit(it.end, it.code, it.output, it.errors, it.cpu_seconds, it.peak_bytes, it.started,
            it.uncaught_exception);
    }
  }

  template <class Value>
  static void put(std::string& message, const Value& value) {
    if constexpr (std::is_convertible_v<Value, std::string_view>) {
      put(message, value.size());
      message += value;
    } else if constexpr (std::is_trivially_copyable_v<Value>) {
      message.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<Value, fs::path>) {
      put(message, value.native());
    } else if constexpr (std::is_same_v<Value, Words>) {
      put(message, value.size());
      for (const std::string& word : value) put(message, word);
    } else {
      each_field(value, [&](const auto&... fields) { (put(message, fields), ...); });
    }
  }

  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    } else if constexpr (std::is_same_v<Value, Words>) {
      value.resize(take_size());
      for (std::string& word : value) get(word);
    } else if constexpr (std::is_assignable_v<Value, std::string_view>) {
      value = take(take_size());
    } else {
      each_field(value, [&](auto&... fields) { (get(fields), ...); });
    }
  }

  std::size_t take_size() {
    std::size_t size = 0;
    get(size);
    return size;
  }

  std::string_view take(std::size_t size) {
    while (arrived_.size() < taken_ + size) {
      if (!socket_.read_into(arrived_)) throw Closed();
    }
    taken_ += size;
    return std::string_view(arrived_).substr(taken_ - size, size);
  }

  Descriptor socket_;
  std::string arrived_;
  std::size_t taken_ = 0;
};

}  // namespace flipcheck
