// Node.js exits with code 1 at an uncaught exception. process/watch.hpp reads this mark.
process.on("uncaughtExceptionMonitor", (error) => {
  if (process.listenerCount("uncaughtException") > 0) return;
  require("fs").writeSync(2, `\0flipcheck-exception:${error?.name ?? "Error"}\0`);
});
