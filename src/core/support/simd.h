// Vector instructions, chosen at run time.
#pragma once

#include <algorithm>
#include <cstring>
#include <type_traits>

// GCC on Windows does not align the stack for wide registers.
#if defined(__x86_64__) && !defined(_WIN32)
#define GRAPHMEAN_WIDE_REGISTERS
#include <xmmintrin.h>
#endif

namespace graphmean {

// Numbers that lie side by side in memory, within one cache line.
template <class Value, int kCount>
struct alignas(sizeof(Value) * kCount) Lanes {
  using Scalar = Value;
  static constexpr int kLanes = kCount;
  Value lane[kCount];
};

// Lanes held in registers of the given size. They start as zeros.
template <class Row, int kRegisterBytes>
class Pack {
 public:
  using Scalar = typename Row::Scalar;
  static constexpr int kBytes = std::min<int>(kRegisterBytes, sizeof(Row));
  static constexpr int kRegisters = sizeof(Row) / kBytes;

  Pack() = default;
  explicit Pack(const Row& row) {
#pragma GCC unroll 4
    for (int i = 0; i < kRegisters; ++i) {
      Register loaded;
      std::memcpy(&loaded, row.lane + i * kBytes / sizeof(Scalar), kBytes);
      registers_[i] = loaded;
    }
  }

  // Adds `other` times a scalar, or lane by lane times a Pack.
  template <class Factor>
  void add(const Factor& factor, const Pack& other) {
#pragma GCC unroll 4
    for (int i = 0; i < kRegisters; ++i) {
      if constexpr (std::is_same_v<Factor, Pack>) {
        registers_[i] += factor.registers_[i] * other.registers_[i];
      } else {
        registers_[i] += static_cast<Scalar>(factor) * other.registers_[i];
      }
    }
  }

  void scale(Scalar factor) {
#pragma GCC unroll 4
    for (int i = 0; i < kRegisters; ++i) registers_[i] *= factor;
  }

  void store(Row& row) const {
#pragma GCC unroll 4
    for (int i = 0; i < kRegisters; ++i) {
      const Register stored = registers_[i];
      std::memcpy(row.lane + i * kBytes / sizeof(Scalar), &stored, kBytes);
    }
  }

 private:
  using Register __attribute__((vector_size(kBytes))) = Scalar;
  Register registers_[kRegisters] = {};
};

template <int kBytes>
using RegisterSize = std::integral_constant<int, kBytes>;

template <class Kernel, class... Arguments>
__attribute__((flatten, noinline)) void run_portably(const Kernel& kernel, Arguments... arguments) {
  kernel(RegisterSize<16>(), arguments...);
}

#ifdef GRAPHMEAN_WIDE_REGISTERS

// The size in use. A test may lower it, to run the paths of other processors.
inline int register_bytes = [] {
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return 16;
  return __builtin_cpu_supports("avx512vl") ? 64 : 32;
}();

template <class Kernel, class... Arguments>
__attribute__((flatten, target("avx2,fma"))) void run_with_avx2(const Kernel& kernel,
                                                                Arguments... arguments) {
  kernel(RegisterSize<32>(), arguments...);
}

template <class Kernel, class... Arguments>
__attribute__((flatten, target("avx512f,avx512vl,fma"))) void run_with_avx512(
    const Kernel& kernel, Arguments... arguments) {
  kernel(RegisterSize<64>(), arguments...);
}

// Eigenvectors decay along paths, and Intel processors are a hundred times slower on subnormals.
class FlushToZero {
 public:
  FlushToZero() { _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON); }
  ~FlushToZero() { _MM_SET_FLUSH_ZERO_MODE(before_); }

 private:
  unsigned before_ = _MM_GET_FLUSH_ZERO_MODE();
};

#else

inline int register_bytes = 16;

#endif

// Calls kernel(RegisterSize, arguments...), compiled for the widest registers at hand. Clang
// inlines only that call, so any large function that the kernel calls must be marked always_inline.
template <class Kernel, class... Arguments>
void vectorised(const Kernel& kernel, Arguments... arguments) {
#ifdef GRAPHMEAN_WIDE_REGISTERS
  const FlushToZero flush;
  if (register_bytes == 64) return run_with_avx512(kernel, arguments...);
  if (register_bytes == 32) return run_with_avx2(kernel, arguments...);
#endif
  run_portably(kernel, arguments...);
}

}  // namespace graphmean
