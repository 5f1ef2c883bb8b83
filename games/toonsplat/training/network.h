// The network, forwards and backwards. The bots in ../bots run the same one.
//
// Each square holds 32 channels: 16 for team 0, then the same 16 for team 1. Of the 16, the first 8 have no
// direction and the rest are two groups of one channel for each direction.
#pragma once
#include "match.h"
#include "simd.h"

constexpr int CHANNELS = 32, LAYERS = 8;  // layer LAYERS is one more, for the critic only
constexpr int BLOCKS = 4, HIDDEN = BLOCKS * CHANNELS;  // a botlet's hidden layer, in blocks shaped like a layer
constexpr int MATRICES = LAYERS + 1 + BLOCKS, HEAD = LAYERS + 1;
constexpr int REACH = 4, SPAN = 2 * REACH + 1;  // how far off a botlet notices its teammates' choices
constexpr float VALUE_SCALE = 0.03f;
constexpr float SLOPE_GAIN = 8;  // keeps small slopes from rounding to 0 in fixed point

struct alignas(64) Weights {
    float matrix[MATRICES][MOVES][CHANNELS][CHANNELS];  // [which][neighbour][input][output]
    float bias[MATRICES][CHANNELS];
    float teammate[2][SPAN * SPAN][HIDDEN];  // by the square that it leaves, and the one that it enters
    float output[2][MOVES][HIDDEN];          // each move's preference, and its advantage
    float* all() { return &matrix[0][0][0][0]; }
};
constexpr int WEIGHTS = sizeof(Weights) / sizeof(float);

// Squares are stored with a border of zeros. A cell's 16 pairs are (team 0's channel, team 1's channel).
constexpr int STRIDE = SIZE + 1, FIRST = STRIDE + 1, CELLS = STRIDE * (SIZE + 2) + 2, HALF = STRIDE * SIZE / 2;
constexpr int OFFSET[MOVES] = {1, STRIDE, -1, -STRIDE, 0};
inline int cellOf(int square) { return FIRST + square + square / SIZE; }
using Grid = Pairs[CELLS];
using FloatGrid = Floats[CELLS][2];

struct Choice {
    Floats hidden[HIDDEN / 16];
    float chance[MOVES], advantage[MOVES];  // the advantages average 0 under the chances
    int move, noticed, teammates[2 * BOTLETS];
};

// All that one tick's backward pass needs.
struct Trace {
    Grid grid[LAYERS + 2] = {};
    Pairs around[2][BOTLETS][MOVES];
    Choice choice[2][BOTLETS];
    Team at[2];
    float value;
};

// The slopes of the objective with respect to one tick's outputs.
struct Slopes {
    float output[2][BOTLETS][2][MOVES] = {};
    float value = 0, forecast[SQUARES] = {};
};

struct Network {
    Weights weights{};
    Pairs packed[MATRICES][MOVES * 16][2], transposed[MATRICES][MOVES][16][2];

    // Call after any change to the weights.
    void pack() {
        for (int m = 0; m < MATRICES; m++)
            for (int n = 0; n < MOVES; n++)
                for (int k = 0; k < 16; k++)
                    for (int c = 0; c < CHANNELS; c++) {
                        const auto& w = weights.matrix[m][n];
                        packed[m][n * 16 + k][c / 16][c % 16] = pairOf(w[k][c], w[k + 16][c]);
                        transposed[m][n][k][c / 16][c % 16] = pairOf(w[c][k], w[c][k + 16]);
                    }
    }

    // Runs the layers on trace.grid[0], and then the critic if it is wanted.
    void look(Trace& trace, bool critic) const {
        for (int layer = 0; layer < LAYERS + critic; layer++)
            for (int y = 0; y < SIZE; y++) {
                const Pairs* in = trace.grid[layer] + FIRST + y * STRIDE;
                const Floats* bias = (const Floats*)weights.bias[layer];
                const float kept = layer < LAYERS;
                Pairs around[SIZE][MOVES];
                for (int x = 0; x < SIZE; x++)
                    for (int n = 0; n < MOVES; n++) around[x][n] = in[x + OFFSET[n]];
                Floats sums[SIZE][2];
                for (int x = 0; x < SIZE; x++)
                    sums[x][0] = bias[0] + kept * lows(in[x]), sums[x][1] = bias[1] + kept * highs(in[x]);
                multiply(sums, around, MOVES * 16, 1, packed[layer], MOVES * 16);
                for (int x = 0; x < SIZE; x++)
                    trace.grid[layer + 1][FIRST + y * STRIDE + x] = pairsOf(relu(sums[x][0]), relu(sums[x][1]));
            }
        if (!critic) return;
        Floats sum{};
        for (Pairs cell : trace.grid[LAYERS + 1]) sum += lows(cell) - highs(cell);
        trace.value = VALUE_SCALE * (total(sum) - sum[0]);
    }

