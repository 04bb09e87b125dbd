# The toolchain of the browser's edition, inside the root that in-root makes.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})

list(APPEND CMAKE_FIND_ROOT_PATH /ports/web)
set(ENV{PKG_CONFIG_LIBDIR} /ports/web/lib/pkgconfig)

