// Plays one match, and works out how the weights should change because of it.
//
// A position's value is the lead in squares that follows it, averaged so that each tick counts DISCOUNT times as
// much as the one before. It is learnt by TD(lambda). A policy is learnt by an actor-critic policy gradient. It also
// estimates each move's advantage; their sum is the luck of a tick's 16 draws, and taking that out of the returns
// removes much of their noise.
#pragma once
#include "inputs.h"
#include "options.h"

constexpr float DISCOUNT = 0.97f, FORECAST_DISCOUNT = 0.8f;
constexpr float LEAD_SHARE = 0.4f;  // so much of the lead counts as value, and the network adds the rest
constexpr float VALUE_WEIGHT = 0.15f, ADVANTAGE_WEIGHT = 0.5f;

// The value for team 0 of a position that the critic has looked at.
inline float valueOf(const Match& match, const Trace& trace, float handicap = 0) {
    return float(1 - std::pow(double(DISCOUNT), TICKS - match.tick)) * (LEAD_SHARE * match.lead + trace.value + handicap);
}

class Practice {
public:
    Network learner, watched;  // the second plays while the first learns values
    Weights gradient{};

    explicit Practice(const Options& options) : options(options), learnsPolicy(options.role == Role::POLICY) {}

    // Returns team 0's margin. Without a `bot`, the policy plays both teams.
    int play(Strategy* bot, Random& random) {
        const Network& policy = learnsPolicy ? learner : watched;
        teams = bot ? 1 : 2;
        for (int t = 0; t < TICKS; t++) {
            Trace& trace = traces[t];
            describe(history[t], trace);
            policy.look(trace, learnsPolicy);
            const Team next[2] = {policy.choose(trace, 0, options.temperature, random),
                                  bot ? history[t].ask(*bot, 1) : policy.choose(trace, 1, options.temperature, random)};
            if (!learnsPolicy) learner.look(trace, true);
            history[t + 1] = history[t];
            history[t + 1].step(next);
        }
        return history[TICKS].margin;
    }

    // Adds the last match's gradient, and returns the mean squared error of its values. `handicap` is how many
    // squares better than in self-play things go against this opponent. It is learnt too.
    float learn(float& handicap, float entropyWeight) {
        const int learningTeams = learnsPolicy ? teams : 0;
        float nextValue = 0, surprise = 0, result = 0, error = 0, future[SQUARES];
        std::copy_n(history[TICKS].colour.begin(), SQUARES, future);
        for (int t = TICKS - 1; t >= 0; t--) {
            const Trace& trace = traces[t];
            const float value = valueOf(history[t], trace, handicap), reward = (1 - DISCOUNT) * history[t + 1].lead;
            float luck = 0;
            for (int team = 0; team < learningTeams; team++)
                for (const Choice& choice : trace.choice[team]) luck += (team ? -1 : 1) * choice.advantage[choice.move];
            surprise = reward + DISCOUNT * nextValue - value - luck + DISCOUNT * options.traceDecay * surprise;
            nextValue = value;
            result = reward + DISCOUNT * result;
            error += (result - value) * (result - value) / TICKS;

            Slopes slopes;
            const float clipped = std::clamp(surprise, -5.0f, 5.0f);
            slopes.value = VALUE_WEIGHT * float(1 - std::pow(double(DISCOUNT), TICKS - t)) * clipped;
            if (teams == 1) handicap += 0.002f * clipped;
            for (int s = 0; s < SQUARES; s++) {
                future[s] += (1 - FORECAST_DISCOUNT) * (history[t + 1].colour[s] - future[s]);
                slopes.forecast[s] = options.forecast * (future[s] - Network::forecast(trace, s));
            }
            for (int team = 0; team < learningTeams; team++)
                for (int b = 0; b < BOTLETS; b++)
                    credit(trace.choice[team][b], team ? -clipped : clipped, entropyWeight, slopes.output[team][b]);
            learner.learn(trace, slopes, learningTeams, gradient);
        }
        return error;
    }

private:
    const Options& options;
    const bool learnsPolicy;
    int teams = 0;  // how many the policy played
    Match history[TICKS + 1];
    Trace traces[TICKS];

    // Slopes for one botlet's choice, given how much better than expected things went for its team.
    static void credit(const Choice& choice, float surprise, float entropyWeight, float (&slopes)[2][MOVES]) {
        float logs[MOVES], entropy = 0;
        for (int move = 0; move < MOVES; move++) logs[move] = std::log(choice.chance[move] + 1e-20f), entropy -= choice.chance[move] * logs[move];
        for (int move = 0; move < MOVES; move++) {
            const float drawn = surprise * ((move == choice.move) - choice.chance[move]);
            slopes[0][move] = drawn + choice.chance[move] * (choice.advantage[move] - entropyWeight * (logs[move] + entropy));
            slopes[1][move] = ADVANTAGE_WEIGHT * drawn;
        }
    }
};
