// Trains a ToonSplat network. train.mjs compiles and runs this, and options.h lists its options.
#include <cstdio>
#include <ctime>

#include "../../../bench/sparring/rival.h"
#include "../../../bench/sparring/simple.h"
#include "optimiser.h"
#include "practice.h"

constexpr int WARM_UP_BATCHES = 50, MATCHES_PER_REPORT = 500;

// Returns nothing for `self`. The rival's weights differ in every match, so that it stands for planners in general.
std::unique_ptr<Strategy> makeOpponent(const std::string& name, Random& random) {
    if (name == "self") return nullptr;
    auto bot = makeStrategy(name);
    if (name == "rival") {
        auto rival = std::make_unique<Rival>();
        for (int i = 0; i < Rival::WEIGHTS; i++) rival->weight[i] += Rival::STEP[i] * (2 * random.unit() - 1);
        rival->rounds = 1 + random.below(2);
        bot = std::move(rival);
    }
    // Patrol queues its orders, and the trainer's rules have no queues.
    if (!bot || name == "patrol") throw std::runtime_error("--opponents takes self, rival, greedy, assign and shadow, got \"" + name + "\"");
    bot->random.state = random.next();
    return bot;
}

void randomise(Weights& w, Random& random) {
    auto fill = [&](float* first, int count, float scale) { std::generate_n(first, count, [&] { return scale * (2 * random.unit() - 1); }); };
    for (int m = 0; m < MATRICES; m++) fill(w.matrix[m][0][0], MOVES * CHANNELS * CHANNELS, m <= LAYERS ? 0.05f : 0.08f);
    std::fill_n(w.bias[LAYERS], CHANNELS, 0.3f);
    fill(w.teammate[0][0], 2 * SPAN * SPAN * HIDDEN, 0.05f);
    fill(w.output[0][0], 2 * MOVES * HIDDEN, 0.02f);
}

// How the matches against one opponent have gone since the last report.
struct Tally {
    double matches = 0, margins = 0, errors = 0;
};

void report(int played, const std::map<std::string, Tally>& tallies) {
    std::printf("%d matches, %.0f s.", played, double(std::clock()) / CLOCKS_PER_SEC);
    for (const auto& [name, tally] : tallies)
        std::printf("  %s: margin %+.0f, error %.2f", name.c_str(), tally.margins / tally.matches, tally.errors / tally.matches);
    std::cout << std::endl;
}

void train(const Options& options) {
    const auto practice = std::make_unique<Practice>(options);
    const auto optimiser = std::make_unique<Optimiser>();
    const Symmetry symmetry;
    Weights& weights = practice->learner.weights;
    Random random{uint64_t(options.seed)};
    for (const std::string& name : options.opponents) makeOpponent(name, random);  // refuses a wrong name now

    randomise(weights, random);
    if (!options.from.empty()) readWeights(options.from, weights, Role::POLICY);
    symmetry.copyLeaders(weights);
    practice->learner.pack();
    practice->watched = practice->learner;

    std::map<std::string, float> handicaps;
    std::map<std::string, Tally> tallies;
    for (int played = 1; played <= options.matches; played++) {
        const float progress = float(played) / options.matches;
        const std::string& name = options.opponents[(played - 1) % options.opponents.size()];
        Tally& tally = tallies[name];
        tally.matches++;
        tally.margins += practice->play(makeOpponent(name, random).get(), random);
        tally.errors += practice->learn(handicaps[name], options.entropy.at(progress));
        if (played % options.batch == 0) {
            const float warmth = std::min(1.0f, float(played / options.batch) / WARM_UP_BATCHES);
            symmetry.average(practice->gradient);
            optimiser->ascend(weights, practice->gradient, warmth * options.rate.at(progress));
            symmetry.copyLeaders(weights);
            practice->learner.pack();
            practice->gradient = {};
        }
        if (played % MATCHES_PER_REPORT == 0 || played == options.matches) {
            writeWeights(options.out, weights, options.role, played == options.matches);
            report(played, tallies);
            tallies.clear();
        }
    }
}

int main(int argc, char** argv) try {
    if (argc == 1 || argv[1] == std::string("--help")) return std::puts(USAGE), 0;
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);  // arithmetic on numbers that are nearly 0 is very slow
    train(Options(argc, argv));
} catch (const std::runtime_error& error) {
    return fail(std::string("train: ") + error.what());
}
