// Reads and writes weights. A .bin file is a checkpoint with all of them. A .ts file has only those that a bot
// needs, as text for ../bots/network/weights.ts: two digits in base 64 for each, from -4 to 4.
#pragma once
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include "network.h"

// A policy rates moves. A value network rates positions.
enum class Role { POLICY, VALUE };

const std::string DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// The weights that a bot needs, in the order of the text.
inline std::vector<float*> shipped(Weights& w, Role role) {
    std::vector<float*> list;
    auto add = [&](float* first, int count) {
        for (int i = 0; i < count; i++) list.push_back(first + i);
    };
    for (int layer = 0; layer < LAYERS + (role == Role::VALUE); layer++)
        add(w.matrix[layer][0][0], MOVES * CHANNELS * CHANNELS), add(w.bias[layer], CHANNELS);
    if (role == Role::VALUE) return list;
    for (int n = 0; n < MOVES; n++)
        for (int in = 0; in < CHANNELS; in++)
            for (int block = 0; block < BLOCKS; block++) add(w.matrix[HEAD + block][n][in], CHANNELS);
    add(w.bias[HEAD], HIDDEN);
    add(w.teammate[0][0], 2 * SPAN * SPAN * HIDDEN);
    add(w.output[0][0], MOVES * HIDDEN);
    return list;
}

inline bool isText(const std::string& path) { return path.size() > 3 && path.substr(path.size() - 3) == ".ts"; }

// Weights that the file lacks stay as they are.
inline void readWeights(const std::string& path, Weights& w, Role role) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    const std::string content(std::istreambuf_iterator<char>(file), {});
    if (!isText(path)) {
        if (content.size() != sizeof w) throw std::runtime_error(path + " is not a checkpoint of this network");
        std::memcpy(&w, content.data(), sizeof w);
        return;
    }
    std::vector<int> digits;
    for (size_t at = content.find('`') + 1; at < content.size() && content[at] != '`'; at++)
        if (const size_t digit = DIGITS.find(content[at]); digit != std::string::npos) digits.push_back(digit);
    const auto list = shipped(w, role);
    if (digits.size() != 2 * list.size())
        throw std::runtime_error(path + " does not hold the weights of a " + (role == Role::POLICY ? "policy" : "value network"));
    for (size_t i = 0; i < list.size(); i++) *list[i] = (64 * digits[2 * i] + digits[2 * i + 1]) / 512.0f - 4;
}

inline std::string formatWeights(Weights& w, Role role) {
    std::string text = "// Written by games/toonsplat/training. Do not edit.\n\n/** A network's weights, for weights.ts to read. */\n"
                       "export const TRAINED: string = `";
    int written = 0;
    for (const float* weight : shipped(w, role)) {
        const long number = std::lrint((*weight + 4) * 512);
        if (number < 0 || number >= 64 * 64) throw std::runtime_error("a weight has left the range from -4 to 4. Try a lower --rate");
        if (written++ % 128 == 0) text += '\n';
        text += {DIGITS[number / 64], DIGITS[number % 64]};
    }
    return text + "\n`;\n";
}

// Until training is over, the weights go to PATH.unfinished, so that nobody takes half-trained ones for the result.
inline void writeWeights(const std::string& path, Weights& w, Role role, bool isFinished) {
    const std::string content = isText(path) ? formatWeights(w, role) : std::string((const char*)&w, sizeof w);
    const std::string draft = path + ".unfinished";
    const bool isWritten = bool(std::ofstream(draft, std::ios::binary) << content << std::flush);
    if (!isWritten || (isFinished && std::rename(draft.c_str(), path.c_str()) != 0)) throw std::runtime_error("cannot write " + path);
}
