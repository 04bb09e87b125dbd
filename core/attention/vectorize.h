#pragma once

/// Compiles a loop once per instruction set and picks one at load time, so one binary is portable and fast.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__SANITIZE_THREAD__)
#define MIRADAS_VECTORIZED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define MIRADAS_VECTORIZED
#endif