    // The critic's first channel forecasts each square's colour, which teaches the layers quickly.
    static float forecast(const Trace& trace, int square) {
        const Pairs cell = trace.grid[LAYERS + 1][cellOf(square)];
        return lows(cell)[0] - highs(cell)[0];
    }

    // Draws a team's moves one botlet after another, each knowing the choices before its own.
    Team choose(Trace& trace, int team, float temperature, Random& random) const {
        const Team& at = trace.at[team];
        for (int b = 0; b < BOTLETS; b++)
            for (int n = 0; n < MOVES; n++) {
                const Pairs cell = trace.grid[LAYERS][cellOf(at[b]) + OFFSET[n]];
                trace.around[team][b][n] = team ? cell << 16 | cell >> 16 : cell;
            }
        for (int block = 0; block < BLOCKS; block++) {
            Floats sums[BOTLETS][2];
            for (auto& row : sums) std::memcpy(row, weights.bias[HEAD + block], sizeof row);
            multiply(sums, trace.around[team], MOVES * 16, 1, packed[HEAD + block], MOVES * 16);
            for (int b = 0; b < BOTLETS; b++) std::memcpy(trace.choice[team][b].hidden + 2 * block, sums[b], sizeof sums[b]);
        }
        Team next, order;
        for (int i = 0; i < BOTLETS; i++) order[i] = i, std::swap(order[i], order[random.below(i + 1)]);
        for (int i = 0; i < BOTLETS; i++) {
            const int b = order[i], x = at[b] % SIZE, y = at[b] / SIZE;
            Choice& choice = trace.choice[team][b];
            choice.noticed = 0;
            for (int earlier = 0; earlier < i; earlier++)
                for (int end : {0, 1}) {
                    const int square = (end ? next : at)[order[earlier]], dx = square % SIZE - x, dy = square / SIZE - y;
                    if (std::abs(dx) + std::abs(dy) > REACH) continue;
                    choice.teammates[choice.noticed++] = (end * SPAN + dy + REACH) * SPAN + dx + REACH;
                }
            decide(choice, x, y, temperature, random);
            next[b] = squareAt(x + DX[choice.move], y + DY[choice.move]);
        }
        return next;
    }

    // Adds one tick's gradient to `gradient`. Only the first `teams` teams were played by this network.
    void learn(const Trace& trace, const Slopes& slopes, int teams, Weights& gradient) const {
        FloatGrid slope = {};
        for (int s = 0; s < SQUARES; s++) {
            Floats v = SLOPE_GAIN * VALUE_SCALE * slopes.value;
            v[0] = SLOPE_GAIN * slopes.forecast[s];
            slope[cellOf(s)][0] = v, slope[cellOf(s)][1] = 0 - v;
        }
        for (int layer = LAYERS; layer >= 0; layer--) {
            learnLayer(trace, layer, slope, gradient);
            if (layer == LAYERS && teams > 0) learnHead(trace, slopes, teams, slope, gradient);
        }
    }

private:
    void decide(Choice& choice, int x, int y, float temperature, Random& random) const {
        for (int i = 0; i < choice.noticed; i++)
            for (int v = 0; v < HIDDEN / 16; v++)
                choice.hidden[v] += ((const Floats*)weights.teammate)[choice.teammates[i] * HIDDEN / 16 + v];
        for (Floats& v : choice.hidden) v = relu(v);
        float best = -1e9f, sum = 0, mean = 0;
        for (int move = 0; move < MOVES; move++) {
            Floats out[2] = {};
            for (int kind : {0, 1})
                for (int v = 0; v < HIDDEN / 16; v++) out[kind] += choice.hidden[v] * ((const Floats*)weights.output[kind][move])[v];
            choice.chance[move] = onBoard(x + DX[move], y + DY[move]) ? total(out[0]) / temperature : -1e9f;
            choice.advantage[move] = total(out[1]);
            best = std::max(best, choice.chance[move]);
        }
        for (float& chance : choice.chance) sum += chance = chance < best - 30 ? 0 : std::exp(chance - best);
        float draw = random.unit();
        for (int move = 0; move < MOVES; move++) {
            choice.chance[move] /= sum;
            mean += choice.chance[move] * choice.advantage[move];
            if (draw >= 0 && choice.chance[move] > 0) choice.move = move;
            draw -= choice.chance[move];
        }
        for (float& advantage : choice.advantage) advantage -= mean;
    }

    // Two rows of channels, paired up so that a product can sum over rows.
    static void interleave(Pairs first, Pairs second, Pairs (&out)[2]) {
        out[0] = (first & 0xffff) | second << 16, out[1] = first >> 16 | (second & 0xffff0000);
    }

