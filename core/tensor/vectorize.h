#pragma once

// ThreadSanitizer is not ready yet when the loader makes the choice below. Clang and GCC announce it
// differently.
#ifdef __has_feature
#if __has_feature(thread_sanitizer)
#define MIRADAS_THREAD_SANITIZER
#endif
#endif

/// Compiles a loop once per instruction set and picks one at load time, so one binary is portable and fast.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__SANITIZE_THREAD__) &&                              \
    !defined(MIRADAS_THREAD_SANITIZER)
#define MIRADAS_VECTORIZED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define MIRADAS_VECTORIZED
#endif
