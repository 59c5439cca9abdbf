// How each language is built, for the table in languages.cpp.
#pragma once

#include "harness/toolchain/program.hpp"

namespace flipcheck {

Program build_c_family(const Source& source, Variant variant, const fs::path& folder);
Program build_java(const Source& source, Variant variant, const fs::path& folder);
Program build_kotlin(const Source& source, Variant variant, const fs::path& folder);
Program build_python(const Source& source, Variant variant, const fs::path& folder);
Program build_python2(const Source& source, Variant variant, const fs::path& folder);
Program build_script(const Source& source, Variant variant, const fs::path& folder);
Program build_checktestdata(const Source& source, Variant variant, const fs::path& folder);
Program build_with_scripts(const Source& source, Variant variant, const fs::path& folder);

}  // namespace flipcheck