    static void addOuterProducts(float (*matrix)[CHANNELS], const Pairs* in, int inStride, const Pairs (*out)[2], int rows) {
        for (int c = 0; c < CHANNELS; c += 8) {
            Floats sums[8][2] = {};
            multiply(sums, (const Pair*)in + c, 1, inStride, out, rows);
            for (int i = 0; i < 16; i++) ((Floats*)matrix[c])[i] += sums[i / 2][i % 2];
        }
    }

    // Turns `slope` from that of the layer's output into that of its input.
    void learnLayer(const Trace& trace, int layer, FloatGrid& slope, Weights& gradient) const {
        Grid active;
        Floats bias[2] = {};
        for (int cell = 0; cell < CELLS; cell++) {
            const Pairs out = trace.grid[layer + 1][cell];
            const Floats low = wherePositive(lows(out), slope[cell][0]), high = wherePositive(highs(out), slope[cell][1]);
            active[cell] = pairsOf(low, high), bias[0] += low, bias[1] += high;
        }
        for (int half : {0, 1}) ((Floats*)gradient.bias[layer])[half] += bias[half];
        Pairs in[CELLS - HALF][2], out[HALF][2];
        for (int cell = 0; cell < CELLS - HALF; cell++) interleave(trace.grid[layer][cell], trace.grid[layer][cell + HALF], in[cell]);
        for (int i = 0; i < HALF; i++) interleave(active[FIRST + i], active[FIRST + HALF + i], out[i]);
        for (int n = 0; n < MOVES; n++) addOuterProducts(gradient.matrix[layer][n], in[FIRST + OFFSET[n]], CHANNELS, out, HALF - 1);
        for (int y = 0; y < SIZE && layer > 0; y++) {
            const Pairs* row = active + FIRST + y * STRIDE;
            const float kept = layer < LAYERS;
            Floats sums[SIZE][2];
            for (int x = 0; x < SIZE; x++) sums[x][0] = kept * lows(row[x]), sums[x][1] = kept * highs(row[x]);
            Pairs around[SIZE][MOVES];
            for (int x = 0; x < SIZE; x++)
                for (int n = 0; n < MOVES; n++) around[x][n] = row[x - OFFSET[n]];
            multiply(sums, around, MOVES * 16, 1, transposed[layer][0], MOVES * 16);
            for (int i = 0; i < 2 * SIZE; i++) slope[FIRST + y * STRIDE + i / 2][i % 2] = sums[i / 2][i % 2];
        }
    }

    void learnHead(const Trace& trace, const Slopes& slopes, int teams, FloatGrid& slope, Weights& gradient) const {
        Pairs active[2][BOTLETS][BLOCKS] = {};
        for (int team = 0; team < teams; team++) {
            for (int b = 0; b < BOTLETS; b++) {
                const Choice& choice = trace.choice[team][b];
                Floats hidden[HIDDEN / 16] = {};
                for (int v = 0; v < HIDDEN / 16; v++) {
                    for (int kind : {0, 1})
                        for (int move = 0; move < MOVES; move++) {
                            const float by = SLOPE_GAIN * slopes.output[team][b][kind][move];
                            hidden[v] += by * ((const Floats*)weights.output[kind][move])[v];
                            ((Floats*)gradient.output[kind][move])[v] += by * choice.hidden[v];
                        }
                    hidden[v] = wherePositive(choice.hidden[v], hidden[v]);
                    ((Floats*)gradient.bias[HEAD])[v] += hidden[v];
                    for (int i = 0; i < choice.noticed; i++) ((Floats*)gradient.teammate)[choice.teammates[i] * HIDDEN / 16 + v] += hidden[v];
                }
                for (int block = 0; block < BLOCKS; block++) active[team][b][block] = pairsOf(hidden[2 * block], hidden[2 * block + 1]);
            }
            for (int n = 0; n < MOVES; n++) {
                Floats sums[BOTLETS][2] = {};
                for (int block = 0; block < BLOCKS; block++) multiply(sums, &active[team][0][block], BLOCKS * 16, 1, transposed[HEAD + block][n], 16);
                for (int b = 0; b < BOTLETS; b++)
                    for (int half : {0, 1}) slope[cellOf(trace.at[team][b]) + OFFSET[n]][half ^ team] += sums[b][half];
            }
        }
        Pairs in[BOTLETS][MOVES][2], out[BOTLETS][2];
        for (int b = 0; b < BOTLETS; b++)
            for (int n = 0; n < MOVES; n++) interleave(trace.around[0][b][n], trace.around[teams - 1][b][n], in[b][n]);
        for (int block = 0; block < BLOCKS; block++) {
            for (int b = 0; b < BOTLETS; b++) interleave(active[0][b][block], active[1][b][block], out[b]);
            for (int n = 0; n < MOVES; n++) addOuterProducts(gradient.matrix[HEAD + block][n], in[0][n], MOVES * CHANNELS, out, BOTLETS);
        }
    }
};
