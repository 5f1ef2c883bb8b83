// Prints trained weights as packages/bots/src/toonsplat/champion/trained.ts, in the order that weights.ts reads.
//
//   g++ -O2 -march=native -fno-strict-aliasing -std=c++17 export.cpp -o export
//   export WEIGHTS > trained.ts
#include <fstream>

#include "network.h"

Weights w;
std::string text;

void write(const float* first, int count) {
    const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int i = 0; i < count; i++) {
        const long number = std::lrint((first[i] + 4) * 512);
        if (number < 0 || number >= 64 * 64) std::exit(fail("a weight lies outside -4 to 4"));
        text += {digits[number / 64], digits[number % 64]};
    }
}

int main(int argc, char** argv) {
    if (argc != 2 || !std::ifstream(argv[1], std::ios::binary).read((char*)&w, sizeof w)) return fail("usage: export WEIGHTS");
    for (int layer = 0; layer < LAYERS; layer++) write(w.matrix[layer][0][0], MOVES * CHANNELS * CHANNELS), write(w.bias[layer], CHANNELS);
    for (int n = 0; n < MOVES; n++)
        for (int in = 0; in < CHANNELS; in++)
            for (int block = 0; block < BLOCKS; block++) write(w.matrix[HEAD + block][n][in], CHANNELS);
    write(w.bias[HEAD], HIDDEN);
    write(w.teammate[0][0], 2 * SPAN * SPAN * HIDDEN);
    write(w.output[0][0], MOVES * HIDDEN);
    std::cout << "// Written by bench/sparring/training/export.cpp. Do not edit.\n\n"
              << "/** The network's weights, for weights.ts to read. */\nexport const TRAINED: string = `\n";
    for (size_t at = 0; at < text.size(); at += 256) std::cout << text.substr(at, 256) << '\n';
    std::cout << "`;\n";
}
