// Trains the ToonSplat champion's network by playing it against itself and the sparring bots.
//
//   g++ -O3 -march=native -ffast-math -fno-strict-aliasing -std=c++17 train.cpp -o train
//   train IN|new OUT MATCHES BATCH RATE_FROM RATE_TO ENTROPY_FROM ENTROPY_TO FREEDOM OPPONENT...
//
// Opponents take turns: `self`, `rival`, or a sparring bot's name. FREEDOM is 0 to keep the weights symmetric.
// The method is an actor-critic policy gradient. The network also estimates each move's advantage; their sum
// is the luck of a tick's 16 draws, and taking it out of the returns removes much of their noise.
#include <cstdio>
#include <ctime>
#include <fstream>
#include <map>

#include "inputs.h"
#include "optimiser.h"

constexpr float DISCOUNT = 0.97f, TRACE_DECAY = 0.9f, FORECAST_DISCOUNT = 0.8f;
constexpr float VALUE_WEIGHT = 0.15f, ADVANTAGE_WEIGHT = 0.5f, FORECAST_WEIGHT = 0.02f;

struct Opponent {
    float handicap = 0;  // how much better than self-play the critic expects to do, in squares
    double margins = 0, matches = 0;
};

Network network;
Weights gradient;
Trace traces[TICKS];
Random dice;
double entropySum, errorSum, luckSum, tickCount;

// Slopes for one botlet's choice, given how much better than expected things went for its team.
void credit(const Choice& choice, float surprise, float entropyWeight, float (&slopes)[2][MOVES]) {
    float logs[MOVES], entropy = 0;
    for (int move = 0; move < MOVES; move++) logs[move] = std::log(choice.chance[move] + 1e-20f), entropy -= choice.chance[move] * logs[move];
    for (int move = 0; move < MOVES; move++) {
        const float drawn = surprise * ((move == choice.move) - choice.chance[move]);
        slopes[0][move] = drawn + choice.chance[move] * (choice.advantage[move] - entropyWeight * (logs[move] + entropy));
        slopes[1][move] = ADVANTAGE_WEIGHT * drawn;
    }
    entropySum += entropy / (2 * BOTLETS);
}

// Plays one match and adds its gradient. Without a `bot`, the network plays both teams.
void practise(Strategy* bot, Opponent& opponent, float entropyWeight) {
    static Match history[TICKS + 1];
    const int teams = bot ? 1 : 2;
    for (int t = 0; t < TICKS; t++) {
        describe(history[t], traces[t]);
        network.look(traces[t]);
        const Team next[2] = {network.choose(traces[t], 0, 1, dice), bot ? history[t].ask(*bot, 1) : network.choose(traces[t], 1, 1, dice)};
        history[t + 1] = history[t];
        history[t + 1].step(next);
    }
    float nextValue = 0, surprise = 0, future[SQUARES];
    std::copy_n(history[TICKS].colour.begin(), SQUARES, future);
    for (int t = TICKS - 1; t >= 0; t--) {
        const Trace& trace = traces[t];
        const float remaining = 1 - std::pow(DISCOUNT, TICKS - t);
        const float value = remaining * (0.4f * history[t].lead + trace.value + opponent.handicap);
        float luck = 0;
        for (int team = 0; team < teams; team++)
            for (const Choice& choice : trace.choice[team]) luck += (team ? -1 : 1) * choice.advantage[choice.move];
        surprise = (1 - DISCOUNT) * history[t + 1].lead + DISCOUNT * nextValue - value - luck + DISCOUNT * TRACE_DECAY * surprise;
        nextValue = value;
        Slopes slopes;
        const float clipped = std::clamp(surprise, -5.0f, 5.0f);
        slopes.value = VALUE_WEIGHT * remaining * clipped;
        if (bot) opponent.handicap += 0.002f * clipped;
        for (int s = 0; s < SQUARES; s++) {
            future[s] += (1 - FORECAST_DISCOUNT) * (history[t + 1].colour[s] - future[s]);
            slopes.forecast[s] = FORECAST_WEIGHT * (future[s] - Network::forecast(trace, s));
        }
        for (int team = 0; team < teams; team++)
            for (int b = 0; b < BOTLETS; b++) credit(trace.choice[team][b], team ? -clipped : clipped, entropyWeight, slopes.output[team][b]);
        network.learn(trace, slopes, teams, gradient);
        errorSum += surprise * surprise, luckSum += luck * luck, tickCount += teams / 2.0;
    }
    opponent.margins += history[TICKS].margin, opponent.matches++;
}

