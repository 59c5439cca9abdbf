# Debian's g++-aarch64-linux-gnu. The tool's libraries are used as headers, so the host's will do.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
file(GLOB host_packages /usr/lib/*/cmake/fmt)
list(APPEND CMAKE_PREFIX_PATH ${host_packages})
