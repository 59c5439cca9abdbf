// Ctrl-C as an exception, so that destructors stop programs and remove scratch folders.
#pragma once

namespace flipcheck {

struct Interrupted {
  int signal;

  /// Dies of the signal, so that a calling shell stops too.
  void end_process() const;
};

/// From now on SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE only take note.
void defer_interrupts();

/// Throws Interrupted if one has been noted.
void check_interrupt();

/// Sets a noted one aside, so that work in hand can be wound up. A second one still throws.
void postpone_interrupt();

/// Throws Interrupted if one has been noted or postponed.
void honour_interrupt();

}  // namespace flipcheck
