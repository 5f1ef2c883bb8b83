// Steps the weights: Muon (momentum made orthogonal) for the matrices and Adam for the rest.
#pragma once
#include "network.h"

// Turning or mirroring the board, or swapping the teams, changes nothing in the game. So weights come in
// classes that should be equal, and averaging over a class multiplies the evidence for each by up to 16.
class Symmetry {
    std::vector<int> leader = std::vector<int>(WEIGHTS);

public:
    Symmetry() {
        static Weights w;
        std::iota(leader.begin(), leader.end(), 0);
        auto join = [&](float& a, float& b) { leader[&a - w.all()] = std::min<int>(leader[&a - w.all()], &b - w.all()); };
        for (int g = 0; g < 16; g++) {
            const int turns = g & 3, mirror = g >> 2 & 1, swap = g >> 3;
            auto move = [&](int d) { return d == STAY ? d : ((mirror ? -d : d) + turns) & 3; };
            auto channel = [&](int c) { return (c & 8 ? (c & ~3) | move(c & 3) : c) ^ swap << 4; };
            auto unit = [&](int h) { return ((h & ~3) ^ mirror << 2) | move(h & 3); };
            for (int m = 0; m < (swap ? HEAD : MATRICES); m++)
                for (int out = 0; out < CHANNELS; out++) {
                    const int image = m < HEAD ? channel(out) : unit(out);
                    join(w.bias[m][out], w.bias[m][image]);
                    for (int n = 0; n < MOVES; n++)
                        for (int in = 0; in < CHANNELS; in++) join(w.matrix[m][n][in][out], w.matrix[m][move(n)][channel(in)][image]);
                }
            for (int h = 0; h < HIDDEN; h++)
                for (int kind : {0, 1}) {
                    for (int n = 0; n < MOVES; n++) join(w.output[kind][n][h], w.output[kind][move(n)][unit(h)]);
                    for (int i = 0; i < SPAN * SPAN; i++) {
                        const int dx = i % SPAN - REACH, dy = i / SPAN - REACH;
                        const int x = dx * DX[move(0)] + dy * DX[move(1)], y = dx * DY[move(0)] + dy * DY[move(1)];
                        join(w.teammate[kind][i][h], w.teammate[kind][(y + REACH) * SPAN + x + REACH][unit(h)]);
                    }
                }
        }
    }

    void copyLeaders(Weights& w) const {
        for (int i = 0; i < WEIGHTS; i++) w.all()[i] = w.all()[leader[i]];
    }

    // Replaces each number with the mean of its class.
    void average(Weights& w) const {
        std::vector<float> sum(WEIGHTS), count(WEIGHTS);
        float* all = w.all();
        for (int i = 0; i < WEIGHTS; i++) sum[leader[i]] += all[i], count[leader[i]]++;
        for (int i = 0; i < WEIGHTS; i++) all[i] = sum[leader[i]] / count[leader[i]];
    }
};

class Optimiser {
    static constexpr int ROWS = MOVES * CHANNELS, MATRIX = ROWS * CHANNELS;
    Weights momentum{}, variance{};
    int steps = 0;

    // product = a * b, where b has 32 columns and a's entry (row, k) is a[row * rowStride + k * depthStride].
    static void times(float* product, const float* a, int rows, int rowStride, int depthStride, const float* b, int depth) {
        for (int row = 0; row < rows; row += 2) {
            Floats sums[4] = {};
            for (int k = 0; k < depth; k++)
#pragma GCC unroll 4
                for (int i = 0; i < 4; i++) sums[i] += a[(row + i / 2) * rowStride + k * depthStride] * ((const Floats*)b)[2 * k + i % 2];
            std::memcpy(product + row * CHANNELS, sums, sizeof sums);
        }
    }

    // A Newton-Schulz iteration, which takes every singular value to about 1.
    static void orthogonalise(float* x) {
        alignas(64) float gram[CHANNELS * CHANNELS], factor[CHANNELS * CHANNELS], next[MATRIX];
        const float norm = std::sqrt(std::inner_product(x, x + MATRIX, x, 1e-20f));
        for (int i = 0; i < MATRIX; i++) x[i] /= norm;
        for (int round = 0; round < 5; round++) {
            times(gram, x, CHANNELS, 1, CHANNELS, x, ROWS);
            times(factor, gram, CHANNELS, CHANNELS, 1, gram, CHANNELS);
            for (int i = 0; i < CHANNELS * CHANNELS; i++) factor[i] = 2.0315f * factor[i] - 4.775f * gram[i];
            times(next, x, ROWS, CHANNELS, 1, factor, CHANNELS);
            for (int i = 0; i < MATRIX; i++) x[i] = 3.4445f * x[i] + next[i];
        }
    }

public:
    void ascend(Weights& weights, Weights& gradient, float rate) {
        float *w = weights.all(), *g = gradient.all(), *m = momentum.all(), *v = variance.all();
        for (int i = 0; i < WEIGHTS; i++) m[i] += 0.1f * (g[i] - m[i]);
        for (int start = 0; start < MATRICES * MATRIX; start += MATRIX) {
            alignas(64) float step[MATRIX];
            std::copy_n(m + start, MATRIX, step);
            orthogonalise(step);
            for (int i = 0; i < MATRIX; i++) w[start + i] += rate * (step[i] - 0.01f * w[start + i]);
        }
        const float averaging = std::max(0.005f, 1.0f / ++steps);
        for (int i = MATRICES * MATRIX; i < WEIGHTS; i++) {
            v[i] += averaging * (g[i] * g[i] - v[i]);
            w[i] += 0.25f * rate * m[i] / (std::sqrt(v[i]) + 1e-6f);
        }
    }
};
