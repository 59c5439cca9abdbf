// For code that is written once and compiled into each kernel's entry point, with that target.
#pragma once

#define FLIPCHECK_IN_KERNEL __attribute__((always_inline)) inline
