// Matrix products in 16-bit fixed point with AVX2, which is twice as fast as floats. AVX-512 is faster still,
// and gives the same results, since sums of whole numbers are exact.
#pragma once
#include <immintrin.h>

#include <cmath>
#include <cstdint>
#include <cstring>

constexpr float UNIT = 2048;  // so fixed-point numbers lie between -16 and 16

// 16 floats.
struct Floats {
    __m256 a, b;
    Floats() = default;
    Floats(__m256 a, __m256 b) : a(a), b(b) {}
    Floats(float all) : a(_mm256_set1_ps(all)), b(a) {}
    float& operator[](int i) { return reinterpret_cast<float*>(this)[i]; }
    void operator+=(Floats other) { a += other.a, b += other.b; }
};
inline Floats operator+(Floats x, Floats y) { return {x.a + y.a, x.b + y.b}; }
inline Floats operator-(Floats x, Floats y) { return {x.a - y.a, x.b - y.b}; }
inline Floats operator*(Floats x, Floats y) { return {x.a * y.a, x.b * y.b}; }
inline Floats wherePositive(Floats test, Floats x) { return {test.a > 0 ? x.a : 0, test.b > 0 ? x.b : 0}; }
inline Floats relu(Floats x) { return wherePositive(x, x); }
inline float total(Floats x) {
    const __m256 v = x.a + x.b;
    return v[0] + v[1] + v[2] + v[3] + v[4] + v[5] + v[6] + v[7];
}

// 16 pairs of fixed-point numbers, each with a low and a high half.
using Pair = uint32_t;
struct alignas(64) Pairs {
    __v8su a, b;
    Pair& operator[](int i) { return reinterpret_cast<Pair*>(this)[i]; }
};
inline Pairs operator<<(Pairs x, int bits) { return {x.a << bits, x.b << bits}; }
inline Pairs operator>>(Pairs x, int bits) { return {x.a >> bits, x.b >> bits}; }
inline Pairs operator|(Pairs x, Pairs y) { return {x.a | y.a, x.b | y.b}; }
inline Pairs operator&(Pairs x, Pair mask) { return {x.a & mask, x.b & mask}; }

inline Pair pairOf(float low, float high) { return uint16_t(std::lrint(low * UNIT)) | Pair(std::lrint(high * UNIT)) << 16; }
inline Pairs pairsOf(Floats low, Floats high) {
    auto pair = [](__m256 l, __m256 h) {
        const __m256i both = _mm256_packs_epi32(_mm256_cvtps_epi32(l * UNIT), _mm256_cvtps_epi32(h * UNIT));
        return __v8su(_mm256_unpacklo_epi16(both, _mm256_srli_si256(both, 8)));
    };
    return {pair(low.a, high.a), pair(low.b, high.b)};
}
inline Floats highs(Pairs p) {
    auto high = [](__v8su v) { return _mm256_cvtepi32_ps(_mm256_srai_epi32(__m256i(v), 16)) * (1 / UNIT); };
    return {high(p.a), high(p.b)};
}
inline Floats lows(Pairs p) { return highs(p << 16); }

#ifdef __AVX512BW__

// sums[row] += a[row * rowStride + k * depthStride] * b[k], over k below `depth`, for rows of 32 numbers.
template <int ROWS>
[[gnu::always_inline]] inline void multiply(Floats (&sums)[ROWS][2], const void* a, int rowStride, int depthStride,
                                            const Pairs (*b)[2], int depth) {
    __v16si whole[ROWS][2] = {};
    const Pair* pair = static_cast<const Pair*>(a);
#pragma GCC unroll 1
    for (int k = 0; k < depth; k++, pair += depthStride) {
        const __m512i left = _mm512_loadu_si512(&b[k][0]), right = _mm512_loadu_si512(&b[k][1]);
#pragma GCC unroll 16
        for (int row = 0; row < ROWS; row++) {
            const __m512i spread = _mm512_set1_epi32(pair[row * rowStride]);
            whole[row][0] += __v16si(_mm512_madd_epi16(spread, left));
            whole[row][1] += __v16si(_mm512_madd_epi16(spread, right));
        }
    }
#pragma GCC unroll 32
    for (int i = 0; i < 2 * ROWS; i++) {
        Floats& sum = sums[i / 2][i % 2];
        const __m512 real = __builtin_convertvector(whole[i / 2][i % 2], __m512) * (1 / UNIT / UNIT);
        sum += {__builtin_shufflevector(real, real, 0, 1, 2, 3, 4, 5, 6, 7), __builtin_shufflevector(real, real, 8, 9, 10, 11, 12, 13, 14, 15)};
    }
}

#else

// Running sums for a row of 32 numbers. They are named, since GCC keeps an array of them in memory.
struct RowSums {
    __v8si a{}, b{}, c{}, d{};

    void add(Pair pair, __m256i p, __m256i q, __m256i r, __m256i s) {
        const __m256i spread = _mm256_set1_epi32(pair);
        a += __v8si(_mm256_madd_epi16(spread, p)), b += __v8si(_mm256_madd_epi16(spread, q));
        c += __v8si(_mm256_madd_epi16(spread, r)), d += __v8si(_mm256_madd_epi16(spread, s));
    }
    void addTo(Floats (&row)[2]) const {
        auto real = [](__v8si v) { return _mm256_cvtepi32_ps(__m256i(v)) * (1 / UNIT / UNIT); };
        row[0] += {real(a), real(b)}, row[1] += {real(c), real(d)};
    }
};

// The same product, two rows at a time.
template <int ROWS>
[[gnu::always_inline]] inline void multiply(Floats (&sums)[ROWS][2], const void* a, int rowStride, int depthStride,
                                            const Pairs (*b)[2], int depth) {
#pragma GCC unroll 1
    for (int row = 0; row < ROWS; row += 2) {
        RowSums first, second;
        const Pair* pair = static_cast<const Pair*>(a) + row * rowStride;
#pragma GCC unroll 1
        for (int k = 0; k < depth; k++, pair += depthStride) {
            const __m256i* column = reinterpret_cast<const __m256i*>(b[k]);
            __m256i p = column[0], q = column[1], r = column[2], s = column[3];
            asm("" : "+x"(p), "+x"(q), "+x"(r), "+x"(s));  // load each only once
            first.add(pair[0], p, q, r, s), second.add(pair[rowStride], p, q, r, s);
        }
        first.addTo(sums[row]), second.addTo(sums[row + 1]);
    }
}

#endif