// The rival comes with other weights in every match, so that the network learns to beat planners in general.
std::unique_ptr<Strategy> makeOpponent(const std::string& name) {
    if (name != "rival") return makeStrategy(name);
    auto rival = std::make_unique<Rival>();
    for (int i = 0; i < Rival::WEIGHTS; i++) rival->weight[i] += Rival::STEP[i] * (2 * dice.unit() - 1);
    rival->rounds = 1 + dice.below(2);
    return rival;
}

void randomise(Weights& w) {
    auto fill = [](float* first, int count, float scale) { std::generate_n(first, count, [&] { return scale * (2 * dice.unit() - 1); }); };
    for (int m = 0; m < MATRICES; m++) fill(w.matrix[m][0][0], MOVES * CHANNELS * CHANNELS, m < LAYERS ? 0.05f : 0.08f);
    std::fill_n(w.bias[LAYERS], CHANNELS, 0.3f);
    fill(w.teammate[0][0], 2 * SPAN * SPAN * HIDDEN, 0.05f);
    fill(w.output[0][0], 2 * MOVES * HIDDEN, 0.02f);
}

int main(int argc, char** argv) {
    if (argc < 11) return fail("usage: train IN|new OUT MATCHES BATCH RATE_FROM RATE_TO ENTROPY_FROM ENTROPY_TO FREEDOM OPPONENT...");
    static Optimiser optimiser;
    const Symmetry symmetry;
    const int matches = std::stoi(argv[3]), batch = std::stoi(argv[4]);
    const float freedom = std::stof(argv[9]);
    for (const char* letter = argv[2]; *letter; letter++) dice.state = dice.next() + *letter;
    if (argv[1] == std::string("new")) randomise(network.weights), symmetry.copyLeaders(network.weights);
    else if (!std::ifstream(argv[1], std::ios::binary).read((char*)&network.weights, sizeof(Weights))) return fail("cannot read the weights in IN");
    network.pack();
    std::map<std::string, Opponent> opponents;
    for (int played = 1; played <= matches; played++) {
        auto scheduled = [&](int arg) { return std::stof(argv[arg]) + (std::stof(argv[arg + 1]) - std::stof(argv[arg])) * played / matches; };
        const std::string name = argv[10 + played % (argc - 10)];
        const auto bot = makeOpponent(name);
        if (bot) bot->random.state = dice.next();
        else if (name != "self") return fail("an opponent must be self, rival or a sparring bot");
        practise(bot.get(), opponents[name], scheduled(7));
        if (played % batch == 0) {
            symmetry.average(gradient, freedom);
            optimiser.ascend(network.weights, gradient, scheduled(5) * std::min(1.0f, played / (50.0f * batch)));
            if (freedom == 0) symmetry.copyLeaders(network.weights);
            network.pack();
            gradient = {};
        }
        if (played % 2000 && played < matches) continue;
        std::printf("%d matches, %.0f s: entropy %.2f error %.2f luck %.2f", played, double(std::clock()) / CLOCKS_PER_SEC,
                    entropySum / tickCount, errorSum / tickCount, luckSum / tickCount);
        for (auto& [label, o] : opponents) std::printf(" %s %+.0f", label.c_str(), o.margins / o.matches), o.margins = o.matches = 0;
        std::cout << std::endl;
        entropySum = errorSum = luckSum = tickCount = 0;
        std::ofstream(argv[2], std::ios::binary).write((const char*)&network.weights, sizeof(Weights));
    }
}
