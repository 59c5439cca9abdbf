#pragma once

#include "harness/builtin/input_files.hpp"
